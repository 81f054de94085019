"""Similarities between items that each have a bag of vectors: equations 2 to 6 of Ebadat et al. (2012)."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar, get_args

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.groups import membership
from wordkin.errors import WordkinError

Item = TypeVar("Item", bound=Hashable)
Matrix: TypeAlias = NDArray[np.float64] | sparse.csr_array
# The paper's k, for all pairs at once: from two matrices of row vectors, a row for each x and a column for each y.
Kernel: TypeAlias = Callable[[Matrix, Matrix], Any]
Similarity = Literal["cosine", "jaccard", "scalar", "power_scalar"]
Representation = Literal["BoF", "SS", "SSPK", "SM", "SMPK"]

SIMILARITIES: tuple[Similarity, ...] = get_args(Similarity)
REPRESENTATIONS: tuple[Representation, ...] = get_args(Representation)
BEST_CELL: tuple[Similarity, Representation] = ("power_scalar", "SSPK")  # in the paper

_BLOCK_ENTRIES = 2**22  # of the occurrence-by-occurrence matrix, held at one time


def bag_similarity(
    vectors: Any,
    owners: Iterable[Item],
    similarity: Similarity | Kernel = "power_scalar",
    representation: Representation = "SSPK",
    *,
    p: float = 5,
    q: float = 3,
) -> tuple[list[Item], sparse.csr_array]:
    """The distinct items, in order of first appearance, and the similarity of each to each.

    `vectors`, dense or sparse, has a row for each occurrence, and `owners` names each row's item. `BoF` adds up an
    item's vectors and compares the sums. The others compare occurrences: `SS` sums over all pairs, and `SM` sums the
    best match of each occurrence of the row's item, so it is not symmetric. `SSPK` and `SMPK` add the power `q`.

    >>> items, matrix = bag_similarity([[1, 0], [0, 2], [3, 1]], ["a", "a", "b"], "scalar", "SM")
    >>> items, matrix.toarray().tolist()
    (['a', 'b'], [[5.0, 5.0], [3.0, 10.0]])
    """
    places: dict[Item, int] = {}
    bags = np.array([places.setdefault(owner, len(places)) for owner in owners], np.int64)
    rows = _checked(vectors, len(bags))
    kernel = _kernel(similarity, p)
    if representation not in REPRESENTATIONS:
        raise WordkinError(f"the representation is {representation!r}, not one of {', '.join(REPRESENTATIONS)}")
    if not (p > 0 and q > 0):
        raise WordkinError(f"p and q must be positive, not {p} and {q}")
    if not places:
        return [], sparse.csr_array((0, 0))

    if representation == "BoF":
        rows, bags = membership(bags) @ rows, np.arange(len(places))
    in_bags = np.argsort(bags, kind="stable")
    rows, bags = rows[in_bags], bags[in_bags]
    exponent = q if representation.endswith("PK") else 1
    pool = _max_over_bags if representation.startswith("SM") else _sum_over_bags

    parts, part_bags = [], []
    for block in _blocks(rows, stays_sparse=isinstance(similarity, str)):
        values = _checked_result(kernel(rows[block], rows), (len(bags[block]), len(bags)))
        present, local = np.unique(bags[block], return_inverse=True)
        parts.append(sparse.csr_array(membership(local) @ pool(_power(values, exponent), bags)))
        part_bags.append(present)
    sums = membership(np.concatenate(part_bags)) @ sparse.vstack(parts, format="csr")
    if not np.isfinite(sums.data).all():
        raise WordkinError("some similarities are not finite numbers; if p or q is large, lower it")
    return list(places), _root(sums, exponent)


def scalar(x: Matrix, y: Matrix) -> Matrix:
    return x @ y.T


def cosine(x: Matrix, y: Matrix) -> Matrix:
    return _rescaled_scalar(x, y, lambda xy, xx, yy: np.sqrt(xx * yy))


def jaccard(x: Matrix, y: Matrix) -> Matrix:
    """For weighted vectors: x·y / (x·x + y·y − x·y)."""
    return _rescaled_scalar(x, y, lambda xy, xx, yy: xx + yy - xy)


def power_scalar(x: Matrix, y: Matrix, p: float) -> Matrix:
    """Equation 2: (Σ (xᵢ yᵢ)^p)^(1/p)."""
    return _root(scalar(_power(x, p), _power(y, p)), p)


def _sum_over_bags(values: Matrix, bags: NDArray[np.int64]) -> Matrix:
    """The inner sum of equations 3 and 5."""
    return values @ membership(bags).T


def _max_over_bags(values: Matrix, bags: NDArray[np.int64]) -> Matrix:
    """The inner maximum of equations 4 and 6. The columns of one bag are adjacent."""
    if isinstance(values, np.ndarray):
        return np.maximum.reduceat(values, _run_starts(bags), axis=1)
    sizes = np.bincount(bags)
    entries = values.tocsc().tocsr().tocoo()  # the quickest way to sort each row
    rows, columns = entries.row.astype(np.int64), bags[entries.col]
    starts = _run_starts(rows * len(sizes) + columns)
    maxima = np.maximum.reduceat(entries.data, starts)
    has_zero = np.diff(starts, append=entries.nnz) < sizes[columns[starts]]
    maxima[has_zero & (maxima < 0)] = 0
    return sparse.csr_array((maxima, (rows[starts], columns[starts])), (values.shape[0], len(sizes)))


def _rescaled_scalar(x: Matrix, y: Matrix, divisor: Callable[..., Any]) -> Matrix:
    """x·y over `divisor(x·y, x·x, y·y)`, and 0 for a zero vector."""
    xy, xx, yy = scalar(x, y), (x * x).sum(axis=1), (y * y).sum(axis=1)
    if isinstance(xy, np.ndarray):
        return np.divide(xy, divisor(xy, xx[:, None], yy), out=xy, where=xy != 0)
    xy.data /= divisor(xy.data, np.repeat(xx, np.diff(xy.indptr)), yy[xy.indices])
    return xy


def _power(values: Matrix, exponent: float) -> Matrix:
    """A negative number has no real fractional power, so there it keeps its sign."""
    if exponent == 1:
        return values
    if not isinstance(values, np.ndarray):
        return sparse.csr_array((_power(values.data, exponent), values.indices, values.indptr), values.shape)
    magnitudes = np.abs(values) ** exponent
    return magnitudes if exponent % 2 == 0 else np.copysign(magnitudes, values)


def _root(values: Matrix, degree: float) -> Matrix:
    return _power(values, 1 / degree)


def _run_starts(keys: NDArray[np.int64]) -> NDArray[np.int64]:
    return np.flatnonzero(np.diff(keys, prepend=-1))


def _blocks(rows: Matrix, stays_sparse: bool) -> Iterator[slice]:
    """Runs of rows that have a bounded number of non-zero similarities."""
    count = rows.shape[0]
    entries = np.full(count, count)
    if stays_sparse and not isinstance(rows, np.ndarray):
        pattern = (rows != 0).astype(np.int64)
        entries = np.minimum(pattern @ pattern.sum(axis=0), count)
    starts = _run_starts(np.cumsum(entries) // _BLOCK_ENTRIES).tolist()
    return map(slice, starts, [*starts[1:], count])


def _kernel(similarity: Similarity | Kernel, p: float) -> Kernel:
    if callable(similarity):
        return similarity
    kernels: list[Kernel] = [cosine, jaccard, scalar, partial(power_scalar, p=p)]
    if similarity not in SIMILARITIES:
        raise WordkinError(f"the similarity is {similarity!r}, not a function or one of {', '.join(SIMILARITIES)}")
    return kernels[SIMILARITIES.index(similarity)]


def _as_matrix(values: Any) -> Matrix:
    return sparse.csr_array(values, dtype=np.float64) if sparse.issparse(values) else np.asarray(values, np.float64)


def _checked(vectors: Any, count: int) -> Matrix:
    rows = _as_matrix(vectors)
    if rows.shape[:1] != (count,) or (count and rows.ndim != 2):
        raise WordkinError(f"{count} owners need a matrix of {count} rows, not one of shape {rows.shape}")
    if not np.isfinite(rows if isinstance(rows, np.ndarray) else rows.data).all():
        raise WordkinError("the vectors hold a value that is not a finite number")
    return rows


def _checked_result(values: Any, shape: tuple[int, int]) -> Matrix:
    if np.shape(values) != shape:
        raise WordkinError(
            f"a similarity takes two matrices of row vectors and returns a value for each pair of rows, "
            f"here of shape {shape}, not {np.shape(values)}"
        )
    return _as_matrix(values)
