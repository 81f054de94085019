"""Leave-one-out EM for a mixture model: each entity is scored against each cluster as that would be without it.

The score is a weighted sum of terms, one for each view. The same terms adapt the coarse types and refine the leaves.
"""

from collections.abc import Iterator, Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax

from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.vectors import Vectors

Shares = NDArray[np.float32]  # a row for each entity, and a column for each cluster
Terms = Iterator[tuple[str, NDArray[np.float32]]]

_SMOOTHING = 2  # pseudo-counts of each feature, spread over the clusters
_SHRINKAGE = 3  # pseudo-members of each cluster, at the corpus's mean
_LEAST_LOG_SHARE = -20  # smaller shares change nothing, and are slow to compute with


def mixture_terms(evidence: Evidence, shares: Shares) -> Terms:
    for view, counts in evidence.counts.items():
        yield view, log_likelihood_ratios(counts, shares)
    for view, vectors in evidence.vectors.items():
        yield view, gaussian_log_likelihoods(vectors - vectors.mean(axis=0), shares)
    yield "lists", evidence.lists @ shares
    yield "size", np.log(_sizes_without_each(shares) + 0.1)


def weighted_sum(terms: Terms, weights: Mapping[str, float]) -> NDArray[np.float32]:
    return np.asarray(sum(weights[name] * values for name, values in terms), np.float32)


def posterior(scores: NDArray[np.float32]) -> Shares:
    return np.asarray(softmax(np.maximum(scores - scores.max(axis=1, keepdims=True), _LEAST_LOG_SHARE), axis=1))


def log_likelihood_ratios(counts: sparse.csr_array, shares: Shares) -> NDArray[np.float32]:
    """Naive Bayes, up to a constant for each entity: Σ count × log(1 + others / (smoothing × the cluster's share)).

    `others` is the feature's count among the cluster's other entities.
    """
    rows, in_clusters = np.repeat(np.arange(len(shares)), np.diff(counts.indptr)), counts.T @ shares
    totals = in_clusters.sum(axis=0) + 0.1
    others = in_clusters[counts.indices]
    others -= counts.data[:, None] * shares[rows]
    others *= totals.sum() / (_SMOOTHING * totals)
    by_entity = sparse.csr_array((counts.data, np.arange(counts.nnz), counts.indptr), (len(shares), counts.nnz))
    return np.asarray(by_entity @ np.log(np.maximum(others, 0, out=others) + 1))


def gaussian_log_likelihoods(vectors: Vectors, shares: Shares) -> NDArray[np.float32]:
    """x·m − m·m / 2, where m is the shrunken mean of the cluster's other entities."""
    sums, own = shares.T @ vectors, (vectors**2).sum(axis=1, keepdims=True)
    products, sizes = vectors @ sums.T, _sizes_without_each(shares) + _SHRINKAGE
    squares = (sums**2).sum(axis=1) - 2 * shares * products + shares**2 * own
    return np.asarray((products - shares * own) / sizes - squares / sizes**2 / 2)


def _sizes_without_each(shares: Shares) -> Shares:
    return np.asarray(np.maximum(shares.sum(axis=0) - shares, 0))
