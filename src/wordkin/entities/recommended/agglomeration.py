"""Average linkage of the leaves, on the probability that their entities are of one class."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkin.entities.text.corpus import Indices


class Hierarchy(NamedTuple):
    """Nodes are numbered from the root down, as in `ClassTree`."""

    parents: list[int | None]
    affinities: list[float | None]  # between each node's children
    leaves: Indices  # each leaf's node

    def members(self) -> NDArray[np.bool_]:
        """For each node, which leaves lie under it."""
        under = np.arange(len(self.parents))[:, None] == self.leaves
        for node in range(len(self.parents) - 1, 0, -1):
            under[self.parents[node]] |= under[node]
        return np.asarray(under)


def average_linkage(affinities: NDArray[np.floating], sizes: Indices) -> Hierarchy:
    """UPGMA, in which a leaf counts as `sizes` items; SciPy's counts each as one."""
    count, weights = len(sizes), sizes.astype(float)
    between = np.where(np.eye(count, dtype=bool), -np.inf, affinities)
    merges = []
    for _ in range(count - 1):
        kept, joined = divmod(int(between.argmax()), count)
        merges.append((kept, joined, float(between[kept, joined])))
        between[kept] = between[:, kept] = np.average(between[[kept, joined]], axis=0, weights=weights[[kept, joined]])
        between[joined] = between[:, joined] = -np.inf
        weights[kept] += weights[joined]

    nodes = np.zeros(count, np.int64)  # of each leaf, as the merges are undone
    parents: list[int | None] = [None]
    heights: list[float | None] = [None] * (2 * count - 1)
    for kept, joined, affinity in reversed(merges):
        heights[nodes[kept]] = affinity
        parents += [int(nodes[kept])] * 2
        nodes[[kept, joined]] = len(parents) - 2, len(parents) - 1
    return Hierarchy(parents, heights, nodes)
