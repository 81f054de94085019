"""What the algorithms return: a label a node, or clusters that may overlap."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordkin.graph.csr import Nodes, Offsets, inverse, offsets, row_numbers
from wordkin.graph.hashing import salted

Labels = NDArray[np.int32]


def renumbered(labels: Labels) -> Labels:
    """Labels that are node numbers, as 0, 1, 2… in the order in which they first occur."""
    nodes = np.arange(len(labels), dtype=np.int32)
    first_nodes = np.full(len(labels), len(labels), np.int32)
    np.minimum.at(first_nodes, labels, nodes)
    leaders = first_nodes[labels]
    return (np.cumsum(leaders == nodes, dtype=np.int32) - 1)[leaders]


@dataclass(frozen=True, eq=False)
class Clusters:
    """Distinct, non-empty sets of nodes: cluster `c` is `members[indptr[c]:indptr[c + 1]]`, in rising order."""

    indptr: Offsets
    members: Nodes

    @classmethod
    def from_labels(cls, labels: ArrayLike) -> "Clusters":
        return cls.from_pairs(labels, np.arange(np.size(labels)))

    @classmethod
    def from_pairs(cls, clusters: ArrayLike, nodes: ArrayLike) -> "Clusters":
        """`nodes[i]` is in `clusters[i]`. Repeated members and repeated clusters are dropped, and the order is kept."""
        pairs = np.sort(np.asarray(clusters, np.int64) << 32 | np.asarray(nodes, np.int64))
        pairs = pairs[np.diff(pairs, prepend=pairs[:1] - 1) != 0]
        members, numbers = pairs.astype(np.int32), pairs >> 32
        starts = np.flatnonzero(np.diff(numbers, prepend=numbers[:1] - 1))
        sizes = np.diff(starts, append=len(members))
        contents = np.add.reduceat(salted(members.astype(np.uint64), 0), starts)
        is_first = np.zeros(len(starts), bool)
        is_first[np.unique(contents, return_index=True)[1]] = True
        return cls(offsets(sizes[is_first]), members[np.repeat(is_first, sizes)])

    def __len__(self) -> int:
        return len(self.indptr) - 1

    def sizes(self) -> Offsets:
        return np.diff(self.indptr)

    def pairs(self) -> tuple[Labels, Nodes]:
        """A cluster's number and a node for each membership."""
        return row_numbers(self.indptr), self.members

    def named(self, names: Sequence[str]) -> list[list[str]]:
        """Sorted lists of names, the largest first: an order that does not depend on how the nodes are numbered."""
        alphabetical = np.array(sorted(range(len(names)), key=names.__getitem__), np.intp)
        ranks = inverse(alphabetical)[self.members]
        ranks = np.sort(row_numbers(self.indptr).astype(np.int64) << 32 | ranks).astype(np.int32)
        members = np.array(names, object)[alphabetical][ranks].tolist()
        # Ordering by the first two names here leaves little for Python's sort to do.
        starts, stops = self.indptr[:-1], self.indptr[1:]
        order = np.argsort(ranks[starts].astype(np.int64) << 32 | ranks[np.minimum(starts + 1, stops - 1)])
        clusters = [
            members[start:stop] for start, stop in zip(starts[order].tolist(), stops[order].tolist(), strict=True)
        ]
        return sorted(sorted(clusters), key=len, reverse=True)
