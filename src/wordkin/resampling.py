"""Bootstrap intervals whose resamples are the same in every run.

An item's weight in a resample follows from its name alone (a Poisson bootstrap), so any two methods or runs
are scored on the same resamples, and their difference needs only the two rows of draws.

A *draws* array holds a score on the data as they are, then on each resample.
"""

from collections.abc import Sequence
from hashlib import shake_128
from math import exp, factorial, inf

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 200
_NORMAL_95 = 1.96
_POISSON_STEPS = np.cumsum([exp(-1) / factorial(count) for count in range(8)]) * 2**16

Draws = NDArray[np.float64]


def resample_weights(names: Sequence[str]) -> NDArray[np.float32]:
    """A row a name: 1, then how often the name is drawn in each resample.

    A pair of distinct items weighs the product of their weights. An item is never paired with its own copy.
    """
    noise = b"".join(shake_128(name.encode()).digest(2 * RESAMPLES) for name in names)
    counts = np.searchsorted(_POISSON_STEPS, np.arange(2**16), side="right").astype(np.float32)
    weights = np.ones((len(names), 1 + RESAMPLES), np.float32)
    weights[:, 1:] = counts[np.frombuffer(noise, "<u2").reshape(len(names), RESAMPLES)]
    return weights


def exactly(count: float) -> Draws:
    """A count that no resampling changes."""
    return np.full(1 + RESAMPLES, float(count))


def ratio(numerator: Draws, denominator: Draws) -> Draws:
    """The quotient, and 0 where there is nothing to count."""
    return np.divide(numerator, denominator, out=np.zeros(np.shape(numerator)), where=denominator != 0)


def harmonic_mean(first: Draws, second: Draws) -> Draws:
    return ratio(2 * first * second, first + second)


def interval(draws: Draws, lowest: float = -inf, highest: float = inf) -> tuple[float, float]:
    """The 95% interval: the score, less and plus 1.96 times its deviation over the resamples, within its range."""
    margin = _NORMAL_95 * draws[1:].std(ddof=1)
    return max(float(draws[0] - margin), lowest), min(float(draws[0] + margin), highest)


def share_or_count_interval(draws: Draws) -> tuple[float, float]:
    """A score that is at most 1 in every resample is a share."""
    return interval(draws, 0, 1 if draws.max() <= 1 + 1e-6 else inf)


def verdict(difference: Draws) -> str:
    """On the claim that a difference is positive."""
    low, high = interval(difference)
    return "held" if low > 0 else "not held" if high <= 0 else "undecided"
