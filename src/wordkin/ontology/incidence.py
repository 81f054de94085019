"""Tables of words as sparse matrices, so that counting shared words is one product."""

import numpy as np
import polars as pl
from numpy.typing import ArrayLike, NDArray
from scipy import sparse


def places(words: pl.Series, vocabulary: pl.Series) -> NDArray[np.int32]:
    """Each word's place in a vocabulary of distinct words, or -1."""
    known = pl.DataFrame({"word": vocabulary, "place": np.arange(len(vocabulary), dtype=np.int32)})
    found = words.to_frame("word").join(known, on="word", how="left", maintain_order="left")
    return found["place"].fill_null(-1).to_numpy(writable=True)


def incidence(
    rows: NDArray[np.integer], columns: NDArray[np.integer], shape: tuple[int, int], values: ArrayLike = 1
) -> sparse.csr_array:
    """A matrix with `values` at the given places, added up where they repeat; places of -1 are left out."""
    known = (rows >= 0) & (columns >= 0)
    data = np.broadcast_to(np.asarray(values, np.float32), rows.shape)
    return sparse.csr_array((data[known], (rows[known].astype(np.int32), columns[known].astype(np.int32))), shape)


def membership(groups: pl.Series, words: pl.Series, vocabulary: pl.Series) -> sparse.csr_array:
    """Group × word, 1 where the group has the word. Groups are numbered from 0."""
    numbers = groups.to_numpy()
    return incidence(numbers, places(words, vocabulary), (int(numbers.max(initial=-1)) + 1, len(vocabulary))).sign()


def with_singletons(groups: sparse.csr_array) -> sparse.csr_array:
    """The groups, and one more for each word that is in none."""
    alone = sparse.eye_array(groups.shape[1], dtype=np.float32, format="csr")[groups.sum(axis=0) == 0]
    return sparse.vstack([groups, alone], format="csr")


def bag_matrix(rows: ArrayLike, items: pl.Series, row_count: int) -> sparse.csr_array:
    """Row × distinct item: how often the row has the item."""
    columns = items.rank("dense").to_numpy().astype(np.int32) - 1
    return incidence(np.asarray(rows), columns, (row_count, int(columns.max(initial=-1)) + 1))


def scaled(matrix: sparse.csr_array, rows: ArrayLike = 1, columns: ArrayLike = 1) -> sparse.csr_array:
    """The matrix with each row and each column multiplied by its factor."""
    result = matrix.astype(np.float32)
    result.data *= np.repeat(np.broadcast_to(rows, matrix.shape[0]), np.diff(matrix.indptr))
    result.data *= np.broadcast_to(columns, matrix.shape[1])[matrix.indices]
    return result


def without_diagonal(matrix: sparse.csr_array) -> sparse.csr_array:
    return sparse.triu(matrix, k=1, format="csr") + sparse.tril(matrix, k=-1, format="csr")


def symmetric(matrix: sparse.csr_array) -> sparse.csr_array:
    return matrix.maximum(matrix.T).tocsr()


def filled_cells(matrix: sparse.csr_array) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float32]]:
    """Rows, columns and values, row by row."""
    cells = matrix.sorted_indices().tocoo()
    return cells.row.astype(np.int32), cells.col.astype(np.int32), cells.data


def pair_matrix(pairs: pl.DataFrame, words: pl.Series, values: ArrayLike = 1) -> sparse.csr_array:
    """Word × word, from a table whose first two columns are words."""
    rows, columns = (places(pairs.to_series(column), words) for column in range(2))
    return incidence(rows, columns, (len(words), len(words)), values)


def inverse(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """1 / value, and 0 for 0."""
    return np.asarray(np.divide(1, values, out=np.zeros(values.shape), where=values != 0))


def best_columns(matrix: sparse.csr_array, count: int = 1) -> sparse.csr_array:
    """Only each row's `count` largest values. Ties go to the earlier column."""
    matrix = matrix.sorted_indices()
    rows = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    order = np.lexsort((-matrix.data, rows))
    kept = order[np.arange(len(rows)) - matrix.indptr[rows] < count]
    return incidence(rows[kept], matrix.indices[kept], matrix.shape, matrix.data[kept])
