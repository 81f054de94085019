"""Which sense of its neighbour v does a word u mean? Each function answers for every arc (u, v)."""

import numpy as np
from numpy.typing import NDArray

from wordkin.graph.csr import Network, Nodes, Offsets, Weights
from wordkin.graph.exact import whole_numbers
from wordkin.graph.jit import kernel
from wordkin.graph.neighbourhoods import Neighbourhoods, map_neighbourhoods
from wordkin.graph.senses import Senses

Integers = NDArray[np.int32]

_BITS = 18  # of a weight, so that a sum of 2**17 products is exact in double precision


def by_reverse_arc(graph: Network, senses: Senses, threads: int) -> Integers:
    """Simplified Watset: the sense of v that holds u."""
    return senses.numbers[_reverse_arcs(graph)]


def by_cosine(graph: Network, senses: Senses, threads: int, *, own_weight: float) -> Integers:
    """The sense of v whose context has the highest cosine with that of u's sense, or -1 if all cosines are 0.

    u joins its own context with `own_weight`. Of equal senses, the first wins.
    """
    first_senses = senses.offsets(graph)
    arc_senses = (first_senses[graph.sources()] + senses.numbers).astype(np.int32)
    count = first_senses[-1]
    contexts = whole_numbers(graph.weights, arc_senses, _BITS).astype(float)
    norms = np.sqrt(np.bincount(arc_senses, contexts**2, count))[arc_senses]
    queries, own = contexts, np.zeros(count)
    if own_weight:
        weights = np.concatenate([graph.weights, np.full(count, own_weight)])
        scaled = whole_numbers(weights, np.concatenate([arc_senses, np.arange(count, dtype=np.int32)]), _BITS)
        queries, own = np.split(scaled.astype(float), [len(contexts)])
    reverse, own, most_senses = _reverse_arcs(graph), own[arc_senses], np.diff(first_senses).max(initial=0)

    def disambiguate(part: Neighbourhoods) -> Integers:
        meant = np.empty(len(part), np.int32)
        triangles = part.indptr, part.indices, part.far_sides, part.arcs.start
        _most_similar(*triangles, reverse, senses.numbers, queries, own, contexts, norms, np.zeros(most_senses), meant)
        return meant

    return np.concatenate([np.empty(0, np.int32), *map_neighbourhoods(disambiguate, graph, "cosines", threads)])


def _reverse_arcs(graph: Network) -> Integers:
    reverse = np.empty_like(graph.indices)
    _pair_arcs(graph.indices, graph.indptr[:-1].copy(), reverse)
    return reverse


@kernel
def _pair_arcs(indices: Nodes, next_arcs: Offsets, reverse: Integers) -> None:
    """Rows are sorted, so the arcs that enter a node come in the order of those that leave it."""
    for arc in range(len(indices)):
        reverse[arc] = next_arcs[indices[arc]]
        next_arcs[indices[arc]] += 1


@kernel
def _most_similar(
    indptr: Offsets,
    links: Nodes,
    far_sides: Integers,
    base: int,
    reverse: Integers,
    numbers: Integers,
    queries: Weights,
    own: Weights,
    contexts: Weights,
    norms: Weights,
    products: Weights,
    meant: Integers,
) -> None:
    """Two contexts meet only in u itself and in the triangles u, v, x. The norm of u's is the same for all senses."""
    for node in range(len(meant)):
        arc = base + node
        products[numbers[reverse[arc]]] = own[arc] * contexts[reverse[arc]]
        for link in range(indptr[node], indptr[node + 1]):
            if numbers[base + links[link]] == numbers[arc]:
                products[numbers[far_sides[link]]] += queries[base + links[link]] * contexts[far_sides[link]]

        best, highest = -1, 0.0
        for link in range(indptr[node], indptr[node + 1] + 1):
            far = far_sides[link] if link < indptr[node + 1] else reverse[arc]
            cosine = products[numbers[far]] / norms[far]
            if cosine > highest or (cosine == highest and numbers[far] < best):
                best, highest = numbers[far], cosine
            products[numbers[far]] = 0
        meant[node] = best
