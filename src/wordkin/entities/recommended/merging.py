"""Merges clusters whose true centres are close. This, and not a count, sets how many clusters there are.

A sample's mean lies farther from the origin than the true mean, the more so for few or noisy members. Leaving out each
member's product with itself removes that bias, so one threshold serves small and large corpora.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.corpus import Indices


def merge_close(labels: Indices, points: sparse.csr_array, weights: NDArray[np.floating], threshold: float) -> Indices:
    """Join the two closest clusters, as long as their squared distance is within the threshold."""
    members = sparse.csr_array((weights.astype(float), (labels, np.arange(len(labels)))))
    sums = members @ points
    products, own = (sums @ sums.T).toarray(), members**2 @ (points**2).sum(axis=1)
    sizes, own_sizes = members.sum(axis=1), (members**2).sum(axis=1)
    groups = np.eye(len(sizes))
    while len(groups) > 1:
        distances = unbiased_distances(groups @ products @ groups.T, groups @ own, groups @ sizes, groups @ own_sizes)
        np.fill_diagonal(distances, np.inf)
        first, second = divmod(int(distances.argmin()), len(groups))
        if distances[first, second] > threshold:
            break
        groups[first] += groups[second]
        groups = np.delete(groups, second, axis=0)
    return np.asarray(groups.argmax(axis=0)[labels])


def unbiased_distances(
    products: NDArray[np.float64], own: NDArray[np.float64], sizes: NDArray[np.float64], own_sizes: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Squared distances of means, from the products of the clusters' sums and each member's part with itself."""
    squares = np.maximum((np.diag(products) - own) / np.maximum(sizes**2 - own_sizes, 1e-9), 0)
    return np.asarray(squares[:, None] + squares - 2 * products / np.outer(sizes, sizes))
