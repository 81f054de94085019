"""The candidates that a sentence encoder is asked about, and what its vectors say of them."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.formats.lexicon.usage import split_labels
from wordkin.ontology.incidence import places
from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.hypernyms.choice import logit
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.words.neighbours import paired_products

_HOPELESS, _SURE = 0.25, 0.9
_MOST_RIVALS = 4
_WORDS = 2  # before a definition


@dataclass(frozen=True)
class Doubts:
    pairs: pl.DataFrame  # `row, concept, synset, score, ours, theirs`: the row among the candidates, and two texts

    @classmethod
    def of(cls, candidates: pl.DataFrame, wordnet: Wordnet, pivot: Pivot) -> Self:
        """The few likeliest synsets of each concept that has a definition, unless one is sure and has no rival."""
        score = pl.col("score")
        rows = candidates.with_row_index("row").filter(score >= _HOPELESS)
        rows = rows.filter(score.rank("ordinal", descending=True).over("concept") <= _MOST_RIVALS)
        rows = rows.filter((pl.len().over("concept") > 1) | (score < _SURE))
        own = wordnet.members.group_by("concept").agg(words=pl.col("lemma").unique(maintain_order=True))
        own = own.join(rows, "concept", "semi").join(wordnet.concepts.frame, left_on="concept", right_on="number")
        own = own.drop_nulls("definition")
        own = own.with_columns(
            definition=pl.Series([split_labels(text)[1] for text in own["definition"]], dtype=pl.String)
        )
        text = pl.format("{}: {}", pl.col("words").list.head(_WORDS).list.join(", "), "definition")
        rows = rows.join(own.select("concept", ours=text), "concept")
        return cls(rows.join(pivot.synsets.select("synset", theirs=text), "synset").drop_nulls().sort("row"))

    @property
    def texts(self) -> pl.Series:
        return pl.concat([self.pairs["ours"], self.pairs["theirs"]]).unique().sort()

    def features(self, vectors: NDArray[np.float16]) -> pl.DataFrame:
        """From a unit vector for each of `texts`."""
        texts, cosine = self.texts, pl.col("cosine")
        ours, theirs = (places(self.pairs[side], texts) for side in ("ours", "theirs"))
        table = self.pairs.with_columns(cosine=paired_products(vectors.astype(np.float32), ours, theirs))
        return table.select(
            logit(pl.col("score")),
            "cosine",
            behind_synsets=cosine - cosine.max().over("concept"),
            behind_concepts=cosine - cosine.max().over("synset"),
        )
