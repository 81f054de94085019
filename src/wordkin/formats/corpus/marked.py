"""Text whose names are marked `[Nantes](team)`, with or without a leading column of minutes: one document a file."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.corpus import column
from wordkin.formats.corpus.spans import clean_text, marked_document
from wordkin.formats.files import ending, read_lines
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source, Span
from wordkin.formats.table import TABLE_ENDINGS

# A class has no dot or slash, which tells a mark from a Markdown link.
CLOSING = re.compile(r"\]\(([\w -]{0,60})\)")
_BRACKET = re.compile(rf"{CLOSING.pattern}|\[|\]")
_MINUTE = re.compile(r"^[^\t\[]{0,12}\t")


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    lines, marks, offset = [], [], 0
    for number, line in _paragraphs(source, notes):
        text, found = _unmarked(clean_text(line).strip(), offset, source.path, number)
        if text:
            lines.append(text)
            marks += found
            offset += len(text) + 1
    yield marked_document(name, "\n".join(lines), marks, notes)


def _paragraphs(source: Source, notes: Notes) -> Iterator[tuple[int, str]]:
    if ending(source.path) in TABLE_ENDINGS:
        return column.texts(source, notes)
    return ((number, _MINUTE.sub("", line)) for number, line in read_lines(source))


def _unmarked(line: str, offset: int, path: Path, number: int) -> tuple[str, list[Span]]:
    """The line without its marks, and its outermost names. Brackets that mark nothing are text."""
    opened: list[int] = []
    syntax: dict[int, int] = {}  # where a mark's bracket starts, and where it ends
    labels: dict[
        int, tuple[int, str]
    ] = {}  # by the place of the closing bracket: that of the opening one, and the class
    for bracket in _BRACKET.finditer(line):
        if bracket[0] == "[":
            opened.append(bracket.start())
        elif bracket[1] is None:
            del opened[-1:]
        elif opened:
            start = opened.pop()
            syntax |= {start: start + 1, bracket.start(): bracket.end()}
            labels[bracket.start()] = start, bracket[1].strip()
        else:
            raise InputError(path, number, f"the mark {bracket[0]!r} has no opening bracket")
    pieces, moved, read, written = [], {}, 0, 0
    for start, end in sorted(syntax.items()):
        pieces.append(line[read:start])
        moved[start] = written = written + start - read
        read = end
    text = "".join([*pieces, line[read:]])
    bounds = [(moved[start], moved[end], label) for end, (start, label) in labels.items()]
    return text, [Span(offset + start, offset + end, text[start:end], label or None) for start, end, label in bounds]
