"""Corpora in any format, as documents."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.corpus import brat, column, conll, conllu, marked, text, whisper
from wordkin.formats.files import choose_format, data_files, ending, first_text, note_unread, visible_files
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source
from wordkin.formats.table import TABLE_ENDINGS


class CorpusFormat(NamedTuple):
    read: Callable[[Source, str, Notes], Iterable[Document]]  # one file, and the name to give its documents
    endings: tuple[str, ...]  # of the files to read in a folder
    has_marks: bool = True


class Listing(NamedTuple):
    format: str
    files: list[Path]  # those that are read, in order
    others: list[Path]


FORMATS = {
    "text": CorpusFormat(text.read, (".txt", ".md"), has_marks=False),
    "column": CorpusFormat(column.read, TABLE_ENDINGS, has_marks=False),
    "marked": CorpusFormat(marked.read, (".txt", ".md", *TABLE_ENDINGS)),
    "conll": CorpusFormat(conll.read, (".conll", ".bio", ".iob", ".iob2", ".txt", ".tsv")),
    "conllu": CorpusFormat(conllu.read, (".conllu", ".conllup")),
    "brat": CorpusFormat(brat.read, (".ann",)),
    "whisper": CorpusFormat(whisper.read, (".json",), has_marks=False),
}
_BY_ENDING = {suffix: name for name, known in reversed(FORMATS.items()) for suffix in known.endings}
_NOT_PLAIN = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub")
_OTHER_TEXTS = (*_NOT_PLAIN, ".html", ".htm", ".xml", ".srt", ".vtt", ".jsonl", ".text", "")

_SAMPLE_FILES = 10
_CONLLU_LINE = re.compile(r"\d+([-.]\d+)?(\t[^\t]+){4}\t(_|[^\t]*=[^\t]*)\t(_|\d+)(\t[^\t]+){3}")
_CONLL_LINE = re.compile(r"(\S+[ \t]+){1,9}(O|[BIESLU]-\S+( \S+){0,3})([ \t]+\S+){0,4}|\S.*[,;](O|[BIESLU]-[\w -]+)")
# Inline XML, `Ann/B-PER`, subtitles, and JSON lines.
_OTHER_MARKUP = re.compile(r'</(?:[A-Z]{3,}|[a-z]+Name)>|\w/[BI]-[A-Z]+|\d --> \d\d:|^\{"\w+":', re.MULTILINE)
_CHARACTERS_A_MARK = 2_000  # at most, in text that is plainly marked


def list_corpus(source: Source) -> Listing:
    """The source's format and files, from one walk of its folder."""
    found = visible_files(source.path, source.exclude)
    annotations = brat.annotation_files(source.path, found)
    name = "brat" if source.format is None and annotations else choose_format(source, FORMATS, _BY_ENDING, found)
    files = brat.files(annotations, found) if name == "brat" else data_files(FORMATS[name].endings, found)
    if source.format is None and name in ("text", "column", "conll"):
        name = _format_of_content(source, files) or name
        files = data_files(FORMATS[name].endings, found)
    return Listing(name, files, sorted(set(found) - set(files)))


def corpus_format(source: Source) -> str:
    return source.format if source.format in FORMATS else list_corpus(source).format


def corpus_files(source: Source) -> list[Path]:
    return list_corpus(source).files


def read_corpus(source: Source, files: Iterable[Path] | None = None) -> Iterator[Document]:
    """The documents of the source, or of some of its files, under the same names either way."""
    listing, notes = list_corpus(source), Notes()
    chosen = listing.files if files is None else sorted(files)
    if listing.files[0] in chosen:  # so that one shard says it
        note_unread_texts(listing, source, notes)
    if listing.format == "brat":
        chosen = sorted({brat.partner(file, ".txt") for file in chosen})
    documents = words = marks = 0
    for file in chosen:
        for document in read_file(replace(source, format=listing.format), file, notes):
            if not document.text.strip():
                notes.add("empty documents skipped", document.name)
                continue
            documents += 1
            words += len(document.text.split())
            marks += len(document.spans or ())
            yield document
    if files is None and not documents:
        raise InputError(source.path, None, notes.after("has no text"))
    summary = f"read as {listing.format}: {documents:,} documents, {words:,} words, {marks:,} marked names"
    notes.report(source.path, summary, max(notes.kept, documents))


def read_file(source: Source, file: Path, notes: Notes) -> Iterable[Document]:
    if ending(file) in _NOT_PLAIN:
        raise InputError(file, None, "this kind of document is not read; save it as plain text")
    title = file.relative_to(source.path).as_posix() if source.path.is_dir() else file.name
    return FORMATS[corpus_format(source)].read(replace(source, path=file), title, notes)


def _format_of_content(source: Source, files: list[Path]) -> str | None:
    """An ending that several formats share is settled by the marks in the first files."""
    texts = [file for file in files if ending(file) != ".xlsx"][:_SAMPLE_FILES]
    start = "\n".join(first_text(replace(source, path=file)) for file in texts)
    lines = [line.strip() for line in start.splitlines() if line.strip() and not line.startswith("#")]
    for name, pattern in (("conllu", _CONLLU_LINE), ("conll", _CONLL_LINE)):
        if 2 * sum(bool(pattern.fullmatch(line)) for line in lines) > len(lines):
            return name
    unread = _OTHER_MARKUP.findall(start)
    if unread and len(start) <= _CHARACTERS_A_MARK * len(unread):
        cause = (
            f"has markup that is not read, such as {quoted(unread[0])}; convert it, or set `format: text` to keep it"
        )
        raise InputError(source.path, None, cause)
    marks = marked.CLOSING.findall(start)
    if marks and len(start) > _CHARACTERS_A_MARK * len(marks):
        cause = (
            f"has a few marks such as `]({marks[0]})`; set `format` to marked if they are all its names, else to text"
        )
        raise InputError(source.path, None, cause)
    return "marked" if marks else None


def note_unread_texts(listing: Listing, source: Source, notes: Notes) -> None:
    others = listing.others
    if listing.format == "brat":
        unmarked = [file for file in others if ending(file) == ".txt" and file.stem.upper() != "README"]
        notes.warn("texts with no .ann file skipped", unmarked[0].name if unmarked else "", len(unmarked))
        others = sorted(set(others) - set(unmarked))
    note_unread(source.path, listing.files, others, (*_BY_ENDING, *_OTHER_TEXTS), notes)
