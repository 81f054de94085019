"""Fits the weights of named terms."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

_DECIMALS = 4


class Choices(NamedTuple):
    """Some cases, each with the same number of options."""

    terms: dict[str, NDArray[np.float32]]  # cases × options
    chosen: NDArray[np.float32]  # the weight with which each option is the right one


def conditional_logit(batches: Iterable[Choices], penalty: float) -> dict[str, float]:
    """The weights under which the softmax of the terms' sum best predicts the choices (McFadden's model).

    The penalty is on the squared weights of the standardised terms.
    """
    batches = list(batches)
    names = list(batches[0].terms)
    stacked = [np.stack([batch.terms[name] for name in names], axis=-1) for batch in batches]
    terms = np.vstack([(own - own.mean(axis=1, keepdims=True)).reshape(-1, len(names)) for own in stacked])
    scale = terms.std(axis=0) + 1e-3
    terms = (terms / scale).astype(np.float32)
    options = np.concatenate([np.full(len(batch.chosen), batch.chosen.shape[1]) for batch in batches])
    starts = np.cumsum(options) - options
    chosen = np.concatenate([batch.chosen.ravel() for batch in batches]).astype(float)
    chosen /= chosen.sum()
    cases = np.repeat(np.add.reduceat(chosen, starts), options)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = (terms @ weights.astype(np.float32)).astype(float)
        scores -= np.repeat(np.maximum.reduceat(scores, starts), options)
        scores -= np.repeat(np.log(np.add.reduceat(np.exp(scores), starts)), options)
        gradient = (cases * np.exp(scores) - chosen).astype(np.float32) @ terms
        return penalty * weights @ weights / 2 - chosen @ scores, gradient + penalty * weights

    fitted = minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B", tol=1e-5).x
    return dict(zip(names, (fitted / scale).round(_DECIMALS).tolist(), strict=True))
