"""The one graph type: undirected, with positive weights and no loops, in compressed sparse rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordkin.errors import WordkinError
from wordkin.graph.hashing import Keys, name_keys
from wordkin.graph.jit import kernel

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Nodes = NDArray[np.int32]
Offsets = NDArray[np.int64]
Weights = NDArray[np.float64]

MAX_EDGES = 2**30 - 1  # both directions are numbered in 32 bits


@dataclass(frozen=True, eq=False)
class Network:
    """A graph without its names, which is all that an algorithm needs.

    Node `u` has the neighbours `indices[indptr[u]:indptr[u + 1]]`, in rising order. A place in `indices` is an *arc*:
    each edge is two arcs. `keys` are hashes of the nodes' names.
    """

    indptr: Offsets
    indices: Nodes
    weights: Weights
    keys: Keys

    def __len__(self) -> int:
        return len(self.keys)

    def degrees(self) -> Offsets:
        return np.diff(self.indptr)

    def sources(self) -> Nodes:
        """The node that each arc leaves; `indices` is the node that it enters."""
        return row_numbers(self.indptr)

    def strongest_weights(self) -> Weights:
        """Each node's largest weight, or 0."""
        strongest, has_edges = np.zeros(len(self)), self.degrees() > 0
        strongest[has_edges] = np.maximum.reduceat(self.weights, self.indptr[:-1][has_edges])
        return strongest

    def edges(self) -> tuple[Nodes, Nodes, Weights]:
        """Sources, targets and weights: each edge once, from its lower node."""
        sources = self.sources()
        upward = sources < self.indices
        return sources[upward], self.indices[upward], self.weights[upward]

    def to_matrix(self) -> "csr_array":
        from scipy.sparse import csr_array

        return csr_array((self.weights, self.indices, self.indptr), shape=(len(self), len(self)), copy=True)


@dataclass(frozen=True, eq=False)
class Graph(Network):
    """A network whose node `i` is `names[i]`."""

    names: Sequence[str]

    @classmethod
    def from_edges(
        cls, names: Sequence[str], sources: ArrayLike, targets: ArrayLike, weights: ArrayLike | None = None
    ) -> "Graph":
        """An edge given twice, in either direction, keeps its largest weight. Loops and weights of 0 are left out."""
        sources, targets = np.asarray(sources), np.asarray(targets)
        weights = np.ones(len(sources)) if weights is None else np.require(weights, np.float64, ["C", "W"])
        _check_edges(names, sources, targets, weights)
        sources, targets = np.require(sources, np.int32, ["C", "W"]), np.require(targets, np.int32, ["C", "W"])
        return cls(*_compress(len(names), sources, targets, weights), name_keys(names), names)

    @classmethod
    def from_matrix(cls, names: Sequence[str], matrix: Any) -> "Graph":
        """From a SciPy sparse or a dense square matrix. Of an edge's two directions, the larger is kept."""
        if (shape := np.shape(matrix)) != (len(names), len(names)):
            raise WordkinError(f"{len(names)} nodes need a square matrix of that size, not one of shape {shape}")
        matrix = matrix if hasattr(matrix, "tocoo") else np.asarray(matrix)
        if matrix.dtype.kind not in "biuf":
            raise WordkinError(f"a matrix of weights holds real numbers, not {matrix.dtype}")
        if hasattr(matrix, "tocoo"):
            entries = matrix.tocsr().tocoo()  # SciPy's repeated entries stand for their sum
            return cls.from_edges(names, entries.row, entries.col, entries.data)
        rows, columns = np.nonzero(matrix)
        return cls.from_edges(names, rows, columns, matrix[rows, columns])


def offsets(lengths: NDArray[Any]) -> Offsets:
    """The `indptr` of rows of these lengths."""
    indptr = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=indptr[1:])
    return indptr


def row_numbers(indptr: Offsets) -> Nodes:
    return np.repeat(np.arange(len(indptr) - 1, dtype=np.int32), np.diff(indptr))


def inverse(order: NDArray[np.intp]) -> Nodes:
    """Each node's place in `order`."""
    places = np.empty(len(order), np.int32)
    places[order] = np.arange(len(order))
    return places


def _check_edges(names: Sequence[str], sources: NDArray[Any], targets: NDArray[Any], weights: Weights) -> None:
    if not sources.shape == targets.shape == weights.shape == (len(sources),):
        raise WordkinError("sources, targets and weights must be flat and equally long")
    if len(sources) > MAX_EDGES:
        raise WordkinError(f"{len(sources):,} edges are more than the {MAX_EDGES:,} that a graph can hold")
    if len(sources) and not 0 <= min(sources.min(), targets.min()) <= max(sources.max(), targets.max()) < len(names):
        raise WordkinError(f"an edge's end is not one of the {len(names)} nodes")
    if (edge := first_bad_weight(weights)) is not None:
        ends = f"{names[sources[edge]]!r} and {names[targets[edge]]!r}"
        raise WordkinError(f"the edge between {ends} weighs {weights[edge]}; weights are finite and not negative")


def first_bad_weight(weights: Weights) -> int | None:
    allowed = (weights >= 0) & (weights < np.inf)
    return None if allowed.all() else int(allowed.argmin())


def _compress(size: int, sources: Nodes, targets: Nodes, weights: Weights) -> tuple[Offsets, Nodes, Weights]:
    """Two counting sorts, by an arc's one end and then by its other, put the arcs in order in linear time."""
    indptr = offsets(np.bincount(sources, minlength=size) + np.bincount(targets, minlength=size))
    unsorted = np.empty(indptr[-1], np.int32), np.empty(indptr[-1])
    _deal_arcs(sources, targets, weights, indptr[:-1].copy(), *unsorted)
    indices, arc_weights = np.empty(indptr[-1], np.int32), np.empty(indptr[-1])
    _transpose(indptr, *unsorted, indptr[:-1].copy(), indices, arc_weights)
    arcs = _merge_repeats(indptr, indices, arc_weights)
    return indptr, indices[:arcs], arc_weights[:arcs]


@kernel
def _deal_arcs(
    sources: Nodes, targets: Nodes, weights: Weights, ends: Offsets, indices: Nodes, arc_weights: Weights
) -> None:
    for edge in range(len(sources)):
        source, target = sources[edge], targets[edge]
        indices[ends[source]], arc_weights[ends[source]] = target, weights[edge]
        ends[source] += 1
        indices[ends[target]], arc_weights[ends[target]] = source, weights[edge]
        ends[target] += 1


@kernel
def _transpose(
    indptr: Offsets, indices: Nodes, weights: Weights, ends: Offsets, new_indices: Nodes, new_weights: Weights
) -> None:
    for node in range(len(ends)):
        for arc in range(indptr[node], indptr[node + 1]):
            place = ends[indices[arc]]
            new_indices[place], new_weights[place] = node, weights[arc]
            ends[indices[arc]] += 1


@kernel
def _merge_repeats(indptr: Offsets, indices: Nodes, weights: Weights) -> int:
    kept = start = 0
    for node in range(len(indptr) - 1):
        for arc in range(start, indptr[node + 1]):
            if kept > indptr[node] and indices[kept - 1] == indices[arc]:
                weights[kept - 1] = max(weights[kept - 1], weights[arc])
            elif indices[arc] != node and weights[arc] > 0:
                indices[kept], weights[kept] = indices[arc], weights[arc]
                kept += 1
        start = indptr[node + 1]
        indptr[node + 1] = kept
    return kept
