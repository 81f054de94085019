"""Groups given as one label an item."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def codes(labels: NDArray[Any]) -> NDArray[np.int64]:
    """The labels as 0, 1, 2…, in their sorted order."""
    return np.unique(labels, return_inverse=True)[1]


def membership(groups: NDArray[np.integer]) -> sparse.csr_array:
    """A row for each group from 0 up, with a 1 in the column of each of its items."""
    return sparse.csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))


def merge_closest(
    count: int, distances: Callable[[NDArray[np.float64]], NDArray[np.float64]], threshold: float
) -> NDArray[np.int64]:
    """Each item's group, after joining the two closest groups for as long as they are within the threshold.

    `distances` takes the groups as the rows of a dense membership matrix.
    """
    groups = np.eye(count)
    while len(groups) > 1:
        between = distances(groups)
        np.fill_diagonal(between, np.inf)
        first, second = divmod(int(between.argmin()), len(groups))
        if between[first, second] > threshold:
            break
        groups[first] += groups[second]
        groups = np.delete(groups, second, axis=0)
    return np.asarray(groups.argmax(axis=0))
