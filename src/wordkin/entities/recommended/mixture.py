"""Reassigns entities among clusters by a mixture model.

An entity is judged against each cluster as it would be without it, so no cluster lives on its own echo: those that
predict nothing drain away, and an entity with little evidence goes to a large one.
"""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax

from wordkin.entities.groups import codes, membership
from wordkin.entities.recommended.design import Design, Pass
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import Vectors

Shares = NDArray[np.float32]  # a row for each entity, and a column for each cluster

_INERTIA = 0.2  # keeps two linked entities from swapping clusters for ever
_LEAST_LOG_SHARE = -30  # smaller shares change nothing, and are slow to compute with


def reassign(labels: Indices, evidence: Evidence, design: Design, run: Pass) -> Indices:
    shares: Shares = membership(labels).T.toarray()
    for temperature in np.geomspace(run.temperature, 1, run.rounds, dtype=np.float32):
        fit = _fit(shares, evidence, design, run) / temperature
        fit = np.maximum(fit - fit.max(axis=1, keepdims=True), _LEAST_LOG_SHARE)
        shares = _INERTIA * shares + (1 - _INERTIA) * softmax(fit, axis=1)
        sizes = shares.sum(axis=0)
        shares = shares[:, sizes >= min(1, sizes.max())]
    return codes(shares.argmax(axis=1))


def _fit(shares: Shares, evidence: Evidence, design: Design, run: Pass) -> Shares:
    """The log-probability of each entity in each cluster, up to a constant for each entity."""
    fit: Shares = run.size_weight * np.log(_sizes_without_each(shares) + 1e-3)
    for kind, weight in design.fitting_weights.items():
        if kind in evidence.counts:
            fit += weight * multinomial_fit(evidence.counts[kind], shares, design.background)
        elif kind in evidence.vectors:
            fit += weight * gaussian_fit(evidence.vectors[kind], shares, design.shrinkage)
        else:
            fit += weight * run.link_weight * (evidence.links[kind] @ shares)
    return fit


def multinomial_fit(counts: sparse.csr_array, shares: Shares, background: float) -> Shares:
    """Σ count × log P(feature | the cluster's other entities), smoothed towards the whole corpus."""
    rows, features = np.repeat(np.arange(len(shares)), np.diff(counts.indptr)), counts.indices
    in_clusters, own_totals = counts.T @ shares, counts.sum(axis=1)[:, None]
    totals, overall = in_clusters.sum(axis=0), counts.sum(axis=0) / max(counts.sum(), 1)
    smoothing = background * (totals + 1)
    others = np.maximum(in_clusters[features] - counts.data[:, None] * shares[rows], 0)
    by_entity = sparse.csr_array((counts.data, np.arange(counts.nnz), counts.indptr), (len(shares), counts.nnz))
    numerators = by_entity @ np.log(others + overall[features, None] * smoothing)
    return np.asarray(numerators - own_totals * np.log(np.maximum(totals - own_totals * shares, 0) + smoothing))


def gaussian_fit(vectors: Vectors, shares: Shares, shrinkage: float) -> Shares:
    """x·m − m·m / 2, where m is the mean of the cluster's other entities and of `shrinkage` more at the origin."""
    sums, own = shares.T @ vectors, (vectors**2).sum(axis=1, keepdims=True)
    products, sizes = vectors @ sums.T, _sizes_without_each(shares) + shrinkage
    squares = (sums**2).sum(axis=1) - 2 * shares * products + shares**2 * own
    return np.asarray((products - shares * own) / sizes - squares / sizes**2 / 2)


def _sizes_without_each(shares: Shares) -> Shares:
    return np.asarray(np.maximum(shares.sum(axis=0) - shares, 0))
