"""Parts of a sparse product, without the whole of it."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.graph.jit import kernel
from wordkin.ontology.incidence import best_columns, inverse, scaled

Indices = NDArray[np.int32]
Values = NDArray[np.float32]

_ROWS_A_BLOCK = 4096
_MOST_ROWS_A_COLUMN = 60


def row_products(left: sparse.csr_array, right: sparse.csr_array, first: Indices, second: Indices) -> Values:
    """`left[first[i]] · right[second[i]]` for each `i`. It is fastest when equal `first` are adjacent."""
    products = np.zeros(len(first), np.float32)
    _row_products(
        *kernel_arrays(left), *kernel_arrays(right), first, second, np.zeros(left.shape[1], np.float32), products
    )
    return products


def cells(matrix: sparse.csr_array, rows: Indices, columns: Indices) -> Values:
    """`matrix[rows[i], columns[i]]` for each `i`."""
    if (np.diff(rows) < 0).any():
        order = np.argsort(rows, kind="stable")
        values = np.empty(len(rows), np.float32)
        values[order] = cells(matrix, rows[order], columns[order])
        return values
    return row_products(matrix, sparse.eye_array(matrix.shape[1], format="csr"), rows, columns)


def best_products(left: sparse.csr_array, right: sparse.csr_array, count: int) -> sparse.csr_array:
    """The `count` largest values in each row of `left @ right`."""
    starts = range(0, max(1, left.shape[0]), _ROWS_A_BLOCK)
    return sparse.vstack([best_columns(left[start : start + _ROWS_A_BLOCK] @ right, count) for start in starts], "csr")


def unit_length(matrix: sparse.csr_array) -> sparse.csr_array:
    return scaled(matrix, rows=inverse(np.sqrt((matrix * matrix).sum(axis=1))))


def unit_sum(matrix: sparse.csr_array) -> sparse.csr_array:
    return scaled(matrix, rows=inverse(matrix.sum(axis=1)))


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    """Rows of unit length, in which a column weighs less the more rows have it."""
    present = counts.sign()
    return unit_length(scaled(present, columns=np.log((counts.shape[0] + 1) / (present.sum(axis=0) + 0.5))))


def most_alike(rows: sparse.csr_array, count: int) -> sparse.csr_array:
    """Each row's `count` closest rows, itself among them, judged by the columns that few rows have."""
    rare = rare_columns(rows, _MOST_ROWS_A_COLUMN)
    return best_products(rare, rare.T.tocsr(), count)


def rare_columns(matrix: sparse.csr_array, most_rows: int) -> sparse.csr_array:
    """Without the commoner columns, which would make a product of all rows with all rows dense."""
    kept = scaled(matrix, columns=matrix.sign().sum(axis=0) <= most_rows)
    kept.eliminate_zeros()
    return kept


def kernel_arrays(matrix: sparse.csr_array) -> tuple[NDArray[np.int64], Indices, Values]:
    return matrix.indptr.astype(np.int64), np.asarray(matrix.indices, np.int32), np.asarray(matrix.data, np.float32)


@kernel
def _row_products(
    left_ends: NDArray[np.int64],
    left_columns: Indices,
    left_values: Values,
    right_ends: NDArray[np.int64],
    right_columns: Indices,
    right_values: Values,
    first: Indices,
    second: Indices,
    dense: Values,
    products: Values,
) -> None:
    for pair in range(len(first)):
        row = first[pair]
        if pair == 0 or first[pair - 1] != row:
            for place in range(left_ends[row], left_ends[row + 1]):
                dense[left_columns[place]] = left_values[place]
        for place in range(right_ends[second[pair]], right_ends[second[pair] + 1]):
            products[pair] += dense[right_columns[place]] * right_values[place]
        if pair == len(first) - 1 or first[pair + 1] != row:
            for place in range(left_ends[row], left_ends[row + 1]):
                dense[left_columns[place]] = 0
