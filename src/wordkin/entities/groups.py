"""Groups given as one label an item."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def codes(labels: NDArray[Any]) -> NDArray[np.int64]:
    """The labels as 0, 1, 2…, in their sorted order."""
    return np.unique(labels, return_inverse=True)[1]


def by_size(labels: NDArray[Any]) -> NDArray[np.int64]:
    """The same clusters, numbered from 0 by falling size, then by their first members."""
    _, firsts, places, sizes = np.unique(labels, return_index=True, return_inverse=True, return_counts=True)
    return np.argsort(np.lexsort((firsts, -sizes)))[places]


def membership(groups: NDArray[np.integer]) -> sparse.csr_array:
    """A row for each group from 0 up, with a 1 in the column of each of its items."""
    return sparse.csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))


def group_means(rows: NDArray[np.floating], groups: NDArray[np.integer]) -> NDArray[np.float32]:
    members = membership(groups)
    return np.asarray(members @ rows / members.sum(axis=1)[:, None], np.float32)
