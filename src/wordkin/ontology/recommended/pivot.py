"""Link the concepts to an existing wordnet, and take its interlingual ids, hypernyms and definitions."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.formats.notes import warn
from wordkin.ontology.model import Concepts, Wordnet
from wordkin.ontology.recommended.pivoting.doubts import Doubts
from wordkin.ontology.recommended.pivoting.expansion import more_senses
from wordkin.ontology.recommended.pivoting.features import Candidates
from wordkin.ontology.recommended.pivoting.hypernyms import with_pivot_links
from wordkin.ontology.recommended.pivoting.matching import match
from wordkin.ontology.recommended.pivoting.model import PivotModel
from wordkin.ontology.recommended.pivoting.regrouping import regroup
from wordkin.ontology.recommended.pivoting.stated import stated_synsets
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.table import Table

_NEGLIGIBLE = 0.02


@dataclass(frozen=True, slots=True)
class Match:
    concept: int
    synset: int  # its row in the pivot, which may have no interlingual ids
    score: float  # the probability that the concept means it


class Matches(Table[Match]):
    row = Match


def score_synsets(translations: Translations, model: PivotModel, *, infer: bool) -> Matches:
    """The synsets that each concept's translations suggest."""
    if not infer or translations.shares.is_empty():
        return Matches.of()
    return Matches(model.score(Candidates(translations)).filter(pl.col("score") >= _NEGLIGIBLE))


def with_definitions(candidates: Matches, doubts: Doubts, vectors: NDArray[np.float16], model: PivotModel) -> Matches:
    """The candidates in doubt are scored anew, from a sentence encoder's vector for each of `doubts.texts`."""
    if doubts.pairs.is_empty():
        return candidates
    scores = candidates.frame["score"].clone()
    scores.scatter(doubts.pairs["row"], model.encoded(doubts.features(vectors)).round(4))
    return Matches(candidates.frame.with_columns(scores))


def link_to_pivot(
    translations: Translations, candidates: Matches, *, expand: bool, threshold: float
) -> tuple[Wordnet, Matches]:
    """The linked wordnet, and the synsets of its concepts. What a source states comes before any candidate."""
    wordnet, pivot = translations.wordnet, translations.pivot
    members = wordnet.members.with_columns(synset=stated_synsets(wordnet.members, pivot))
    stated = members.drop_nulls("synset").unique("concept", keep="first", maintain_order=True)
    stated = stated.select("concept", "synset", score=pl.lit(1.0), stated=True)
    settled = members.filter(pl.col("synset").is_not_null() | pl.col("ili").is_not_null())
    scored = candidates.frame.join(settled, "concept", "anti", maintain_order="left")
    matched = match(wordnet, pl.concat([stated, scored.with_columns(stated=False)]))
    wordnet = _without_lost_ids(wordnet, stated.join(matched, "concept", "anti", maintain_order="left"))
    wordnet, linked = regroup(wordnet, matched, more_senses(translations, scored, matched, expand), pivot)
    if linked.is_empty():
        warn(
            f"no concept is linked to {pivot.name}: give the dictionaries' senses translations into "
            f"{pivot.language!r} or interlingual ids, or name a bilingual list in ontology.translations"
        )
    return replace(wordnet, links=with_pivot_links(wordnet, linked, pivot, threshold)), Matches(linked)


def _without_lost_ids(wordnet: Wordnet, lost: pl.DataFrame) -> Wordnet:
    """Of two concepts that a source tells apart and gives one id, the first keeps it."""
    if lost.is_empty():
        return wordnet
    first = wordnet.concepts[lost["concept"][0]]
    warn(f"{len(lost):,} concepts lose an id that their source also gives to another, such as {first.head!r}")
    kept = pl.when(~pl.col("number").is_in(lost["concept"].implode())).then(pl.col("ili", "ili_score"))
    return replace(wordnet, concepts=Concepts(wordnet.concepts.frame.with_columns(kept)))
