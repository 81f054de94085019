"""brat's standoff format: a text in NAME.txt, and its marks in NAME.ann."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.corpus.spans import clean_text, marked_document
from wordkin.formats.files import data_files, ending, read_lines, read_text
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source, Span
from wordkin.spelling import tidy

_TEXT_BOUND = re.compile(r"T\S*\s+(\S[^\t]{0,100}?) (\d{1,10} \d{1,10}(?:;\d{1,10} \d{1,10})*)(?:\s+(.*))?")
_TWO_UNITS = re.compile("[\U00010000-\U0010ffff]")
_OTHER_KIND = re.compile(r"[REAMN#*](\S*\t|\d* )")  # relations, events, attributes, normalisations and notes


class _Mark(NamedTuple):
    line: int
    fragments: list[tuple[int, ...]]
    name: str
    label: str

    def fits(self, text: str) -> bool:
        return self.text_in(text) == self.name

    def in_characters(self, doubled: list[int]) -> "_Mark":
        """With offsets in UTF-16 units turned into characters, given the units at which characters take two."""
        fragments = [tuple(unit - bisect_left(doubled, unit) for unit in fragment) for fragment in self.fragments]
        return self._replace(fragments=fragments)

    def text_in(self, text: str) -> str:
        return tidy(" ".join(text[start:end] for start, end in self.fragments))


def partner(path: Path, suffix: str) -> Path:
    """The document's file with that ending, gzipped if `path` is."""
    if path.suffix.lower() == ".gz":
        return Path(f"{path.with_suffix('').with_suffix(suffix)}.gz")
    return path.with_suffix(suffix)


def annotation_files(path: Path, found: list[Path]) -> list[Path]:
    candidates = found if path.is_dir() else [partner(path, ".ann")]
    return [file for file in candidates if ending(file) == ".ann" and file.exists()]


def files(annotations: list[Path], found: list[Path]) -> list[Path]:
    """Both files of each document. A text with no .ann file is unmarked, not free of names, so it is left out."""
    if not annotations:
        raise InputError(data_files((".txt",), found)[0], None, "has no .ann file beside it, which brat needs")
    for file in annotations:
        if not partner(file, ".txt").exists():
            raise InputError(file, None, "has no .txt file beside it, which brat needs")
    return sorted(annotations + [partner(file, ".txt") for file in annotations])


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    annotations = replace(source, path=partner(source.path, ".ann"))
    saved = read_text(source, newline="")
    text, marks = _best_reading(saved, list(_marks(annotations, notes)))
    spans = []
    for mark in marks:
        if mark.fits(text):
            spans.append(Span(min(mark.fragments)[0], max(mark.fragments)[1], mark.name, mark.label))
        else:
            cause = f"marks {quoted(mark.name)}, but the text there is {quoted(mark.text_in(text))}"
            notes.skip_broken(annotations, mark.line, cause)
    notes.kept += len(spans)
    yield replace(marked_document(name, text, spans, notes), original=saved)


def _best_reading(saved: str, marks: list[_Mark]) -> tuple[str, list[_Mark]]:
    """The text and the offsets under which the most marks fit."""
    best, most = (saved, marks), -1
    for reading in _readings(saved, marks):
        if (fitting := sum(mark.fits(reading[0]) for mark in reading[1])) > most:
            best, most = reading, fitting
        if most == len(marks):
            break
    return best


def _readings(saved: str, marks: list[_Mark]) -> Iterator[tuple[str, list[_Mark]]]:
    """Offsets count the text as it was when it was marked; git and editors change line ends and accents afterwards."""
    for text in (saved, f" {saved}", saved.replace("\r\n", "\n"), clean_text(saved), saved.replace("\n", "\r\n")):
        yield text, marks
        # Java and JavaScript count UTF-16 units, two for an emoji.
        if doubled := [found.start() + before for before, found in enumerate(_TWO_UNITS.finditer(text))]:
            yield text, [mark.in_characters(doubled) for mark in marks]


def _marks(source: Source, notes: Notes) -> Iterator[_Mark]:
    for number, line in read_lines(source):
        line = line.strip()
        if found := _TEXT_BOUND.fullmatch(line):
            fragments = [tuple(map(int, fragment.split())) for fragment in found[2].split(";")]
            yield _Mark(number, fragments, tidy(found[3] or ""), found[1])
        elif line and not _OTHER_KIND.match(line):
            notes.skip_broken(source, number, f"{quoted(line)} is not a mark such as 'T1<TAB>Person 0 4<TAB>Anne'")
