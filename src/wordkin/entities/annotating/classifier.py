"""A linear classifier that learns a run's own classes, so as to place names that the run never saw."""

import re
import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction import FeatureHasher
from sklearn.linear_model import LogisticRegression
from threadpoolctl import threadpool_limits

from wordkin.entities.text.corpus import Indices

_HASHER = FeatureHasher(2**22, input_type="pair", alternate_sign=False, dtype=np.float32)
_REACH = 4  # tokens on each side
_C, _ITERATIONS = 2, 40  # at this C the mean probability is about the accuracy


class Classifier(NamedTuple):
    """Multinomial logistic regression on hashed features."""

    columns: Indices  # the hashes that have weights, in order
    weights: NDArray[np.float32]  # columns × classes
    bias: NDArray[np.float32]

    def log_odds(self, features: sparse.csr_array) -> NDArray[np.float32]:
        return np.asarray(_in_columns(features, self.columns) @ self.weights + self.bias)


def fit_classifier(features: sparse.csr_array, classes: Indices, weights: NDArray[np.floating]) -> Classifier:
    """`classes` run from 0 with no gap. A feature of only one mention gets no weight."""
    hashes, uses = np.unique(features.indices, return_counts=True)
    columns, count = hashes[uses > 1].astype(np.int64), int(classes.max()) + 1
    if count == 1 or not len(columns):
        return Classifier(columns, np.zeros((len(columns), count), np.float32), np.zeros(count, np.float32))
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early costs no accuracy
        warnings.filterwarnings("ignore", "The number of unique classes")
        model = LogisticRegression(C=_C, max_iter=_ITERATIONS).fit(_in_columns(features, columns), classes, weights)
    coefficients, bias = model.coef_.T, model.intercept_
    if count == 2:  # scikit-learn gives only the second class's odds
        coefficients, bias = np.hstack([0 * coefficients, coefficients]), np.hstack([0, bias])
    return Classifier(columns, coefficients.astype(np.float32), bias.astype(np.float32))


def mention_features(tokens: pl.DataFrame, positions: list[int]) -> sparse.csr_array:
    """A row for the mention at each position: its letters, its words, its tag and the words around it."""
    words = (
        tokens.select(
            pl.when(pl.col("name").is_null()).then(pl.col("text").str.to_lowercase()).otherwise(pl.lit("<name>"))
        )
        .to_series()
        .to_list()
    )
    names, tags = tokens["name"].gather(positions), tokens["tag"].gather(positions)
    sentences = tokens.select(pl.struct("document", "sentence").rle_id()).to_series().to_list()

    def around(position: int) -> list[str]:
        places = range(position - _REACH, position + _REACH + 1)
        return [words[at] if 0 <= at < len(words) and sentences[at] == sentences[position] else "" for at in places]

    rows = (
        [*_of_spelling(name, tag), *_of_context(around(position))]
        for position, name, tag in zip(positions, names, tags, strict=True)
    )
    return sparse.csr_array(_HASHER.transform(rows))


def _of_spelling(name: str, tag: str | None) -> Iterator[tuple[str, float]]:
    words = re.findall(r"\w+", name.lower()) or [name]
    shape = "".join("A" if one.isupper() else "a" if one.isalpha() else "0" if one.isdigit() else one for one in name)
    whole = (f"first {words[0]}", f"last {words[-1]}", "shape " + re.sub(r"(.)\1+", r"\1\1", shape), f"tag {tag}")
    yield from ((feature, 1.0) for feature in whole)
    yield from ((f"word {word}", len(words) ** -0.5) for word in words)
    padded = f" {' '.join(words)} "
    letters = [padded[start : start + n] for n in (2, 3, 4) for start in range(len(padded) - n + 1)]
    yield from ((f"letters {ngram}", 2 * len(letters) ** -0.5) for ngram in letters)


def _of_context(words: list[str]) -> Iterator[tuple[str, float]]:
    *_, second_before, before, _, after, second_after = words[: _REACH + 3]
    touching = (f"{before} _", f"_ {after}", f"{second_before} {before} _", f"_ {after} {second_after}")
    yield from ((feature, 1.0) for feature in touching)
    yield from ((f"near {word}", 0.5) for word in words if word)


def _in_columns(features: sparse.csr_array, columns: Indices) -> sparse.csr_array:
    """Only these columns. Indexing would take time in proportion to the number of hashes."""
    places = np.searchsorted(columns, features.indices)
    is_kept = np.append(columns, -1)[places] == features.indices
    rows = np.repeat(np.arange(features.shape[0]), np.diff(features.indptr))
    kept = features.data[is_kept], (rows[is_kept].astype(np.int32), places[is_kept].astype(np.int32))
    return sparse.csr_array(kept, (features.shape[0], len(columns)))
