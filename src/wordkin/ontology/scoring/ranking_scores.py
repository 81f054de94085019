"""How well a method ranks the hypernyms of words that it has not seen."""

import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import filled_cells
from wordkin.resampling import Draws, ratio, resample_weights

DEPTH = 10


def ranking_scores(guesses: pl.DataFrame, truth: pl.DataFrame) -> dict[str, Draws]:
    """hit@1, hit@10 and MRR@10 over the hyponyms of `truth`, each by its best-ranked true hypernym.

    `guesses` has `hyponym, hypernym, rank`, with ranks from 1.
    """
    best = (
        truth.join(guesses, on=["hyponym", "hypernym"], how="left")
        .group_by("hyponym")
        .agg(pl.col("rank").min().fill_null(DEPTH + 1))
        .sort("hyponym")
    )
    ranks, weights = best["rank"].to_numpy(), resample_weights(best["hyponym"].to_list()).astype(float)
    by_word = {"hit@1": ranks == 1, f"hit@{DEPTH}": ranks <= DEPTH, "mrr": (ranks <= DEPTH) / ranks}
    return {metric: ratio(values @ weights, weights.sum(axis=0)) for metric, values in by_word.items()}


def ranked(guesses: sparse.csr_array, words: pl.Series) -> pl.DataFrame:
    """A word × word matrix as `hyponym, hypernym, score, rank`."""
    rows, columns, scores = filled_cells(guesses)
    return with_ranks(pl.DataFrame({"hyponym": words[rows], "hypernym": words[columns], "score": scores}))


def with_ranks(guesses: pl.DataFrame) -> pl.DataFrame:
    ordered = guesses.sort("hyponym", "score", "hypernym", descending=[False, True, False])
    return ordered.with_columns(rank=pl.int_range(1, pl.len() + 1).over("hyponym"))
