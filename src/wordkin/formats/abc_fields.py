"""Cutting an edge file into fields and numbering them, with no Python object for each: files have millions."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from wordkin.graph.csr import Nodes, Offsets
from wordkin.graph.hashing import hash_run
from wordkin.graph.jit import kernel, prefetch

Bytes = NDArray[np.uint8]
Spans = NDArray[np.int64]  # the last axis is a field's start and stop

_LINES_AT_ONCE = 2**14
_SPACE, _NEWLINE = b" \n"


def split_lines(text: Bytes, separator: str) -> Iterator[Spans]:
    """Batches of lines, each as three fields without the spaces around them. The third is the rest of the line."""
    start = 0
    while start < len(text):
        spans = np.empty((_LINES_AT_ONCE, 3, 2), np.int64)
        lines, start = _split(text, start, ord(separator), spans)
        yield spans[:lines]


class Vocabulary:
    """Numbers distinct fields from 0, through a hash table that is at most half full."""

    def __init__(self) -> None:
        self._count = 0
        self._text = np.empty(0, np.uint8)  # the fields, each followed by a newline
        self._starts = np.zeros(1, np.int64)
        self._slots = np.empty(0, np.int32)

    def numbers(self, text: Bytes, spans: Spans) -> Nodes:
        spans = np.ascontiguousarray(spans.reshape(-1, 2))
        self._make_room(len(spans), (spans[:, 1] - spans[:, 0] + 1).sum())
        return self._look_up(text, spans)

    def fields(self) -> list[str]:
        return self._text[: self._starts[self._count]].tobytes().decode().split("\n")[:-1]

    def _look_up(self, text: Bytes, spans: Spans) -> Nodes:
        numbers = np.empty(len(spans), np.int32)
        self._count = _number(text, spans, self._slots, self._text, self._starts, self._count, numbers)
        return numbers

    def _make_room(self, fields: int, size: int) -> None:
        fields, used = self._count + fields, self._starts[self._count]
        if used + size > len(self._text):
            self._text = np.concatenate([self._text[:used], np.empty(used + size, np.uint8)])
        if fields >= len(self._starts):
            known, capacity = self._starts[: self._count + 1], 1 << fields.bit_length()
            self._starts, self._slots = np.zeros(capacity, np.int64), np.full(2 * capacity, -1, np.int32)
            self._count = 0
            self._look_up(np.frombuffer(self._text[:used].tobytes(), np.uint8), np.c_[known[:-1], known[1:] - 1])


@kernel
def _split(text: Bytes, place: int, separator: int, spans: Spans) -> tuple[int, int]:
    """Returns the number of lines read, and where the next one starts. `text` ends with a newline."""
    line = 0
    while line < len(spans) and place < len(text):
        for column in range(3):
            while text[place] == _SPACE:
                place += 1
            start, limit = place, separator if column < 2 else _NEWLINE
            while text[np.uint64(place)] != limit and text[np.uint64(place)] != _NEWLINE:
                place += 1
            stop = place
            while stop > start and (text[stop - 1] == _SPACE or text[stop - 1] == separator):
                stop -= 1
            spans[line, column, 0], spans[line, column, 1] = start, stop
            place += text[place] != _NEWLINE
        line, place = line + 1, place + 1
    return line, place


@kernel
def _number(text: Bytes, spans: Spans, slots: Nodes, known: Bytes, starts: Offsets, count: int, numbers: Nodes) -> int:
    mask = len(slots) - 1
    for field in range(len(spans)):
        numbers[field] = np.int64(hash_run(text, spans[field, 0], spans[field, 1])) & mask
    for field in range(len(spans)):
        if field + 24 < len(spans):
            prefetch(slots, numbers[field + 24])
            prefetch(starts, slots[numbers[field + 16]])
            prefetch(known, starts[slots[numbers[field + 8]]])
        slot, start, length = np.int64(numbers[field]), spans[field, 0], spans[field, 1] - spans[field, 0]
        while slots[slot] >= 0:
            other, same = starts[slots[slot]], 0
            while same < length and known[np.uint64(other + same)] == text[np.uint64(start + same)]:
                same += 1
            if same == length and known[other + length] == _NEWLINE:
                break
            slot = (slot + 1) & mask
        if slots[slot] < 0:
            for place in range(length):
                known[starts[count] + place] = text[start + place]
            known[starts[count] + length] = _NEWLINE
            slots[slot], starts[count + 1] = count, starts[count] + length + 1
            count += 1
        numbers[field] = slots[slot]
    return count
