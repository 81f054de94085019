"""Projection learning (the paper's 3.2): one matrix for each k-means cluster of hyponym vectors."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from wordkin.ontology.words.neighbours import Matrix, present, unit_rows


@dataclass(frozen=True)
class Projection:
    centres: Matrix  # cluster × dimension
    matrices: Matrix  # cluster × (dimension + 1) × dimension; the last row is the bias

    def __call__(self, hyponyms: Matrix) -> Matrix:
        """Each hyponym's guessed hypernym vector, of unit length; zeros for a hyponym with no vector."""
        clusters = np.where(present(hyponyms), _nearest_centres(hyponyms, self.centres), -1)
        projected = np.zeros_like(hyponyms)
        for cluster, matrix in enumerate(self.matrices):
            projected[clusters == cluster] = _with_bias(hyponyms[clusters == cluster]) @ matrix
        return unit_rows(projected)


def learn_projection(hyponyms: Matrix, hypernyms: Matrix, clusters: int, ridge: float, seed: int) -> Projection:
    """Row `i` of both matrices is one is-a pair. There are at most as many clusters as distinct hyponyms.

    With no pairs, every word is projected to zero.
    """
    if not len(hyponyms):
        size = hyponyms.shape[1]
        return Projection(np.zeros((1, size), np.float32), np.zeros((1, size + 1, size), np.float32))
    distinct = np.unique(hyponyms.view(f"V{hyponyms.strides[0]}"), return_index=True)[1]
    # Threads add up in an order of their own, which would change the last bits.
    with threadpool_limits(1):
        means = KMeans(min(clusters, len(distinct)), n_init=1, random_state=seed).fit(hyponyms[distinct])
        centres = means.cluster_centers_.astype(np.float32)
        members = _nearest_centres(hyponyms, centres)
        matrices = [_ridge(hyponyms[members == i], hypernyms[members == i], ridge) for i in range(len(centres))]
    return Projection(centres, np.array(matrices, np.float32))


def _ridge(hyponyms: Matrix, hypernyms: Matrix, ridge: float) -> NDArray[np.floating]:
    """The Φ that minimises Σ ‖xΦ − y‖² + ridge · ‖Φ‖², in closed form."""
    x = _with_bias(hyponyms)
    return np.linalg.solve(x.T @ x + ridge * np.eye(x.shape[1]), x.T @ hypernyms)


def _with_bias(vectors: Matrix) -> Matrix:
    return np.hstack([vectors, np.ones((len(vectors), 1), np.float32)])


def _nearest_centres(vectors: Matrix, centres: Matrix) -> NDArray[np.intp]:
    return np.asarray(np.argmax(vectors @ centres.T - (centres**2).sum(axis=1) / 2, axis=1))
