"""The probability that two entities are of one class, by logistic regression on features of their two clusters."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

from wordkin.entities.groups import group_means, membership
from wordkin.entities.recommended.coarse_types import TYPES
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.recommended.mixture import Terms, mixture_terms, weighted_sum
from wordkin.entities.recommended.weights import Tier
from wordkin.entities.text.corpus import Indices

Square = NDArray[np.float32]  # a row and a column for each cluster


def affinities(evidence: Evidence, clusters: Indices, weights: Tier) -> Square:
    return np.asarray(expit(weighted_sum(pair_terms(evidence, clusters, weights.mixture), weights.affinity)))


def pair_terms(evidence: Evidence, clusters: Indices, mixture: Mapping[str, float]) -> Terms:
    types = group_means(evidence.vectors["types"] ** 2, clusters)
    divergence = np.log(jeffreys_divergence(evidence, clusters, mixture) + 0.5)
    yield "intercept", np.ones_like(divergence)
    yield "log Hellinger distance", np.log(1.01 - np.sqrt(types) @ np.sqrt(types).T)
    yield "log divergence", divergence
    # People's names differ most in looks, by origin and by length, and are least often of several classes.
    person = types[:, list(TYPES).index("person")]
    yield "both persons", np.outer(person, person)
    yield "both persons, by log divergence", np.outer(person, person) * divergence


def jeffreys_divergence(evidence: Evidence, clusters: Indices, mixture: Mapping[str, float]) -> Square:
    """How much better each of two clusters predicts its own members than the other does, added up.

    The predictions are leave-one-out, so the noise of a small cluster does not set it apart.
    """
    scores = group_means(weighted_sum(mixture_terms(evidence, membership(clusters).T.toarray()), mixture), clusters)
    loss = np.diag(scores)[:, None] - scores
    return np.asarray(np.maximum(loss + loss.T, 0))
