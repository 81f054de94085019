"""Put the wordnet together from what was learned: complete the concepts, correct them, and link them."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import filled_cells, membership, with_singletons
from wordkin.ontology.recommended.hierarchy import acyclic, reduced, strongest_first, within_parts_of_speech
from wordkin.ontology.recommended.links import Clues, best_links, link_scores
from wordkin.ontology.recommended.products import row_products
from wordkin.ontology.words.vocabulary import concept_pos


def assemble(
    vocabulary: pl.DataFrame,
    concepts: pl.DataFrame,
    clues: Clues,
    threshold: float,
) -> tuple[pl.DataFrame, pl.DataFrame, pl.DataFrame]:
    """The concepts, with each head word first; the hierarchy's links; and all candidate links, of any score."""
    words, scores = vocabulary["word"], clues.affinity
    members = with_singletons(membership(concepts["concept"], concepts["word"], words))
    pos = concept_pos(members, vocabulary["pos"])
    possible = link_scores(members, pos, clues)
    candidates = best_links(possible, members, clues)
    strong, pos = within_parts_of_speech(strongest_first(candidates, threshold), pos)
    links = reduced(acyclic(strong), strong).with_columns(corrected=False)
    table = _member_table(members, vocabulary, scores, clues.space.own)
    return table.with_columns(pos=pos[table["concept"]], corrected=False), links, candidates


def _member_table(
    members: sparse.csr_array, vocabulary: pl.DataFrame, scores: sparse.csr_array, common: NDArray[np.bool_]
) -> pl.DataFrame:
    """A head word is close to the others, well connected, in common use and short; `score` is the closeness."""
    concepts, words, _ = filled_cells(members)
    closeness = row_products(members, scores, concepts, words) / np.maximum(members.sum(axis=1) - 1, 1)[concepts]
    table = vocabulary[words].select("word", "spelling", concept=concepts.astype(int), score=closeness.astype(float))
    fame = pl.Series((np.log1p(np.diff(scores.indptr)) * (1 + common))[words])
    fitness = pl.col("score").sqrt() * fame / (1 + pl.col("word").str.count_matches(" "))
    ordered = table.sort("concept", -fitness, "word")
    return ordered.select("concept", "word", "spelling", pl.col("score").round(4))
