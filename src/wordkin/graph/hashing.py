"""All randomness is a hash of the seed and a node's name, so that no node's luck depends on another's."""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from wordkin.graph.jit import kernel

Keys = NDArray[np.uint64]
Bits = TypeVar("Bits", np.uint64, Keys)


def name_keys(names: Sequence[str]) -> Keys:
    """A 64-bit hash of each name, the same in every process."""
    characters = np.frombuffer("".join(names).encode("utf-32-le", "surrogatepass"), "<u4")
    keys = np.empty(len(names), np.uint64)
    _hash_names(characters, np.fromiter(map(len, names), np.int64, len(names)), keys)
    return keys


def salted(keys: Keys, salt: int | Keys) -> Keys:
    """Keys that are unrelated to `keys`, and to those of any other salt."""
    salts = np.array([salt % 2**64], np.uint64) if isinstance(salt, int) else salt
    return _splitmix64(keys ^ _splitmix64(salts))


def _splitmix64(bits: Bits) -> Bits:
    """One step of SplitMix64 (Steele, Lea and Flood 2014), for a number in a kernel or an array outside one."""
    bits = bits + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


scramble = kernel(_splitmix64)


@kernel
def hash_run(symbols: NDArray[Any], start: int, stop: int) -> np.uint64:
    """FNV-1a of a run of bytes or characters, scrambled because its last symbols reach few bits."""
    key = np.uint64(0xCBF29CE484222325)
    for place in range(np.uint64(start), np.uint64(stop)):
        key = (key ^ np.uint64(symbols[place])) * np.uint64(0x100000001B3)
    return scramble(key)


@kernel
def _hash_names(characters: NDArray[np.uint32], lengths: NDArray[np.int64], keys: Keys) -> None:
    start = 0
    for name in range(len(lengths)):
        keys[name] = hash_run(characters, start, start + lengths[name])
        start += lengths[name]
