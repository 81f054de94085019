"""Relation establishment (the paper's 3.2): from words' hypernyms to links between concepts."""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, filled_cells, scaled, without_diagonal

LINK_COLUMNS = pl.Schema({"lower": int, "upper": int, "score": float})


def link_concepts(concepts: sparse.csr_array, hypernyms: sparse.csr_array) -> pl.DataFrame:
    """Link each concept to the other concept that shares most words with the bag of its words' hypernyms.

    `concepts` is concept × word, and `hypernyms` is word × word. `score` is the number of shared words.
    """
    bags = (concepts @ hypernyms).sign()
    shared = without_diagonal(bags @ concepts.T)
    return link_rows(shared * most_similar(shared, concepts))


def most_similar(shared: sparse.csr_array, groups: sparse.csr_array) -> sparse.csr_array:
    """1 for each row's largest count of shared words. Of equal groups the smallest wins, then the earliest."""
    sizes = groups.sum(axis=1)
    smallness = scaled(shared.sign(), columns=1 - sizes / (sizes.max(initial=0) + 1))
    return best_columns(shared.astype(np.float64) + smallness).sign()


def link_to_commonest(concepts: sparse.csr_array, hypernyms: sparse.csr_array, pos: pl.Series) -> pl.DataFrame:
    """A baseline: every concept goes under the commonest hypernym concept of its part of speech."""
    numbered = pl.DataFrame({"lower": np.arange(concepts.shape[0]), "pos": pos.fill_null("")})
    commonest = (
        link_concepts(concepts, hypernyms).join(numbered, on="lower").group_by("pos").agg(pl.col("upper").mode().min())
    )
    links = numbered.join(commonest, on="pos").filter(pl.col("lower") != pl.col("upper"))
    return links.select("lower", "upper", score=1.0).sort("lower")


def link_rows(scores: sparse.csr_array) -> pl.DataFrame:
    """A concept × concept matrix as rows of `lower, upper, score`."""
    return pl.DataFrame(filled_cells(scores), ["lower", "upper", "score"], orient="col").cast(LINK_COLUMNS)
