"""Finds the names of a list in a text, and says which it never finds."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from wordkin.entities.text.scripts import UNIT, plain_character, word_ends, word_starts
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Span

_NAMES_SHOWN = 10


def one_spelling(name: str) -> str:
    """The key under which a listed name meets its spellings in a text."""
    return _plain(unicodedata.normalize("NFC", name.strip()))[0]


class NameList:
    """Looks names up by longest match, at the word boundaries of their script.

    Letter case counts. The kind of apostrophe, hyphen or space does not, nor the width of a letter.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names = {one_spelling(name) for name in names}
        self._lengths: defaultdict[str, set[int]] = defaultdict(set)  # by a name's first two characters
        for name in self._names:
            self._lengths[name[:2]].add(len(name))

    def find(self, text: str) -> Iterator[Span]:
        plain, offsets = _plain(text)
        units = list(UNIT.finditer(plain))
        word_stops, end = {stop for unit in units for stop in word_ends(unit)}, 0
        for start in (start for unit in units for start in word_starts(unit)):
            if start >= end:
                lengths = (*self._lengths.get(plain[start : start + 2], ()), 1)
                stops = (start + length for length in lengths if start + length in word_stops)
                end = max((stop for stop in stops if plain[start:stop] in self._names), default=0)
                if end and offsets[start] < offsets[end]:
                    yield Span(offsets[start], offsets[end], text[offsets[start] : offsets[end]], None)


def report_absent_names(
    listed: Iterable[str], found: Iterable[str], origin: str | Path, gazetteer: bool = False
) -> None:
    """Warn of the listed names that the text lacks. If they are most of a list that is no gazetteer, stop."""
    present, names = set(map(one_spelling, found)), list(listed)
    absent = [name for name in names if one_spelling(name) not in present]
    shown = ", ".join(map(quoted, absent[:_NAMES_SHOWN])) + (", …" if len(absent) > _NAMES_SHOWN else "")
    notes, kind = Notes(), "listed names that never occur in the text"
    if gazetteer:
        notes.add(kind, count=len(absent))
    else:
        advice = "Letter case and endings count. For a general list of names, set the corpus's `gazetteer: true`"
        notes.lose(kind, count=len(absent), fix=f"they are {shown}. {advice}")
    notes.report(origin, f"{len(names) - len(absent):,} of its {len(names):,} names occur", len(names) - len(absent))


def _plain(text: str) -> tuple[str, list[int]]:
    """The text as it is compared, and for each of its characters and its end, the offset in the text as given."""
    pieces = list(map(plain_character, text))
    for spaces in re.finditer(r"\s\s+", text):
        pieces[spaces.start() + 1 : spaces.end()] = [""] * (len(spaces[0]) - 1)
    return "".join(pieces), [*(offset for offset, piece in enumerate(pieces) for _ in piece), len(text)]
