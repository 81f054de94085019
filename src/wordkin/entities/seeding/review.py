"""Which names to label next: those that stand for many doubtful others."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from wordkin.entities.groups import membership
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import Vectors

QUESTIONS = 30


def review_table(clusters: pl.DataFrame, vectors: Vectors, examples: pl.DataFrame) -> pl.DataFrame:
    """`name, class, guess, confidence, sentence`, with `class` left for the user to fill in."""
    names = clusters.sort("name")
    chosen = names[worth_asking(vectors, 1 - names["confidence"].fill_null(0).to_numpy())]
    sentences = examples.unique("name", keep="first")
    return chosen.join(sentences, on="name", how="left", maintain_order="left").select(
        "name",
        pl.lit(None, pl.String).alias("class"),
        guess="class",
        confidence="confidence",
        sentence=pl.concat_str("before", "name", "after", ignore_nulls=True),
    )


def worth_asking(vectors: Vectors, doubt: NDArray[np.float64], count: int = QUESTIONS) -> Indices:
    """The central name of each of `count` groups, by k-means weighted by doubt; the most doubted group first."""
    doubted = np.flatnonzero(doubt > 0)
    if not len(doubted):
        return doubted
    points, first, copies = np.unique(vectors[doubted], axis=0, return_index=True, return_inverse=True)
    weights = np.bincount(copies, doubt[doubted] ** 2)
    with threadpool_limits(1):
        k_means = KMeans(min(count, len(points)), n_init=1, random_state=0).fit(points, sample_weight=weights)
        central = k_means.transform(points).argmin(axis=0)
    order = np.argsort(-(membership(k_means.labels_) @ weights), kind="stable")
    return np.asarray(doubted[first[list(dict.fromkeys(central[order]))]])
