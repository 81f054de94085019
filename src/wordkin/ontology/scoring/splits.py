"""Splits of the vocabulary. A word's part follows from the word alone, so it is the same in every run."""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np
import polars as pl
from numpy.typing import NDArray


def lots(words: Iterable[str], purpose: str) -> NDArray[np.float64]:
    """A number in [0, 1) for each word, independent between purposes."""
    digests = b"".join(blake2b(f"{purpose}\0{word}".encode(), digest_size=4).digest() for word in words)
    return np.asarray(np.frombuffer(digests, "<u4") / 2**32)


def held_out(words: pl.Series, share: float) -> pl.Series:
    """Which words the hold-out hides. A larger share hides these and more."""
    return pl.Series(lots(words, "holdout") < share)


def hyponym_split(words: Iterable[str]) -> NDArray[np.str_]:
    """Seven tenths of the hyponyms train; the rest are halved between development and test."""
    return np.array(["train", "development", "test"])[np.digitize(lots(words, "hyponyms"), [0.7, 0.85])]
