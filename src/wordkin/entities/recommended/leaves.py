"""Small, pure clusters of entities: k-means on an embedding of all views, refined by the mixture model."""

from collections.abc import Mapping

import numpy as np
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from wordkin.entities.groups import codes, membership
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.recommended.mixture import mixture_terms, posterior, weighted_sum
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import Vectors, k_means, unit_rows

MOST_LEAVES = 80
_DIMENSIONS = 24  # of the counted views together
_ROUNDS = 8
_INERTIA = 0.2  # keeps two linked entities from swapping clusters for ever


def leaf_count(entities: int) -> int:
    return min(MOST_LEAVES, int(2 * entities**0.5))


def embed(evidence: Evidence, weights: Mapping[str, float]) -> Vectors:
    """Latent semantic analysis of the counted views, beside the dense ones, and averaged along the lists."""
    blocks = [vectors - vectors.mean(axis=0) for vectors in evidence.vectors.values()]
    counted = sparse.hstack([rows * max(weights[view], 0) ** 0.5 for view, rows in evidence.tf_idf.items()], "csr")
    if counted.nnz:
        left, values, _ = randomized_svd(counted, _DIMENSIONS, n_iter=3, random_state=0)
        blocks.append(unit_rows((left - left.mean(axis=0)) * values))
    own, lists = np.hstack(blocks), normalize(evidence.lists, "l1")
    return unit_rows(own + lists @ (own + lists @ own / 2) / 2)


def with_profiles(points: Vectors, leaves: Indices, evidence: Evidence, weights: Mapping[str, float]) -> Vectors:
    """The points beside how well each entity fits each leaf, which pools the evidence of the leaves' members."""
    scores = weighted_sum(mixture_terms(evidence, membership(leaves).T.toarray()), {**weights, "size": 0})
    return unit_rows(np.hstack([points / 2, unit_rows(scores - scores.mean(axis=1, keepdims=True))]))


def fine_clusters(points: Vectors, evidence: Evidence, weights: Mapping[str, float], seed: int) -> Indices:
    shares = membership(k_means(points, leaf_count(len(points)), seed)).T.toarray()
    for _ in range(_ROUNDS):
        scores = weighted_sum(mixture_terms(evidence, shares), weights)
        shares = _INERTIA * shares + (1 - _INERTIA) * posterior(scores)
    return codes(shares.argmax(axis=1))
