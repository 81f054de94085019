"""Fits what is transferred to a new corpus: the classifiers of coarse types, and the encoder's discriminants."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from sklearn.linear_model import LogisticRegression, SGDClassifier

from wordkin.entities.groups import codes, group_means
from wordkin.entities.recommended.coarse_types import TYPES
from wordkin.entities.recommended.transfer import text_features
from wordkin.entities.recommended.weights import Linear, Transfer
from wordkin.entities.training.corpora import Labelled
from wordkin.entities.vectors import Vectors, unit_rows

_DISCRIMINANTS = 32
_DESCRIPTOR_SCALE = 0.05  # their deviation, beside hashed features whose rows have about length 1
_TEXT_PENALTY, _ENCODER_PENALTY = 1e-4, 100
_UNSEEN_LOGIT = -10


def corpus_weights(corpora: Sequence[Labelled]) -> list[float]:
    """Sisters count for less, so that no family outweighs the rest."""
    sisters = Counter(family for family, _ in {(labelled.family, labelled.name) for labelled in corpora})
    return [sisters[labelled.family] ** -0.5 for labelled in corpora]


@cache
def fit_transfer(corpora: tuple[Labelled, ...], without_half: int | None = None) -> Transfer:
    descriptors = np.vstack([labelled.observed.descriptors for labelled in corpora])
    scale = _DESCRIPTOR_SCALE / (descriptors.std(axis=0) + 0.1)
    standardise = Linear(np.diag(scale), -descriptors.mean(axis=0) * scale)
    features = sparse.vstack([text_features(labelled.observed, standardise) for labelled in corpora], "csr")
    features.indices, features.indptr = sparse.safely_cast_index_arrays(features)
    classifier = SGDClassifier("log_loss", alpha=_TEXT_PENALTY, max_iter=4, tol=None, average=True, random_state=0)
    text_types = _fit_types(classifier, features, corpora, without_half)

    encoded = np.vstack([_encoded(labelled) for labelled in corpora])
    discriminants = _fit_discriminants(corpora, encoded)
    classifier = LogisticRegression(C=1 / _ENCODER_PENALTY)
    encoder_types = _fit_types(classifier, discriminants(encoded), corpora, without_half)
    direction = unit_rows(encoded.mean(axis=0, keepdims=True))[0]
    return Transfer(standardise, text_types, discriminants, encoder_types, direction)


def _fit_types(
    classifier: SGDClassifier | LogisticRegression,
    features: Vectors | sparse.csr_array,
    corpora: Sequence[Labelled],
    without_half: int | None,
) -> Linear:
    """Large corpora and common types count by the square roots of their sizes."""
    counts, sizes = np.vstack([labelled.types for labelled in corpora]), [len(labelled.types) for labelled in corpora]
    typed = counts.any(axis=1) & (np.concatenate([labelled.halves for labelled in corpora]) != without_half)
    types, weights = counts[typed].argmax(axis=1), np.repeat(corpus_weights(corpora) / np.sqrt(sizes), sizes)[typed]
    weights /= np.sqrt(np.bincount(types, weights))[types]
    classifier.fit(features[typed], types, sample_weight=weights / weights.mean())
    matrix, offset = np.zeros((features.shape[1], len(TYPES)), np.float32), np.full(len(TYPES), _UNSEEN_LOGIT, "f4")
    matrix[:, classifier.classes_], offset[classifier.classes_] = classifier.coef_.T, classifier.intercept_
    return Linear(matrix, offset)


def _fit_discriminants(corpora: Sequence[Labelled], encoded: Vectors) -> Linear:
    """Fisher's, with the scatters taken within each corpus, so that no direction tells one language from another."""
    weighted = (weight * _scatters(one) for one, weight in zip(corpora, corpus_weights(corpora), strict=True))
    between, within = np.asarray(sum(weighted))
    width = len(within)
    shrunken = within + np.trace(within) / width * np.eye(width, dtype=np.float32)
    axes = linalg.eigh(between, shrunken, subset_by_index=(max(width - _DISCRIMINANTS, 0), width - 1))[1]
    axes /= (encoded @ axes).std(axis=0).mean()
    return Linear(axes, -encoded.mean(axis=0) @ axes)


@cache
def _scatters(labelled: Labelled) -> NDArray[np.float32]:
    scored = labelled.classes.any(axis=1)
    vectors, classes = _encoded(labelled)[scored], codes(labelled.classes[scored].argmax(axis=1))
    means, weights = group_means(vectors, classes), np.sqrt(np.bincount(classes))
    apart, residuals = means - np.average(means, axis=0, weights=weights), vectors - means[classes]
    return np.array([apart.T * weights @ apart / weights.sum(), residuals.T @ residuals / len(vectors)], np.float32)


def _encoded(labelled: Labelled) -> Vectors:
    assert labelled.observed.encoded is not None, f"{labelled.name} has no encoder's vectors"
    return labelled.observed.encoded
