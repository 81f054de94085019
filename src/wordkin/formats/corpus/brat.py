"""brat's standoff format: a text in NAME.txt, and its marks in NAME.ann."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.corpus.spans import clean_text, marked_document
from wordkin.formats.files import ending, files_with, read_lines, read_text, visible_files
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source, Span
from wordkin.spelling import tidy

_TEXT_BOUND = re.compile(r"T\S*\s+(\S+) (\d{1,10} \d{1,10}(?:;\d{1,10} \d{1,10})*)(?:\s+(.*))?")
_OTHER_KINDS = tuple("REAMN#*")  # relations, events, attributes, normalisations and notes


class _Mark(NamedTuple):
    line: int
    fragments: list[tuple[int, ...]]
    span: Span

    def text_in(self, text: str) -> str:
        return tidy(" ".join(text[start:end] for start, end in self.fragments))


def partner(path: Path, suffix: str) -> Path:
    """The document's file with that ending, gzipped if `path` is."""
    if path.suffix.lower() == ".gz":
        return Path(f"{path.with_suffix('').with_suffix(suffix)}.gz")
    return path.with_suffix(suffix)


def annotation_files(path: Path) -> list[Path]:
    candidates = visible_files(path) if path.is_dir() else [partner(path, ".ann")]
    return [file for file in candidates if ending(file) == ".ann" and file.exists()]


def files(path: Path) -> list[Path]:
    """Both files of each document. A text with no .ann file is unmarked, not free of names, so it is left out."""
    annotations = annotation_files(path)
    if not annotations:
        raise InputError(files_with((".txt",), path)[0], None, "has no .ann file beside it, which brat needs")
    for file in annotations:
        if not partner(file, ".txt").exists():
            raise InputError(file, None, "has no .txt file beside it, which brat needs")
    return sorted(annotations + [partner(file, ".txt") for file in annotations])


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    annotations = replace(source, path=partner(source.path, ".ann"))
    marks = list(_marks(annotations))
    saved = read_text(source, newline="")
    # Offsets count the text as it was when it was marked; git and editors change line ends and accents afterwards.
    readings = [saved, f" {saved}", saved.replace("\r\n", "\n"), clean_text(saved), saved.replace("\n", "\r\n")]
    text = max(readings, key=lambda text: sum(mark.text_in(text) == mark.span.name for mark in marks))
    for mark in marks:
        if mark.text_in(text) != mark.span.name:
            cause = f"marks {quoted(mark.span.name)}, but the text there is {quoted(mark.text_in(text))}"
            raise InputError(annotations.path, mark.line, cause)
    yield marked_document(name, text, [mark.span for mark in marks], notes)


def _marks(source: Source) -> Iterator[_Mark]:
    for number, line in read_lines(source):
        line = line.strip()
        if found := _TEXT_BOUND.fullmatch(line):
            fragments = [tuple(map(int, fragment.split())) for fragment in found[2].split(";")]
            yield _Mark(number, fragments, Span(min(fragments)[0], max(fragments)[1], tidy(found[3] or ""), found[1]))
        elif line and not line.startswith(_OTHER_KINDS):
            raise InputError(source.path, number, f"{quoted(line)} is not a mark such as 'T1<TAB>Person 0 4<TAB>Anne'")
