"""Every node's neighbourhood, without the node itself, as the components of one network.

Its nodes are the graph's arcs: (u, v) and (u, x) are joined where the graph has the edge v–x. No algorithm here lets
one component affect another, so a single run clusters thousands of neighbourhoods.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from wordkin.errors import WordkinError
from wordkin.graph.csr import Network, Nodes, Offsets, offsets
from wordkin.graph.hashing import salted
from wordkin.graph.jit import kernel, prefetch
from wordkin.graph.threads import batches, map_in_threads
from wordkin.progress import progress

Result = TypeVar("Result")

MAX_COMPARISONS = 10**11
_BATCH_COMPARISONS = 2**19


@dataclass(frozen=True, eq=False)
class Neighbourhoods(Network):
    """Node `i` is the graph's arc `arcs.start + i`, which leaves the graph's node `centres[i]`."""

    arcs: slice
    centres: Nodes
    far_sides: Nodes  # for each link from (u, v) to (u, x), the graph's arc (v, x)


def map_neighbourhoods(
    function: Callable[[Neighbourhoods], Result], graph: Network, description: str, threads: int
) -> list[Result]:
    """Apply `function` to all neighbourhoods in order, in batches that bound the memory."""
    degrees, sources = graph.degrees(), graph.sources()
    comparisons = np.diff(offsets(np.minimum(degrees[sources], degrees[graph.indices]))[graph.indptr])
    if comparisons.sum() > MAX_COMPARISONS:
        raise WordkinError(
            f"the graph is too dense for Watset: its neighbourhoods may hold {comparisons.sum():.1e} links, "
            f"and the limit is {MAX_COMPARISONS:.0e}; keep each node's strongest edges, or use MCL"
        )

    def apply(nodes: slice) -> Result:
        return function(_neighbourhoods(graph, sources, nodes, comparisons[nodes].sum()))

    parts = batches(comparisons, _BATCH_COMPARISONS)
    return list(progress(map_in_threads(apply, parts, threads), description, len(parts)))


def _neighbourhoods(graph: Network, sources: Nodes, nodes: slice, room: int) -> Neighbourhoods:
    arcs = slice(graph.indptr[nodes.start], graph.indptr[nodes.stop])
    indptr = np.zeros(arcs.stop - arcs.start + 1, np.int64)
    indices, far_sides = np.empty((2, room + 1), np.int32)
    places = np.zeros(len(graph), np.int32)
    _find_triangles(graph.indptr, graph.indices, nodes.start, nodes.stop, places, indptr, indices, far_sides)
    indices, far_sides = indices[: indptr[-1]], far_sides[: indptr[-1]]
    keys = salted(graph.keys[graph.indices[arcs]], graph.keys[sources[arcs]])
    return Neighbourhoods(indptr, indices, graph.weights[far_sides], keys, arcs, sources[arcs], far_sides)


@kernel
def _find_triangles(
    indptr: Offsets,
    indices: Nodes,
    first: int,
    last: int,
    places: Nodes,
    link_indptr: Offsets,
    links: Nodes,
    far_sides: Nodes,
) -> None:
    """`places` holds, for each neighbour of the current centre, one more than its node in the neighbourhoods."""
    base, count = indptr[first], 0
    for centre in range(first, last):
        start, stop = indptr[centre], indptr[centre + 1]
        for arc in range(start, stop):
            places[indices[arc]] = arc - base + 1
        for arc in range(start, stop):
            prefetch(indptr, indices[min(arc + 16, len(indices) - 1)])
            prefetch(indices, indptr[indices[min(arc + 8, len(indices) - 1)]])
            far_start, far_stop = indptr[indices[arc]], indptr[indices[arc] + 1]
            if far_stop - far_start < 16 * (stop - start):
                for far in range(np.uint64(far_start), np.uint64(far_stop)):
                    place = places[np.uint32(indices[far])]
                    links[np.uint64(count)], far_sides[np.uint64(count)] = place - 1, far
                    count += place > 0
            else:  # a hub: reading its row for each of its neighbours would take its degree squared
                for other in range(start, stop):
                    far_start = _bisect(indices, indices[other], far_start, far_stop)
                    if far_start < far_stop and indices[far_start] == indices[other]:
                        links[count], far_sides[count] = other - base, far_start
                        count += 1
            link_indptr[arc - base + 1] = count
        for arc in range(start, stop):
            places[indices[arc]] = 0


@kernel
def _bisect(values: Nodes, wanted: int, low: int, high: int) -> int:
    while low < high:
        middle = (low + high) >> 1
        if values[middle] < wanted:
            low = middle + 1
        else:
            high = middle
    return low
