"""Keeps the numbers and labels of an earlier run's clusters, so that a corpus can grow."""

from pathlib import Path

import numpy as np
import polars as pl
from scipy.optimize import linear_sum_assignment

from wordkin.entities.model import Classes
from wordkin.errors import InputError, WordkinError
from wordkin.formats.tsv import read_tsv


def read_previous(folder: Path) -> Classes:
    """A copy of an earlier run's clusters.tsv and tree.tsv."""
    return Classes(_read(folder / "clusters.tsv", "name"), _read(folder / "tree.tsv", "label"))


def keep_ids(classes: Classes, previous: Classes) -> Classes:
    """Pair the clusters with the earlier ones so that the most names keep their number, and carry the labels over.

    A cluster with no partner gets a number that the earlier run did not use.
    """
    before = previous.clusters.drop_nulls("cluster")
    shared = classes.clusters.join(before.select("name", earlier="cluster"), on="name")
    now, rows = np.unique(shared["cluster"].to_numpy(), return_inverse=True)
    earlier, columns = np.unique(shared["earlier"].to_numpy(), return_inverse=True)
    overlaps = np.zeros((len(now), len(earlier)))
    np.add.at(overlaps, (rows, columns), 1)
    pairs = zip(*linear_sum_assignment(overlaps, maximize=True), strict=True)
    numbers = {int(now[row]): int(earlier[column]) for row, column in pairs if overlaps[row, column]}
    if not numbers:
        raise WordkinError("the previous clusters have none of this corpus's names; are they another corpus's?")
    unused = max(before["cluster"]) + 1
    numbers |= {
        own: unused + place for place, own in enumerate(sorted(set(classes.clusters["cluster"]) - set(numbers)))
    }

    renumbered = pl.col("cluster").replace(numbers)
    tops = previous.tree.drop_nulls("cluster").filter(pl.col("cluster").is_first_distinct())
    kept = pl.col("cluster").replace_strict(tops["cluster"], tops["label"], default=pl.col("label"))
    tree = classes.tree.with_columns(renumbered)
    return classes._replace(
        clusters=classes.clusters.with_columns(renumbered).sort("cluster", "name"),
        tree=tree.with_columns(label=pl.when(pl.col("cluster").is_first_distinct()).then(kept).otherwise("label")),
    )


def _read(path: Path, column: str) -> pl.DataFrame:
    try:
        return read_tsv(path, cluster=int).select(column, "cluster")
    except pl.exceptions.PolarsError as error:
        raise InputError(path, None, f"is not as wordkin wrote it, with the columns {column} and cluster") from error
