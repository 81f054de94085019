"""Markov clustering (van Dongen 2000): expand and inflate a random walk's flow until it stands still.

Row `u` of the flow matrix is where a walk from `u` ends (van Dongen's column). Its entries are whole numbers that
sum to about 2**24, so expansion is exact in double precision, in any order of the terms.
"""

import warnings
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Labels, renumbered
from wordkin.graph.csr import Network, Nodes, Offsets, Weights, offsets, row_numbers
from wordkin.graph.hashing import Keys
from wordkin.graph.jit import kernel
from wordkin.graph.threads import batches, map_in_threads

MAX_ITERATIONS = 1000
_ONE = 2.0**24
_BATCH_PRODUCTS = 2**22


class Flow(NamedTuple):
    indptr: Offsets
    indices: Nodes
    shares: NDArray[np.float32]


def mcl(graph: Network, *, inflation: float = 2.0, pruning: float = 1e-4, threads: int = 1) -> Labels:
    """Each node's cluster. A larger `inflation` gives smaller clusters; flow below `pruning` is dropped."""
    if not 1 < inflation < np.inf:
        raise WordkinError(f"inflation must be a number above 1, not {inflation}")
    if not 0 <= pruning < 1:
        raise WordkinError(f"pruning must be at least 0 and below 1, not {pruning}")
    if not len(graph):
        return np.empty(0, np.int32)
    flow = _first_flow(graph, float(pruning))
    changed = np.ones(len(graph), bool)
    for _ in range(MAX_ITERATIONS):
        flow, changed = _iterate(flow, changed, float(inflation), float(pruning), threads)
        if not changed.any():
            break
    else:
        warnings.warn(f"MCL has not converged in {MAX_ITERATIONS} iterations; raise the inflation", stacklevel=2)
    return renumbered(_attractors(flow, graph.keys))


def _first_flow(graph: Network, pruning: float) -> Flow:
    size = len(graph.indices) + len(graph)
    flow = Flow(np.zeros(len(graph) + 1, np.int64), np.empty(size, np.int32), np.empty(size, np.float32))
    scratch = np.empty(len(graph) + 1, np.int32), np.empty(len(graph) + 1)
    _add_loops(graph.indptr, graph.indices, graph.weights, pruning, *scratch, flow)
    return Flow(flow.indptr, flow.indices[: flow.indptr[-1]], flow.shares[: flow.indptr[-1]])


def _iterate(
    flow: Flow, changed: NDArray[np.bool_], inflation: float, pruning: float, threads: int
) -> tuple[Flow, NDArray[np.bool_]]:
    products = np.empty(len(changed), np.int64)
    _count_products(flow, changed, products)
    costs = np.maximum(products, np.diff(flow.indptr))
    step = partial(_step_rows, flow, products, costs, inflation, pruning)
    parts = map_in_threads(step, batches(costs, _BATCH_PRODUCTS), threads)
    lengths, indices, shares, changed = map(np.concatenate, zip(*parts, strict=True))
    return Flow(offsets(lengths), indices, shares), changed


def _step_rows(
    flow: Flow, products: Offsets, costs: Offsets, inflation: float, pruning: float, rows: slice
) -> tuple[Offsets, Nodes, NDArray[np.float32], NDArray[np.bool_]]:
    size, count = len(products), rows.stop - rows.start
    room = np.minimum(costs[rows], size).sum()
    new = Flow(np.zeros(count + 1, np.int64), np.empty(room, np.int32), np.empty(room, np.float32))
    changed = np.zeros(count, bool)
    scratch = np.zeros(size), np.empty(size + 1, np.int32), np.empty(size + 1)
    _step(flow, rows.start, products, inflation, pruning, *scratch, new, changed)
    return np.diff(new.indptr), new.indices[: new.indptr[-1]].copy(), new.shares[: new.indptr[-1]].copy(), changed


def _attractors(flow: Flow, keys: Keys) -> Nodes:
    """Where each node's largest flow leads. Of equal flows, which is overlap, the end with the highest key wins."""
    rows, starts = row_numbers(flow.indptr), flow.indptr[:-1]
    is_largest = flow.shares == np.maximum.reduceat(flow.shares, starts)[rows]
    luck = np.where(is_largest, keys[flow.indices], 0)
    wins = is_largest & (luck == np.maximum.reduceat(luck, starts)[rows])
    ends = np.empty(len(keys), np.int32)
    ends[rows[wins]] = flow.indices[wins]
    for _ in range(32):
        if np.array_equal(ends, further := ends[ends]):
            break
        ends = further
    return ends


@kernel
def _add_loops(
    indptr: Offsets, indices: Nodes, weights: Weights, pruning: float, ends: Nodes, values: Weights, flow: Flow
) -> None:
    """A node's loop weighs as much as its strongest edge."""
    for node in range(len(indptr) - 1):
        degree, strongest = indptr[node + 1] - indptr[node], 0.0
        for place in range(degree):
            ends[place], values[place] = indices[indptr[node] + place], weights[indptr[node] + place]
            strongest = max(strongest, values[place])
        ends[degree], values[degree] = node, strongest if degree else 1.0
        floor = pruning if degree * pruning > 1 else 0.0
        start = flow.indptr[node]
        stop = _inflate(ends, values, degree + 1, 1.0, floor, flow, start)
        if stop == start:
            flow.indices[start], flow.shares[start] = node, 1
            stop += 1
        flow.indptr[node + 1] = stop


@kernel
def _count_products(flow: Flow, changed: NDArray[np.bool_], products: Offsets) -> None:
    """The multiplications that expanding each row takes: 0 if it and the rows that it draws on are as they were."""
    indptr, indices, _ = flow
    for row in range(len(changed)):
        count, is_stale = 0, changed[row]
        for place in range(indptr[row], indptr[row + 1]):
            count += indptr[indices[place] + 1] - indptr[indices[place]]
            is_stale |= changed[indices[place]]
        products[row] = count if is_stale else 0


@kernel
def _step(
    flow: Flow,
    first_row: int,
    products: Offsets,
    inflation: float,
    pruning: float,
    sums: Weights,
    ends: Nodes,
    values: Weights,
    new: Flow,
    changed: NDArray[np.bool_],
) -> None:
    for number in range(len(changed)):
        row, start = first_row + number, new.indptr[number]
        old_start, old_length = flow.indptr[row], flow.indptr[row + 1] - flow.indptr[row]
        if products[row] == 0:
            for place in range(old_length):
                new.indices[start + place] = flow.indices[old_start + place]
                new.shares[start + place] = flow.shares[old_start + place]
            new.indptr[number + 1] = start + old_length
            continue
        count = _expand(flow, row, sums, ends)
        count = _prune(sums, ends, values, count, pruning)
        stop = new.indptr[number + 1] = _inflate(ends, values, count, inflation, 0.0, new, start)
        for place in range(old_start, old_start + old_length):
            sums[flow.indices[place]] = flow.shares[place]
        changed[number] = stop - start != old_length
        for place in range(start, stop):
            changed[number] |= sums[new.indices[place]] != new.shares[place]
        for place in range(old_start, old_start + old_length):
            sums[flow.indices[place]] = 0


@kernel
def _expand(flow: Flow, row: int, sums: Weights, ends: Nodes) -> int:
    """Expansion: a row of the matrix's square, in `sums`. Its non-zero places are listed in `ends` and counted."""
    indptr, indices, shares = flow
    count = 0
    for first in range(indptr[row], indptr[row + 1]):
        middle, share = indices[first], np.float64(shares[first])
        for second in range(np.uint64(indptr[middle]), np.uint64(indptr[middle + 1])):
            end = np.uint32(indices[second])
            ends[np.uint64(count)] = end
            count += sums[end] == 0
            sums[end] += share * shares[second]
    return count


@kernel
def _prune(sums: Weights, ends: Nodes, values: Weights, count: int, pruning: float) -> int:
    """Move the entries that are large enough from `sums`, which is left clean, to `values`."""
    largest = 0.0
    for place in range(count):
        values[place], sums[ends[place]] = sums[ends[place]], 0
        largest = max(largest, values[place])
    cutoff, kept = min(pruning * _ONE**2, largest / 2), 0
    for place in range(count):
        ends[kept], values[kept] = ends[place], values[place]
        kept += values[place] >= cutoff
    return kept


@kernel
def _inflate(ends: Nodes, values: Weights, count: int, inflation: float, floor: float, flow: Flow, start: int) -> int:
    """Inflation: raise a row to a power, scale it to sum to one, and store it from `start`. Returns where it stops."""
    largest = total = 0.0
    for place in range(count):
        largest = max(largest, values[place])
    for place in range(count):
        values[place] = np.rint((values[place] / largest) ** inflation * _ONE)
        total += values[place]
    for place in range(count):
        share = np.rint(values[place] * _ONE / total)
        if share > floor * _ONE:
            flow.indices[start], flow.shares[start] = ends[place], share
            start += 1
    return start
