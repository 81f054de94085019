"""A conditional logit model (McFadden 1974): the probability of each of several options, or of none."""

import json
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Choice:
    """P(option) = exp(s) / (1 + Σ exp(s) over its group), where s = bias + weights · features.

    With no groups, each row is a group of its own, and the model is logistic regression.
    """

    weights: dict[str, float]
    bias: float

    def __call__(self, features: pl.DataFrame, groups: pl.Series | None = None) -> pl.Series:
        terms = (pl.col(name).cast(float) * weight for name, weight in self.weights.items())
        odds = np.exp(features.select(pl.sum_horizontal(terms) + self.bias).to_series().to_numpy())
        numbers = _numbered(groups, len(odds))
        return pl.Series(odds / (1 + np.bincount(numbers, odds)[numbers]))

    @classmethod
    def fit(cls, features: pl.DataFrame, right: pl.Series, groups: pl.Series | None = None, ridge: float = 20) -> Self:
        """Maximises the probability that the choice is one of the `right` rows, or none where no row is right."""
        values, numbers, chosen = features.cast(pl.Float64).to_numpy(), _numbered(groups, len(right)), right.to_numpy()
        mean, spread = values.mean(axis=0), np.maximum(values.std(axis=0), 0.1)
        scaled = np.column_stack([(values - mean) / spread, np.ones(len(values))])
        none, penalty = np.bincount(numbers, chosen) == 0, np.append(np.full(len(mean), ridge), 0)

        def loss(weights: Floats) -> tuple[float, Floats]:
            odds = np.exp((scaled @ weights).clip(-50, 50))
            total, wanted = 1 + np.bincount(numbers, odds), none + np.bincount(numbers, odds * chosen)
            excess = odds / total[numbers] - odds * chosen / wanted[numbers]
            return np.log(total / wanted).sum() + penalty @ weights**2 / 2, excess @ scaled + penalty * weights

        with threadpool_limits(1):  # threads add up in an order of their own
            fitted = minimize(loss, np.zeros(len(penalty)), jac=True, method="L-BFGS-B").x
        weights = fitted[:-1] / spread
        named = dict(zip(features.columns, weights.round(4).tolist(), strict=True))
        return cls(named, round(float(fitted[-1] - weights @ mean), 4))


@dataclass(frozen=True)
class LinkModel:
    """The fitted parts of the link step."""

    place: Choice  # is a word the head of a definition? First round
    head: Choice  # second round
    broader: Choice  # is that head a hypernym, and not a synonym?
    sense: Choice  # which of a hypernym's senses is meant, if one is? First round
    usual_sense: Choice  # second round
    fits: Choice  # is one of them meant?
    holds: Choice  # is a link between two concepts right?

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = json.loads(path.read_bytes())
        return cls(*(Choice(**stored[field.name]) for field in fields(cls)))


def logit(probability: pl.Expr) -> pl.Expr:
    return ((probability + 1e-4) / (1 - probability + 1e-4)).log()


def _numbered(groups: pl.Series | None, rows: int) -> NDArray[np.int64]:
    return np.arange(rows) if groups is None else groups.rank("dense").cast(int).to_numpy() - 1
