"""Weights as whole numbers, whose sums do not depend on the order of their terms.

Floating-point sums do, and one last bit decides a tie. The order of a graph's nodes would then change its clusters.
"""

import math

import numpy as np
from numpy.typing import NDArray

from wordkin.graph.jit import kernel


def whole_numbers(values: NDArray[np.float64], groups: NDArray[np.int32], bits: int) -> NDArray[np.int32]:
    """Each group's values times the power of two that gives its largest `bits` bits, rounded up.

    Counts keep their exact ratios, and no positive value becomes 0.
    """
    scaled = np.empty(len(values), np.int32)
    _scale(values, groups, bits, np.zeros(groups.max(initial=0) + 1), scaled)
    return scaled


@kernel
def _scale(
    values: NDArray[np.float64],
    groups: NDArray[np.int32],
    bits: int,
    factors: NDArray[np.float64],
    scaled: NDArray[np.int32],
) -> None:
    for place in range(len(values)):
        factors[groups[place]] = max(factors[groups[place]], values[place])
    for group in range(len(factors)):
        factors[group] = math.ldexp(1.0, min(bits - math.frexp(factors[group])[1], 1023))
    for place in range(len(values)):
        scaled[place] = max(1, math.ceil(values[place] * factors[groups[place]]))
