"""Exact nearest neighbours by dot product, a block at a time, so that memory stays bounded."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.graph.jit import kernel
from wordkin.ontology.incidence import incidence
from wordkin.progress import progress

Matrix = NDArray[np.float32]

# A block of products of this shape stays in the processor's cache until it has been searched.
_QUERIES_A_BLOCK, _TARGETS_A_BLOCK = 1024, 1024


def present(vectors: Matrix) -> NDArray[np.bool_]:
    """Which rows are vectors; a word that has none has zeros."""
    return np.asarray(vectors.any(axis=1))


def unit_rows(matrix: NDArray[np.floating]) -> Matrix:
    """Rows of length 1; a zero row stays zero."""
    lengths = np.linalg.norm(matrix, axis=1, keepdims=True)
    return np.asarray(matrix / np.where(lengths > 0, lengths, 1), np.float32)


def nearest(
    queries: Matrix, targets: Matrix, count: int, itself: NDArray[np.integer] | None = None
) -> tuple[NDArray[np.int32], Matrix]:
    """For each query, the best `count` targets and their products, best first; fewer if there are fewer.

    `itself` names for each query a target that it may not have, or -1. Ties go to the earlier target.
    """
    barred = np.full(len(queries), -1, np.int32) if itself is None else itself.astype(np.int32)
    count = max(0, min(count, len(targets) - int((barred >= 0).any())))
    found = np.zeros((len(queries), count), np.int32)
    products = np.full((len(queries), count), -np.inf, np.float32)
    for first in progress(range(0, len(queries) if count else 0, _QUERIES_A_BLOCK), "nearest neighbours"):
        rows = slice(first, first + _QUERIES_A_BLOCK)
        for offset in range(0, len(targets), _TARGETS_A_BLOCK):
            block = queries[rows] @ targets[offset : offset + _TARGETS_A_BLOCK].T
            _keep_best(block, block.max(axis=1), offset, barred[rows], found[rows], products[rows])
    return found, products


def nearest_words(
    queries: Matrix, vectors: Matrix, count: int, among: NDArray[np.bool_] | None = None
) -> sparse.csr_array:
    """Word × word: for each word with a query, its products with the nearest other words `among` those allowed.

    Both matrices have a row a word, which is zero for a word that has no vector.
    """
    askers = np.flatnonzero(present(queries))
    targets = np.flatnonzero(present(vectors) & (True if among is None else among))
    target_places = np.full(len(vectors), -1)
    target_places[targets] = np.arange(len(targets))
    found, products = nearest(queries[askers], vectors[targets], count, target_places[askers])
    return incidence(askers.repeat(found.shape[1]), targets[found.ravel()], (len(vectors),) * 2, products.ravel())


@kernel
def _keep_best(
    block: Matrix, maxima: Matrix, offset: int, barred: NDArray[np.int32], found: NDArray[np.int32], products: Matrix
) -> None:
    last = found.shape[1] - 1
    for row in range(len(block)):
        worst = products[row, last]
        if maxima[row] <= worst:
            continue
        for column in range(block.shape[1]):
            product = block[row, column]
            if product > worst and offset + column != barred[row]:
                place = last
                while place > 0 and products[row, place - 1] < product:
                    products[row, place], found[row, place] = products[row, place - 1], found[row, place - 1]
                    place -= 1
                products[row, place], found[row, place] = product, offset + column
                worst = products[row, last]


def paired_products(
    vectors: Matrix, first: NDArray[np.integer], second: NDArray[np.integer], others: Matrix | None = None
) -> Matrix:
    """The dot product of `vectors[first[i]]` and `others[second[i]]` for each `i`; `others` are `vectors` if None."""
    others = vectors if others is None else others
    products = np.empty(len(first), np.float32)
    for start in range(0, len(first), _QUERIES_A_BLOCK):
        rows = slice(start, start + _QUERIES_A_BLOCK)
        products[rows] = np.einsum("ij,ij->i", vectors[first[rows]], others[second[rows]])
    return products
