"""Markov clustering (van Dongen 2000): expand and inflate the flow of a random walk until it stands still."""

import warnings
from dataclasses import dataclass
from threading import Lock

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Labels, renumbered
from wordkin.graph.csr import Network, Nodes, Offsets, inverse, offsets, row_numbers
from wordkin.graph.flow import (
    MAX_BATCH_ROWS,
    ONE,
    Flow,
    Integers,
    Rows,
    expand,
    expand_dense,
    inflate,
    replace_rows,
    select,
)
from wordkin.graph.hashing import Keys
from wordkin.graph.jit import kernel
from wordkin.graph.threads import batches, map_in_threads
from wordkin.graph.whispers import chinese_whispers
from wordkin.progress import progress

PRUNING, SELECTION = 1e-4, 1100  # the defaults of van Dongen's `mcl`
MAX_ITERATIONS = 1000
# A hub's walk starts along this many of its edges at most; else each neighbour's walk would visit all the others.
MAX_DEGREE = 10_000

_BATCH_PRODUCTS = 2**23
_NODES_IN_CACHE = 20_000
_BLAS_BATCH_ROWS = 256
_BLAS_SPEED_UP = 25  # over the sparse kernel, for one product
_BLAS_LIMIT_LOCK = Lock()  # the limit on its threads is global


@dataclass(frozen=True)
class _Process:
    inflation: float
    pruning: float
    selection: int
    threads: int
    keys: Keys

    def select_and_inflate(self, expanded: Rows) -> Flow:
        # Shares this small would cause most of the next expansion's products, and next to none of its result.
        return inflate(select(expanded, self.selection, self.keys), self.inflation, floor=self.pruning / 10)


def mcl(
    graph: Network, *, inflation: float = 2.0, pruning: float = PRUNING, selection: int = SELECTION, threads: int = 1
) -> Labels:
    """Each node's cluster. A larger `inflation` gives smaller clusters.

    After each expansion a node keeps its `selection` largest flows of at least `pruning`, as with `mcl -S` and `-p`.
    """
    check_inflation(inflation)
    if not 0 <= pruning < 1:
        raise WordkinError(f"pruning must be at least 0 and below 1, not {pruning}")
    if selection < 1:
        raise WordkinError(f"selection must be at least 1, not {selection}")
    # Numbering related nodes together changes no result, and keeps the rows that they share in the processor's cache.
    is_large = len(graph) > _NODES_IN_CACHE
    order = np.argsort(chinese_whispers(graph), kind="stable") if is_large else np.arange(len(graph))
    places = inverse(order)
    process = _Process(float(inflation), pruning, selection, threads, graph.keys[order])
    flow = _limit(_with_loops(graph, order, places), process)
    return renumbered(_attractors(flow, process.keys)[places])


def check_inflation(inflation: float) -> None:
    if not 1 < inflation < np.inf:
        raise WordkinError(f"inflation must be a number above 1, not {inflation}")


def _limit(weights: Rows, process: _Process) -> Flow:
    flow = inflate(select(weights, MAX_DEGREE, process.keys), inflation=1.0, floor=0.0)
    del weights  # as large as the graph
    changed = np.ones(len(flow.digests), bool)
    for _ in progress(iter(range(MAX_ITERATIONS)), "MCL iterations"):
        if not changed.any():
            break
        digests, flow = flow.digests, _iterate(flow, changed, process)
        changed = flow.digests != digests
    else:
        warnings.warn(f"MCL has not converged in {MAX_ITERATIONS} iterations; raise the inflation", stacklevel=3)
    return flow


def _with_loops(graph: Network, order: NDArray[np.intp], places: Nodes) -> Rows:
    """The graph in `order`. A loop weighs as much as the strongest edge, and a bit more so that selection keeps it."""
    lengths = graph.degrees()[order] + 1
    indptr = offsets(lengths)
    rows = Rows(indptr, np.empty(indptr[-1], np.int32), np.empty(indptr[-1]))
    rows.indices[indptr[:-1]] = np.arange(len(graph))
    rows.values[indptr[:-1]] = np.nextafter(graph.strongest_weights()[order], np.finfo(float).max)
    arcs = np.repeat(indptr[places] + 1 - graph.indptr[:-1], graph.degrees()) + np.arange(len(graph.indices))
    rows.indices[arcs], rows.values[arcs] = places[graph.indices], graph.weights
    return rows


def _iterate(flow: Flow, changed: NDArray[np.bool_], process: _Process) -> Flow:
    """Expand and inflate the rows that may still change, by whichever of two equal ways is cheaper."""
    size = len(changed)
    products, largest_products = np.empty((2, size), np.int64)
    _survey(flow.indptr, flow.indices, flow.shares, flow.largest, changed, products, largest_products)
    rows = np.flatnonzero(products).astype(np.int32)
    # Where the flow is spread so thin that pruning might leave nothing, the cutoff is lower.
    cutoffs = np.clip(largest_products[rows], 1, max(1, int(process.pruning * ONE**2)))
    if int(products.sum()) < max(_BATCH_PRODUCTS, len(rows) * size**2 // _BLAS_SPEED_UP):
        return replace_rows(flow, rows, _sparse_steps(flow, rows, cutoffs, products[rows], process))
    return replace_rows(flow, rows, _dense_steps(flow, rows, cutoffs, process))


def _sparse_steps(flow: Flow, rows: Nodes, cutoffs: Integers, products: Integers, process: _Process) -> list[Flow]:
    def step(part: slice) -> Flow:
        room = np.minimum(products[part], len(flow.largest)).sum()
        return process.select_and_inflate(expand(flow, rows[part], cutoffs[part], room))

    least_cost = _BATCH_PRODUCTS // (MAX_BATCH_ROWS - 1) + 1  # so that no batch has too many rows
    return list(map_in_threads(step, batches(products + least_cost, _BATCH_PRODUCTS), process.threads))


def _dense_steps(flow: Flow, rows: Nodes, cutoffs: Integers, process: _Process) -> list[Flow]:
    from threadpoolctl import threadpool_limits

    matrix = np.zeros((len(flow.largest),) * 2)
    matrix[row_numbers(flow.indptr), flow.indices] = flow.shares

    def step(part: slice) -> Flow:
        return process.select_and_inflate(expand_dense(matrix, rows[part], cutoffs[part]))

    with _BLAS_LIMIT_LOCK, threadpool_limits(1, "blas"):
        return list(map_in_threads(step, batches(np.ones_like(rows), _BLAS_BATCH_ROWS), process.threads))


def _attractors(flow: Flow, keys: Keys) -> Nodes:
    """Where each node's largest flow leads. Of equal flows, which is overlap, the end with the highest key wins."""
    rows = row_numbers(flow.indptr)
    is_largest = flow.shares == flow.largest[rows]
    luck = np.where(is_largest, keys[flow.indices], 0)
    wins = is_largest & (luck == np.maximum.reduceat(luck, flow.indptr[:-1])[rows])
    ends = np.empty(len(keys), np.int32)
    ends[rows[wins]] = flow.indices[wins]
    for _ in range(32):  # each round doubles the distance covered
        if np.array_equal(ends, further := ends[ends]):
            break
        ends = further
    return ends


@kernel
def _survey(
    indptr: Offsets,
    indices: Nodes,
    shares: NDArray[np.int32],
    largest: Integers,
    changed: NDArray[np.bool_],
    products: Integers,
    largest_products: Integers,
) -> None:
    """How many products each row's expansion takes, and the largest. None, if all that it draws on is as it was."""
    for row in range(len(changed)):
        count, peak, is_stale = 0, 0, changed[row]
        for place in range(np.uint64(indptr[row]), np.uint64(indptr[row + 1])):
            middle = np.uint32(indices[place])
            count += indptr[middle + 1] - indptr[middle]
            peak = max(peak, shares[place] * largest[middle])
            is_stale |= changed[middle]
        products[row], largest_products[row] = count if is_stale else 0, peak
