"""Corpora in any format, as documents."""

import logging
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.corpus import brat, column, conll, conllu, marked, text, whisper
from wordkin.formats.files import choose_format, ending, files_with, first_bytes, visible_files
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source
from wordkin.formats.table import TABLE_ENDINGS

log = logging.getLogger(__name__)


class CorpusFormat(NamedTuple):
    read: Callable[[Source, str, Notes], Iterable[Document]]  # one file, and the name to give its documents
    endings: tuple[str, ...]  # of the files to read in a folder
    has_marks: bool = True


FORMATS = {
    "text": CorpusFormat(text.read, (".txt", ".md"), has_marks=False),
    "column": CorpusFormat(column.read, TABLE_ENDINGS, has_marks=False),
    "marked": CorpusFormat(marked.read, (".txt", ".md", *TABLE_ENDINGS)),
    "conll": CorpusFormat(conll.read, (".conll", ".bio", ".iob", ".iob2", ".txt", ".tsv")),
    "conllu": CorpusFormat(conllu.read, (".conllu",)),
    "brat": CorpusFormat(brat.read, (".ann",)),
    "whisper": CorpusFormat(whisper.read, (".json",), has_marks=False),
}
_SAMPLE_FILES = 10
_BY_ENDING = {suffix: name for name, known in reversed(FORMATS.items()) for suffix in known.endings}


def corpus_format(source: Source) -> str:
    """The source's format. An ending that several formats share is settled by the marks in the first files."""
    if source.format is None and brat.annotation_files(source.path):
        return "brat"
    name = choose_format(source, FORMATS, _BY_ENDING)
    if source.format is None and name in ("text", "column"):
        files = [file for file in files_with(FORMATS[name].endings, source.path) if ending(file) != ".xlsx"]
        start = b"\n".join(map(first_bytes, files[:_SAMPLE_FILES])).decode(errors="replace")
        lines = [line.split() for line in start.splitlines() if line.strip()]
        if 2 * sum(len(cells) > 1 and bool(conll.TAG.fullmatch(cells[-1])) for cells in lines) > len(lines):
            return "conll"
        if marked.CLOSING.search(start):
            return "marked"
    return name


def corpus_files(source: Source) -> list[Path]:
    """Every file that is read, in order."""
    name = corpus_format(source)
    return brat.files(source.path) if name == "brat" else files_with(FORMATS[name].endings, source.path)


def read_corpus(source: Source, files: Iterable[Path] | None = None) -> Iterator[Document]:
    """The documents of the source, or of some of its files, under the same names either way."""
    name, notes = corpus_format(source), Notes()
    chosen = corpus_files(source) if files is None else sorted(files)
    if name == "brat":
        chosen = sorted({brat.partner(file, ".txt") for file in chosen})
    if files is None:
        for file in sorted(set(visible_files(source.path)) - set(corpus_files(source))):
            notes.add("files of other kinds skipped", file.name)
    documents = words = marks = 0
    for file in chosen:
        if ending(file) in (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub"):
            raise InputError(file, None, "this kind of document is not read; save it as plain text")
        title = file.relative_to(source.path).as_posix() if source.path.is_dir() else file.name
        for document in FORMATS[name].read(replace(source, path=file), title, notes):
            if not document.text.strip():
                notes.add("empty documents skipped", document.name)
                continue
            documents += 1
            words += len(document.text.split())
            marks += len(document.spans or ())
            yield document
    if files is None and not documents:
        raise InputError(source.path, None, "has no text")
    summary = f"read as {name}: {documents:,} documents, {words:,} words, {marks:,} marked names"
    log.info("%s: %s", source.path, notes.after(summary))
