"""What the recommended method finds: a tree of classes over small clusters of entities, and a cut of it."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl

from wordkin.entities.groups import by_size
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import Vectors
from wordkin.formats.notes import warn
from wordkin.formats.tsv import read_tsv, write_tsv

NAME_COLUMNS = {"name": str, "entity": str, "leaf": int}
# `names` counts a node's names. `affinity` is the probability that a name of each of its children are of one class.
NODE_COLUMNS = {"node": int, "parent": int, "label": str, "names": int, "affinity": float}

DEFAULT_CUT = 0.42  # a node whose affinity is lower is split
# So is one within this of the root's: in a small corpus all affinities may be high, and one cluster tells nothing.
_ABOVE_ROOT = 0.1


class Classes(NamedTuple):
    clusters: pl.DataFrame  # `name, cluster, entity, leaf`; `steer` adds `class, confidence`
    tree: pl.DataFrame  # `NODE_COLUMNS`, and the `cluster` of each node at or below the cut


@dataclass(frozen=True)
class ClassTree:
    """A binary tree. Node 0 is the root, and the n-th split from the top makes the nodes 2n − 1 and 2n."""

    names: pl.DataFrame  # of `NAME_COLUMNS`, in the order of the corpus's names
    nodes: pl.DataFrame  # of `NODE_COLUMNS`
    vectors: Vectors  # of each name; their cosines say which are near

    def cut(self, classes: int | None = None) -> Classes:
        """That many clusters, numbered by falling size; by default, as many as are likely to be distinct classes."""
        parents, leaves = self.nodes["parent"].fill_null(0).to_numpy(), self.names["leaf"].to_numpy()
        most = (len(parents) + 1) // 2
        if classes is None:
            affinities = self.nodes["affinity"]
            classes = 1 + int((affinities < max(DEFAULT_CUT, (affinities[0] or 0) + _ABOVE_ROOT)).sum())
        elif classes < 1:
            raise ValueError(f"classes must be at least 1, not {classes}")
        elif classes > most:
            warn(f"{classes:,} classes were asked for, but the tree has only {most} leaves; each is a class")
        tops = _tops(parents, classes)
        clusters = by_size(tops[leaves])
        numbers = dict(zip(tops[leaves].tolist(), clusters.tolist(), strict=True))
        return Classes(
            self.names.select("name", pl.Series("cluster", clusters), "entity", "leaf").sort("cluster", "name"),
            self.nodes.with_columns(cluster=pl.Series([numbers.get(top) for top in tops.tolist()], dtype=pl.Int64)),
        )

    def save(self, names: Path, nodes: Path, vectors: Path) -> None:
        write_tsv(self.names, names)
        write_tsv(self.nodes, nodes)
        np.save(vectors, self.vectors)

    @classmethod
    def load(cls, names: Path, nodes: Path, vectors: Path) -> "ClassTree":
        return cls(read_tsv(names, **NAME_COLUMNS), read_tsv(nodes, **NODE_COLUMNS), np.load(vectors))


def _tops(parents: Indices, classes: int) -> Indices:
    """For each node: itself if the first `classes` − 1 splits make it, or else its nearest ancestor that they make."""
    tops = np.arange(len(parents))
    for node in range(2 * classes - 1, len(parents)):
        tops[node] = tops[parents[node]]
    return tops
