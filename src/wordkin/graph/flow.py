"""Expansion, pruning and inflation: the operators of Markov clustering, on batches of rows.

Row `u` of the flow matrix is where a walk from `u` ends (van Dongen's column). Its entries are whole numbers that sum
to about 2**24. So the matrix's square is exact, and the same whether a kernel or BLAS sums it, in whatever order.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordkin.graph.csr import Nodes, Offsets, Weights, offsets
from wordkin.graph.hashing import Keys, scramble
from wordkin.graph.jit import kernel

ONE = 2**24
_SUM_BITS = 49  # hold any entry of the square
MAX_BATCH_ROWS = 2 ** (63 - _SUM_BITS) - 1

Integers = NDArray[np.int64]


class Flow(NamedTuple):
    """`digests` are hashes of the rows, whose entries are in no particular order."""

    indptr: Offsets
    indices: Nodes
    shares: NDArray[np.int32]
    largest: Integers
    digests: Keys


class Rows(NamedTuple):
    """Rows on any scale, before inflation."""

    indptr: Offsets
    indices: Nodes
    values: Weights


def expand(flow: Flow, rows: Nodes, cutoffs: Integers, room: int) -> Rows:
    """Expansion: rows of the matrix's square, without the entries below each row's cutoff."""
    indptr, indices, values = np.zeros(len(rows) + 1, np.int64), np.empty(room, np.int32), np.empty(room)
    sums = np.zeros(len(flow.largest), np.int64)
    _expand(flow.indptr, flow.indices, flow.shares, rows, cutoffs, sums, indptr, indices, values)
    return Rows(indptr, indices[: indptr[-1]], values[: indptr[-1]])


def expand_dense(matrix: Weights, rows: Nodes, cutoffs: Integers) -> Rows:
    """The same from the flow as a dense matrix."""
    square = matrix[rows] @ matrix
    kept = square >= cutoffs[:, None]
    return Rows(offsets(kept.sum(axis=1)), np.nonzero(kept)[1].astype(np.int32), square[kept])


def select(rows: Rows, limit: int, keys: Keys) -> Rows:
    """Selection: zero, in place, all but a row's `limit` largest entries.

    Of equal ones at the cut, those of the nodes with the highest keys stay, so rows that are alike keep the same ones.
    """
    for row in np.flatnonzero(np.diff(rows.indptr) > limit):
        places = slice(rows.indptr[row], rows.indptr[row + 1])
        values = rows.values[places]
        cut = np.partition(values, -limit)[-limit]
        tied = np.flatnonzero(values == cut)
        values[values < cut] = 0
        if surplus := max(0, int(np.count_nonzero(values)) - limit):
            values[tied[np.argpartition(keys[rows.indices[places][tied]], surplus)[:surplus]]] = 0
    return rows


def inflate(rows: Rows, inflation: float, floor: float) -> Flow:
    """Inflation: raise the entries to a power and scale each row to sum to one.

    Shares up to `floor` are dropped, unless the row is so flat that they are near its largest.
    """
    count, room = len(rows.indptr) - 1, len(rows.indices)
    indptr, indices, shares = np.zeros(count + 1, np.int64), np.empty(room, np.int32), np.empty(room, np.int32)
    largest, digests = np.empty(count, np.int64), np.empty(count, np.uint64)
    _inflate(*rows, inflation, floor * ONE, indptr, indices, shares, largest, digests)
    return Flow(indptr, indices[: indptr[-1]].copy(), shares[: indptr[-1]].copy(), largest, digests)


def replace_rows(flow: Flow, rows: Nodes, parts: list[Flow]) -> Flow:
    """The flow with `rows` taken from `parts`, which hold them in order. The list is emptied."""
    targets = np.split(rows, np.cumsum([len(part.digests) for part in parts], dtype=int))
    lengths = np.diff(flow.indptr)
    for part, part_rows in zip(parts, targets, strict=False):
        lengths[part_rows] = np.diff(part.indptr)
    indices, shares = np.empty((2, lengths.sum()), np.int32)
    new = Flow(offsets(lengths), indices, shares, np.empty_like(flow.largest), np.empty_like(flow.digests))
    kept_rows = np.arange(len(lengths), dtype=np.int32)
    kept_rows[rows] = -1
    _copy_rows(flow, kept_rows, new)
    while parts:  # each is freed once it is copied
        _copy_rows(parts.pop(), targets[len(parts)], new)
    return new


@kernel
def _expand(
    indptr: Offsets,
    indices: Nodes,
    shares: NDArray[np.int32],
    rows: Nodes,
    cutoffs: Integers,
    sums: Integers,
    new_indptr: Offsets,
    ends: Nodes,
    values: Weights,
) -> None:
    """Few sums reach the cutoff, so the others are never listed or cleared: each row counts from a higher zero."""
    count = 0
    for number in range(len(rows)):
        zero = (number + 1) << _SUM_BITS
        cutoff = zero + cutoffs[number]
        for first in range(indptr[rows[number]], indptr[rows[number] + 1]):
            middle, share = indices[first], np.int64(shares[first])
            # Unsigned indices spare numba's test for negative ones.
            for second in range(np.uint64(indptr[middle]), np.uint64(indptr[middle + 1])):
                end, product = np.uint32(indices[second]), share * shares[second]
                before = max(sums[end], zero)
                sums[end] = before + product
                if np.uint64(cutoff - 1 - before) < np.uint64(product):  # before < cutoff <= before + product
                    ends[count] = end
                    count += 1
        for place in range(new_indptr[number], count):
            values[place] = sums[ends[place]] - zero
        new_indptr[number + 1] = count


@kernel
def _inflate(
    indptr: Offsets,
    ends: Nodes,
    values: Weights,
    inflation: float,
    floor: float,
    new_indptr: Offsets,
    indices: Nodes,
    shares: NDArray[np.int32],
    largest: Integers,
    digests: Keys,
) -> None:
    count = 0
    for row in range(len(largest)):
        places = range(np.uint64(indptr[row]), np.uint64(indptr[row + 1]))
        peak, total, digest = 0.0, 0, np.uint64(0)
        for place in places:
            peak = max(peak, values[place])
        for place in places:
            shares[place] = _power(values[place] / peak, inflation) * ONE + 0.5
            total += shares[place]
        scale = ONE / total
        largest[row] = int(ONE * scale + 0.5)
        smallest = min(floor, largest[row] / 64)
        for place in places:
            share = int(shares[place] * scale + 0.5)
            if share > smallest:
                indices[count], shares[count] = ends[place], share
                digest += scramble(np.uint64(ends[place] * ONE + share))
                count += 1
        new_indptr[row + 1], digests[row] = count, digest


@kernel
def _copy_rows(source: Flow, rows: Nodes, target: Flow) -> None:
    """Row `i` goes to `rows[i]`, unless that is negative."""
    for number, row in enumerate(rows):
        if row >= 0:
            target.largest[row], target.digests[row] = source.largest[number], source.digests[number]
            shift = target.indptr[row] - source.indptr[number]
            for place in range(source.indptr[number], source.indptr[number + 1]):
                target.indices[place + shift], target.shares[place + shift] = (
                    source.indices[place],
                    source.shares[place],
                )


@kernel
def _power(base: float, exponent: float) -> float:
    """`pow` takes ten times as long as these, the usual cases."""
    if exponent == 2:
        return base * base
    if exponent == 1.5:
        return base * math.sqrt(base)
    return base if exponent == 1 else math.pow(base, exponent)
