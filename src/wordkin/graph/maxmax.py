"""MaxMax (Hope and Keller 2013): a node follows its strongest neighbours, and a root's followers are a cluster."""

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Clusters
from wordkin.graph.csr import Network, Nodes, Offsets, offsets
from wordkin.graph.jit import kernel

# Ties let many roots share the same followers, so the clusters can be far larger than the graph.
MAX_OVERLAP = 50_000_000


def maxmax(graph: Network) -> Clusters:
    """Clusters that overlap where a node has several equally strong neighbours."""
    sources, strongest = graph.sources(), graph.strongest_weights()
    leads = graph.weights == strongest[graph.indices]
    indptr, followers = offsets(np.bincount(sources[leads], minlength=len(graph))), graph.indices[leads]

    # No follower is stronger than its leader: in this order, a node that is in no cluster yet is a root.
    order = np.argsort(-strongest, kind="stable")
    roots, members = np.empty((2, len(graph) + MAX_OVERLAP), np.int32)
    count = _descendants(indptr, followers, order, np.full(len(graph), -1, np.int32), roots, members)
    if count < 0:
        raise WordkinError(
            f"MaxMax's clusters would repeat nodes over {MAX_OVERLAP:,} times, because so many weights are equal; "
            "use finer weights or another method"
        )
    return Clusters.from_pairs(roots[:count], members[:count])


@kernel
def _descendants(
    indptr: Offsets, followers: Nodes, order: NDArray[np.intp], last_root: Nodes, roots: Nodes, members: Nodes
) -> int:
    """Search from each root, with `members` as the queue. Returns their number, or -1 if they do not fit."""
    count = 0
    for root in order:
        if last_root[root] >= 0:
            continue
        if count == len(members):
            return -1
        visited = count
        members[count] = last_root[root] = root
        count += 1
        while visited < count:
            node, roots[visited] = members[visited], root
            visited += 1
            for arc in range(indptr[node], indptr[node + 1]):
                if last_root[followers[arc]] != root:
                    if count == len(members):
                        return -1
                    members[count], last_root[followers[arc]] = followers[arc], root
                    count += 1
    return count
