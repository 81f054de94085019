"""What people read about a clustering: typical names, nearest names, binding contexts and example sentences."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.special import xlogy

from wordkin.entities.groups import membership
from wordkin.entities.paper.features import ngram
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.vectors import nearest, unit_rows

SLOT = "_"  # stands for the name in a context
_CONTEXTS = ((-1, 0), (-2, -1, 0), (0, 1), (0, 1, 2), (-1, 0, 1))
_EXAMPLE_REACH = 150  # characters on each side


def typical_names(corpus: Corpus, clusters: Indices, vectors: NDArray[np.float32]) -> pl.DataFrame:
    """`cluster, name, mentions, typicality`: the cosine to the cluster's centre.

    A cluster's names come in order of typicality × log(1 + mentions), so that the first are also familiar.
    """
    units = unit_rows(vectors)
    typicality = (units * unit_rows(membership(clusters) @ units)[clusters]).sum(axis=1)
    table = pl.DataFrame(
        {"cluster": clusters, "name": corpus.names, "mentions": corpus.frequencies, "typicality": typicality}
    )
    return table.sort("cluster", -pl.col("typicality") * pl.col("mentions").log1p(), "name")


def nearest_names(names: list[str], vectors: NDArray[np.float32], count: int = 10) -> pl.DataFrame:
    """`name, neighbour, similarity`, the nearest first."""
    places, cosines = nearest(vectors, count)
    column = pl.Series(names)
    return pl.DataFrame(
        {
            "name": column.gather(np.repeat(np.arange(len(names)), places.shape[1])),
            "neighbour": column.gather(places.ravel()),
            "similarity": cosines.ravel(),
        }
    )


def binding_contexts(corpus: Corpus, clusters: Indices, count: int = 10) -> pl.DataFrame:
    """`cluster, context, names, names_elsewhere`: contexts of several names, those most peculiar to a cluster first."""
    words = corpus.folded()
    contexts = [ngram(corpus, words, offsets, in_place=SLOT) for offsets in _CONTEXTS]
    owners = {"name": corpus.owners, "cluster": clusters[corpus.owners]}
    uses = pl.concat(pl.DataFrame(owners | {"context": context}) for context in contexts).drop_nulls().unique()
    table = uses.group_by("cluster", "context").len("names")
    table = table.with_columns(names_elsewhere=pl.sum("names").over("context") - pl.col("names"))

    inside, outside = table["names"].to_numpy(), table["names_elsewhere"].to_numpy()
    expected = (inside + outside) * np.bincount(clusters)[table["cluster"].to_numpy()] / len(clusters)
    binding = table.with_columns(surprise=xlogy(inside, inside / expected))
    binding = binding.filter(pl.col("names") > 1, pl.col("surprise") >= 0)
    ranked = binding.sort("cluster", -pl.col("surprise"), -pl.col("names").cast(int), "context")
    return ranked.group_by("cluster", maintain_order=True).head(count).drop("surprise")


def example_sentences(corpus: Corpus, typical: pl.DataFrame, count: int = 3) -> pl.DataFrame:
    """`cluster, name, document, before, after`: each name's first sentences, in the order of `typical`.

    A long sentence is cut at a space, if its script has them, and gets an ellipsis.
    """
    before, after = pl.col("text").str.head("start"), pl.col("text").str.slice("end")
    examples = corpus.mentions_in(corpus.sentences).unique(["name", "text"], keep="first", maintain_order=True)
    examples = examples.group_by("name", maintain_order=True).head(count)
    return typical.join(examples, on="name", maintain_order="left_right").select(
        "cluster",
        "name",
        "document",
        before=_shortened(before, "…" + before.str.tail(_EXAMPLE_REACH).str.replace(r"^\S{0,30} ", " ")),
        after=_shortened(after, after.str.head(_EXAMPLE_REACH).str.replace(r" \S{0,30}$", " ") + "…"),
    )


def _shortened(whole: pl.Expr, short: pl.Expr) -> pl.Expr:
    return pl.when(whole.str.len_chars() > _EXAMPLE_REACH).then(short).otherwise(whole)
