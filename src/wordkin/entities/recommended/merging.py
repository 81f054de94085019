"""Merges clusters whose true centres are close. This, and not a count, sets how many clusters there are.

The mean of a few noisy members lies far from the true centre. Leaving out each member's product with itself removes
that bias from the distances, so one threshold serves small and large corpora.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.groups import membership, merge_closest
from wordkin.entities.recommended.design import Design
from wordkin.entities.recommended.embedding import rarity
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.text.corpus import Indices

Array = NDArray[np.float64]

_MOST_MENTIONS = 4  # an entity weighs the square root of its mentions, up to this many
# Clusters far from the corpus's centre may be farther apart: this is between a distance (0) and an angle (1).
_ANGLE_SHARE, _USUAL_SQUARES, _LEAST_SQUARES = 0.3, 0.3, 0.02
_OVERLAP_DAMPING = 0.2


class Sums(NamedTuple):
    """All that the distances need of some clusters, whose members x have the weights w."""

    products: Array  # of each two clusters' Σ w x
    own_products: Array  # Σ w² x·x
    sizes: Array  # Σ w
    own_sizes: Array  # Σ w²


def merge_close(labels: Indices, evidence: Evidence, design: Design) -> Indices:
    def distances(sums: Sums) -> Array:
        distance, squares = unbiased_distances(sums)
        return np.asarray(distance / ((squares + _LEAST_SQUARES) / _USUAL_SQUARES) ** _ANGLE_SHARE)

    sums = cluster_sums(labels, _points(evidence, design.merging_weights), _weights(evidence))
    return _merged(sums, distances, design.merging_distance)[labels]


def merge_same_phrases(labels: Indices, evidence: Evidence, design: Design) -> Indices:
    """Formulaic text tells even forwards from defenders, or one first name from another, but both share its phrases.

    The overlap is Dice's coefficient of two clusters' distributions of phrases, damped so that free prose has little.
    """

    def distances(sums: Sums) -> Array:
        distance, squares = unbiased_distances(sums)
        return np.asarray(1 - (squares - distance) / (squares + _OVERLAP_DAMPING))

    sums = cluster_sums(labels, _points(evidence, {"phrases": 1}), _weights(evidence), from_mean=False)
    return _merged(sums, distances, 1 - design.phrase_overlap)[labels]


def cluster_sums(
    labels: Indices, blocks: list[sparse.csr_array | Array], weights: Array, from_mean: bool = True
) -> Sums:
    """The points are the rows of `blocks` side by side, taken from their weighted mean or else from the origin."""
    members = membership(labels) * weights
    sizes, products, squares = members.sum(axis=1), 0, 0
    for block in blocks:
        centre, sums = from_mean * weights @ block / weights.sum(), members @ block
        centred = (sums.toarray() if sparse.issparse(sums) else sums) - np.outer(sizes, centre)
        products += centred @ centred.T
        squares += (block * block).sum(axis=1) - 2 * (block @ centre) + centre @ centre
    return Sums(np.asarray(products), members**2 @ squares, sizes, (members**2).sum(axis=1))


def unbiased_distances(sums: Sums) -> tuple[Array, Array]:
    """For each two clusters: the squared distance of their true centres, and those centres' squared lengths added."""
    distinct_pairs = np.maximum(sums.sizes**2 - sums.own_sizes, 1e-3)
    square = np.maximum((np.diag(sums.products) - sums.own_products) / distinct_pairs, 0)
    squares = square[:, None] + square
    return squares - 2 * sums.products / np.outer(sums.sizes, sums.sizes), squares


def _merged(sums: Sums, distances: Callable[[Sums], Array], threshold: float) -> Indices:
    def between(groups: Array) -> Array:
        return distances(Sums(groups @ sums.products @ groups.T, *(groups @ part for part in sums[1:])))

    return merge_closest(len(sums.sizes), between, threshold)


def _weights(evidence: Evidence) -> Array:
    return np.asarray(np.minimum(evidence.mentions, _MOST_MENTIONS) ** 0.5)


def _points(evidence: Evidence, kinds: Mapping[str, float]) -> list[sparse.csr_array | Array]:
    """Counts become distributions, scaled so that a single observation has about length 1."""
    blocks = []
    for kind, weight in kinds.items():
        if (block := evidence.vectors.get(kind)) is None:
            counts = evidence.counts[kind]
            distributions = sparse.diags_array(1 / np.maximum(counts.sum(axis=1), 1)) @ counts
            scale = rarity(counts)
            block = distributions @ sparse.diags_array(scale / max((distributions @ scale**2).mean(), 1e-9) ** 0.5)
        blocks.append(block * (weight / sum(kinds.values())) ** 0.5)
    return blocks
