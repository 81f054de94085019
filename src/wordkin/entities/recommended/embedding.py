"""One vector for each entity, from which clustering starts and nearest names are found."""

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from wordkin.entities.recommended.design import Design
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.vectors import Vectors, nearest, principal_components, unit_rows

_LATENT_DIMENSIONS = 100
_LINK_WEIGHT = 2  # of all an entity's links together, beside 1 for itself


def embed(evidence: Evidence, design: Design) -> Vectors:
    """The weighted evidence, with each entity drawn towards those that it is linked to."""
    size, weights = len(evidence.mentions), design.starting_weights
    blocks = [weights[kind] * vectors for kind, vectors in evidence.vectors.items() if kind in weights]
    counted = [
        weights[kind] * normalize(counts @ sparse.diags_array(rarity(counts)))
        for kind, counts in evidence.counts.items()
        if kind in weights and counts.nnz
    ]
    if counted:
        left, values, _ = randomized_svd(sparse.hstack(counted).tocsr(), _LATENT_DIMENSIONS, n_iter=4, random_state=0)
        blocks.append(left * values)
    links = sum(evidence.links.values(), sparse.csr_array((size, size)))
    links = sparse.diags_array(_LINK_WEIGHT / np.maximum(links.sum(axis=1), 1)) @ links
    vectors = _smoothed(np.hstack(blocks or [np.zeros((size, 1))]), links, steps=3)
    return np.asarray(vectors - vectors.mean(axis=0))


def starting_points(vectors: Vectors, design: Design) -> Vectors:
    """The vectors' main directions, averaged over near neighbours."""
    points = unit_rows(principal_components(vectors, design.dimensions))
    places, cosines = nearest(points, design.neighbours)
    if not places.size:
        return points
    rows = np.repeat(np.arange(len(points)), places.shape[1])
    neighbours = sparse.csr_array((cosines.ravel().clip(0), (rows, places.ravel())), (len(points),) * 2)
    return unit_rows(_smoothed(points, normalize(neighbours, "l1"), steps=2))


def rarity(counts: sparse.csr_array) -> Vectors:
    """The square root of each feature's inverse document frequency."""
    return np.asarray(np.log(counts.shape[0] / np.bincount(counts.indices, minlength=counts.shape[1])) ** 0.5)


def _smoothed(vectors: Vectors, links: sparse.csr_array, steps: int) -> Vectors:
    smoothed = vectors
    for _ in range(steps):
        smoothed = (vectors + links @ smoothed) / (1 + links.sum(axis=1)[:, None])
    return smoothed.astype(np.float32)
