"""Finds the names of a list in a text."""

import re
from collections.abc import Iterable, Iterator

from wordkin.formats.records import Span

# A word, or one other character: so hyphens and apostrophes are word boundaries.
_PIECE = re.compile(r"\w+|\S")
_ONE_SPELLING = str.maketrans("’ʼ\u2010\u2011\u00a0\u202f", "''--  ")


def one_spelling(text: str) -> str:
    """The text with one kind of apostrophe, of hyphen and of space, and every character in its place."""
    return text.translate(_ONE_SPELLING)


class NameList:
    """Looks names up by longest match. Case counts; the kind of apostrophe, hyphen or space does not."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {one_spelling(name) for name in names}
        self._lengths: dict[str, set[int]] = {}  # of the names that start with a piece
        for name in self._names:
            for first in _PIECE.findall(name)[:1]:
                self._lengths.setdefault(first, set()).add(len(name))

    def find(self, text: str) -> Iterator[Span]:
        plain = one_spelling(text)
        pieces = list(_PIECE.finditer(plain))
        piece_ends = {piece.end() for piece in pieces}
        end = 0
        for piece in pieces:
            start = piece.start()
            if start < end:
                continue
            ends = (start + length for length in self._lengths.get(piece[0], ()))
            end = max((stop for stop in ends if stop in piece_ends and plain[start:stop] in self._names), default=0)
            if end:
                yield Span(start, end, text[start:end], None)
