"""From a file's raw text and marks to a document."""

import re
import unicodedata
from collections.abc import Iterable

from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Span
from wordkin.spelling import tidy

INVISIBLE = "\u00ad\u200b\ufeff"

_NOT_NAMES = {"date", "hour", "time", "cardinal", "ordinal", "money", "percent", "quantity"}
_OTHER_LINE_END = re.compile("\r\n?|[\v\f\x85\u2028\u2029]")
_OTHER_SPACE = re.compile(r"[^\S\n ]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")


def clean_text(text: str) -> str:
    """Composed accents, line feeds, and one kind of space."""
    text = _OTHER_SPACE.sub(" ", _INVISIBLE.sub("", _OTHER_LINE_END.sub("\n", text)))
    return unicodedata.normalize("NFC", text)


def marked_document(name: str, text: str, marks: Iterable[Span], notes: Notes) -> Document:
    """Keep the outermost names, and move their offsets along as the text is cleaned."""
    pieces: list[str] = []
    spans = []
    read = written = 0
    for mark in sorted(marks, key=lambda mark: (mark.start, -mark.end, mark.label or "")):
        raw = text[mark.start : mark.end]
        if (mark.label or "").lower() in _NOT_NAMES:
            notes.add("dates, hours and numbers skipped")
        elif mark.start < read:
            notes.add("names inside others skipped")
        elif clean_text(raw).strip():
            start = mark.end - len(raw.lstrip())
            before, inside = clean_text(text[read:start]), clean_text(raw.strip()).replace("\n", " ")
            pieces += before, inside
            read, written = start + len(raw.strip()), written + len(before) + len(inside)
            shown, label = tidy(clean_text(mark.name)), mark.label and tidy(mark.label)
            spans.append(Span(written - len(inside), written, shown, label))
    return Document(name, "".join([*pieces, clean_text(text[read:])]), tuple(spans))
