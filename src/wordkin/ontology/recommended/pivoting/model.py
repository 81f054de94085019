"""The probability that a concept means a synset: logistic regression, in two rounds."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import polars as pl

from wordkin.ontology.recommended.hypernyms.choice import Choice
from wordkin.ontology.recommended.pivoting.features import Candidates
from wordkin.running.home import HOME

SHIPPED_MODEL = HOME / "resources/pivot_model.json"


@dataclass(frozen=True)
class PivotModel:
    trained_on: dict[str, object]
    alone: Choice  # from a concept's own translations and definition
    together: Choice  # and from the first round's guesses for the other concepts
    encoded: Choice  # from the second round's score, and a sentence encoder's vectors of the definitions

    @classmethod
    def load(cls, path: Path = SHIPPED_MODEL) -> Self:
        stored = json.loads(path.read_bytes())
        return cls(stored.pop("trained_on"), **{name: Choice(**part) for name, part in stored.items()})

    def score(self, candidates: Candidates) -> pl.DataFrame:
        """`concept, synset, score`."""
        features = candidates.features()
        features = features.hstack(candidates.agreement(self.alone(features)))
        return candidates.pairs.with_columns(score=self.together(features).round(4))
