"""A small neural network that turns features into a probability, and is stored as plain numbers."""

import json
import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.ontology.words.neighbours import Matrix

_HIDDEN_UNITS, _PENALTY, _BATCH, _UPDATES = (32, 16), 0.15, 256, 10_000
_MOST_EPOCHS, _LAST_RATE = 300, 1e-4
_ROWS_A_BLOCK = 2**16


@dataclass(frozen=True)
class Network:
    features: list[str]
    lowest: Matrix  # features are clipped to what training saw, since a network extrapolates wildly
    highest: Matrix
    layers: list[tuple[Matrix, Matrix]]  # weights and biases

    def __call__(self, table: pl.DataFrame) -> NDArray[np.float32]:
        blocks = [self._forward(block.to_numpy()) for block in table.select(self.features).iter_slices(_ROWS_A_BLOCK)]
        return np.concatenate([np.empty(0, np.float32), *blocks])

    def _forward(self, features: Matrix) -> NDArray[np.float32]:
        values = features.clip(self.lowest, self.highest)
        for weights, biases in self.layers[:-1]:
            values = np.maximum(values @ weights + biases, 0)
        weights, biases = self.layers[-1]
        return np.asarray((1 + np.tanh((values @ weights + biases)[:, 0] / 2)) / 2, np.float32)

    @classmethod
    def of(cls, stored: dict[str, Any]) -> "Network":
        layers = [(np.array(weights, np.float32), np.array(biases, np.float32)) for weights, biases in stored["layers"]]
        lowest, highest = (np.array(stored[end], np.float32) for end in ("lowest", "highest"))
        return cls(stored["features"], lowest, highest, layers)


def as_json(model: object) -> str:
    """A dataclass of networks, in plain numbers."""

    def plain(part: Any) -> Any:
        return part.astype(float).round(5).tolist() if isinstance(part, np.ndarray) else vars(part)

    return json.dumps(model, default=plain).replace("], ", "],\n") + "\n"


def train(table: pl.DataFrame, labels: NDArray[np.bool_], seed: int) -> Network:
    """About the same number of updates whatever the number of examples."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier

    features, batch = table.to_numpy(order="c", writable=True), min(_BATCH, len(table))
    lowest, highest = features.min(axis=0), features.max(axis=0)
    mean, spread = features.mean(axis=0), np.maximum(features.std(axis=0), np.float32(1e-3))
    features -= mean  # in place: this is the largest array of a run
    features /= spread
    epochs = min(_MOST_EPOCHS, 1 + _UPDATES * batch // len(features))
    learner = MLPClassifier(_HIDDEN_UNITS, alpha=_PENALTY, batch_size=batch, max_iter=epochs, random_state=seed)
    with warnings.catch_warnings(category=ConvergenceWarning, action="ignore"):  # stopping early is the regulariser
        learner.fit(features, labels)
        # Smaller steps at the end make the result depend less on the seed.
        learner.set_params(warm_start=True, learning_rate_init=_LAST_RATE, max_iter=max(1, epochs // 3))
        learner.fit(features, labels)
    # The last few batches leave all probabilities a little high or low; these Newton steps set their mean right.
    for _ in range(2):
        guesses = learner.predict_proba(features)[:, 1]
        learner.intercepts_[-1] += (labels - guesses).sum() / (1 + (guesses * (1 - guesses)).sum())
    (weights, biases), *deeper = zip(learner.coefs_, learner.intercepts_, strict=True)
    on_raw_features = (weights / spread[:, None], biases - (mean / spread) @ weights)
    return Network(table.columns, lowest, highest, [on_raw_features, *deeper])
