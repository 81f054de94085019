"""Progress bars that appear only once a step has proved slow."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def progress(items: Iterable[T], description: str, total: int | None = None) -> Iterable[T]:
    from tqdm import tqdm

    # In a file every redraw is kept, so redraw seldom there.
    interval = 0.2 if sys.stderr.isatty() else 10
    return tqdm(items, desc=description, total=total, delay=3, mininterval=interval, leave=False)
