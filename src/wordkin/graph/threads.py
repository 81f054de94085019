"""Splitting work into batches, and running kernels on them in threads."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError

Item = TypeVar("Item")
Result = TypeVar("Result")


def batches(costs: NDArray[Any], budget: int) -> list[slice]:
    """Consecutive runs of items, each costing at most `budget` and its first item."""
    starts = np.flatnonzero(np.diff(np.cumsum(costs) // budget, prepend=-1))
    return [slice(*bounds) for bounds in pairwise([*starts.tolist(), len(costs)])]


def map_in_threads(function: Callable[[Item], Result], items: Sequence[Item], threads: int) -> Iterator[Result]:
    """The results in the items' order."""
    if threads < 1:
        raise WordkinError(f"threads must be at least 1, not {threads}")
    if threads == 1 or len(items) < 2:
        yield from map(function, items)
    else:
        with ThreadPoolExecutor(threads) as pool:
            yield from pool.map(function, items)
