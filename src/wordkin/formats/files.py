"""Finding a source's files, and opening them, compressed or not."""

import codecs
import gzip
import io
import lzma
import os
import re
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from wordkin.errors import InputError
from wordkin.formats.records import Source

MAX_LINE = 1_000_000  # characters
MAX_LINES = 5_000_000
MAX_TEXT = 100_000_000  # characters of a file that is held whole

_BOM = "\ufeff"
_OPENERS: dict[str, Callable[[Path, str], Any]] = {".gz": gzip.open, ".xz": lzma.open}
# Hidden files, Office's lock files, and what macOS adds to an archive.
_HIDDEN = (".", "~$", "__MACOSX")


def ending(path: Path) -> str:
    """`.tsv` for `a.tsv` and for `A.TSV.gz`."""
    return Path(re.sub(r"\.[gx]z$", "", path.name.lower())).suffix


def visible_files(path: Path) -> list[Path]:
    """The file itself, or the files in and below a folder."""
    if not path.exists():
        raise InputError(path, None, "there is no such file or folder")
    if not path.is_dir():
        return [path]
    files: list[Path] = []
    for folder, subfolders, names in os.walk(path):
        subfolders[:] = [name for name in subfolders if not name.startswith(_HIDDEN)]
        files += (Path(folder, name) for name in names if not name.startswith(_HIDDEN))
    if not files:
        raise InputError(path, None, "the folder has no files")
    return sorted(files)


def files_with(endings: Collection[str], path: Path) -> list[Path]:
    """The files with one of the endings, or all of them if none has one. A folder's README and LICENSE are not data."""
    files = visible_files(path)
    data = [file for file in files if file.stem.upper() not in ("README", "LICENSE", "LICENCE")] or files
    return [file for file in data if ending(file) in endings] or data


def choose_format(source: Source, formats: Collection[str], by_ending: Mapping[str, str]) -> str:
    """The source's format, or the only one that the endings of its files stand for."""
    choices = ", ".join(formats)
    if source.format is not None:
        if source.format not in formats:
            raise InputError(source.path, None, f"`format` is {source.format!r}, but must be one of {choices}")
        return source.format
    found = {by_ending.get(ending(file)) for file in files_with(by_ending, source.path)}
    chosen = found.pop()
    if chosen is None or found:
        cause = "its files are of several formats" if found else "its format does not follow from its name"
        raise InputError(source.path, None, f"{cause}; set `format` to one of {choices}")
    return chosen


@contextmanager
def open_bytes(path: Path) -> Iterator[BinaryIO]:
    try:
        with _OPENERS.get(path.suffix.lower(), open)(path, "rb") as file:
            yield cast(BinaryIO, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, lzma.LZMAError) as error:
        raise InputError(path, None, f"is cut short, or is not a {path.suffix} file ({error})") from None


def first_bytes(path: Path, count: int = 16_384) -> bytes:
    with open_bytes(path) as file:
        return file.read(count)


def read_lines(source: Source, longest: int = MAX_LINE, most: int = MAX_LINES) -> Iterator[tuple[int, str]]:
    """Each line with its number, one at a time."""
    with _open_text(source, None) as file:
        for number, line in enumerate(iter(partial(file.readline, longest + 1), ""), 1):
            if len(line) > longest:
                raise InputError(source.path, number, f"the line is over the limit of {longest:,} characters")
            if number > most:
                raise InputError(source.path, None, f"is over the limit of {most:,} lines; split it")
            _check_decoded(line, source, number)
            yield number, line.removeprefix(_BOM)


def read_text(source: Source, newline: str | None = None) -> str:
    """The whole file. Lines end in a line feed, unless `newline` says otherwise, as for `open`."""
    with _open_text(source, newline) as file:
        text = file.read(MAX_TEXT + 1)
    if len(text) > MAX_TEXT or text.count("\n") > MAX_LINES:
        limits = f"{MAX_TEXT:,} characters or {MAX_LINES:,} lines"
        raise InputError(source.path, None, f"is over the limit of {limits}; split it")
    _check_decoded(text, source, 1)
    return text.removeprefix(_BOM).replace(f"\n{_BOM}", "\n")  # files joined by `cat` keep theirs


@contextmanager
def _open_text(source: Source, newline: str | None) -> Iterator[TextIO]:
    """Bad bytes are let through as surrogates, so that the message can name their line."""
    with open_bytes(source.path) as file:
        mark = cast(io.BufferedReader, file).peek(2)[:2]
        declared = "utf-16" if mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8"
        try:
            text = io.TextIOWrapper(file, source.encoding or declared, "surrogateescape", newline)
        except LookupError:
            raise InputError(source.path, None, f"`encoding` is {source.encoding!r}, which is not known") from None
        try:
            yield text
        except UnicodeError:
            raise _not_text(source, None) from None


def _check_decoded(text: str, source: Source, first_line: int) -> None:
    bad = text.find("\0")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        bad = error.start
    if bad >= 0:
        raise _not_text(source, first_line + text.count("\n", 0, bad))


def _not_text(source: Source, line: int | None) -> InputError:
    fix = "save it as UTF-8, or set its `encoding` (such as cp1252, cp1251 or utf-16)"
    return InputError(source.path, line, f"is not {source.encoding or 'UTF-8'} text; {fix}")
