"""Plain text: one document a file."""

import re
from collections.abc import Iterator
from itertools import pairwise

from wordkin.formats.corpus.spans import clean_text
from wordkin.formats.files import read_text
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source

_MARGINS = range(30, 161)  # the widths at which text is wrapped
_FULL = 0.8  # of the margin: lines set in a proportional font differ in length
_SENTENCE_END = re.compile(r"[.!?…:。][\s\"'»”’)]*$")


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    yield plain_document(name, read_text(source, newline=""), notes)


def plain_document(name: str, saved: str, notes: Notes) -> Document:
    lines = [line.strip() for line in clean_text(saved).split("\n")]
    breaks = soft_breaks(lines)
    notes.add("wrapped lines joined", count=len(breaks))
    pieces = [
        line + ("\n" if place not in breaks else "" if re.search(r"\w-$", line[-2:]) else " ")
        for place, line in enumerate(lines)
    ]
    return Document(name, "".join(pieces).strip(), original=saved)


def soft_breaks(lines: list[str]) -> set[int]:
    """The lines that end only because the next word did not fit; none unless the text as a whole is wrapped."""
    inner = {place: pair for place, pair in enumerate(pairwise(lines)) if all(pair)}
    lengths = sorted(len(line) for line, _ in inner.values())
    margin = lengths[len(lengths) * 9 // 10] if lengths else 0
    if margin not in _MARGINS:
        return set()
    full = {place for place, (line, after) in inner.items() if len(line) + len(after.split()[0]) >= _FULL * margin}
    unfinished = {place for place, (line, _) in inner.items() if not _SENTENCE_END.search(line[-10:])}
    continued = {place for place in unfinished if inner[place][1][0].islower()}
    wrapped = 2 * len(full & unfinished) >= len(inner) and 4 * len(continued) >= len(inner)
    return full | continued if wrapped else set()
