"""Finding a source's files, and opening them, compressed or not."""

import codecs
import gzip
import io
import lzma
import os
import re
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO, TextIO, cast

from wordkin.errors import InputError
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source

MAX_LINE = 1_000_000  # characters
MAX_LINES = 5_000_000
MAX_TEXT = 100_000_000  # characters of a file that is held whole

_BOM = "\ufeff"
_OPENERS: dict[str, Callable[[Path, str], Any]] = {".gz": gzip.open, ".xz": lzma.open}
# Hidden files, Office's lock files, and what macOS adds to an archive.
_HIDDEN = (".", "~$", "__MACOSX", "__pycache__")
_SETTINGS = (".yaml", ".yml")
_GENERATED = (("pyvenv.cfg",), ("conda-meta",), ("logs", "stamps"))
_ABOUT = re.compile(r"(readme|licen[cs]e)(\.\w+)?|requirements\.txt|snakefile|makefile", re.IGNORECASE)


def ending(path: Path) -> str:
    """`.tsv` for `a.tsv` and for `A.TSV.gz`."""
    return Path(re.sub(r"\.[gx]z$", "", path.name.lower())).suffix


def visible_files(path: Path, exclude: Collection[str] = ()) -> list[Path]:
    """The file itself, or the files in and below a folder that may be data: never a run's settings or results."""
    if not path.exists():
        raise InputError(path, None, "there is no such file or folder")
    if not path.is_dir():
        return [path]
    files: list[Path] = []
    seen = {path.resolve(), Path("results").resolve()}

    def is_visible(child: Path) -> bool:
        is_excluded = any(fnmatch(child.relative_to(path).as_posix(), pattern.rstrip("/")) for pattern in exclude)
        return not is_excluded and not child.name.startswith(_HIDDEN) and child.suffix not in _SETTINGS

    for folder, subfolders, names in os.walk(path, onerror=_refuse, followlinks=True):
        entered = []
        for child in filter(is_visible, (Path(folder, name) for name in sorted(subfolders))):
            if child.resolve() not in seen and not _is_generated(child):
                seen.add(child.resolve())
                entered.append(child.name)
        subfolders[:] = entered
        files += filter(is_visible, (Path(folder, name) for name in names))
    if not files:
        raise InputError(path, None, "the folder has no files")
    return sorted(files)


def data_files(endings: Collection[str], files: list[Path]) -> list[Path]:
    """The files with one of the endings, or all of them if none has one. A folder's README and LICENSE are not data."""
    data = [file for file in files if not _ABOUT.fullmatch(file.name)] or files
    return [file for file in data if ending(file) in endings] or data


def files_with(endings: Collection[str], path: Path, exclude: Collection[str] = ()) -> list[Path]:
    return data_files(endings, visible_files(path, exclude))


def note_unread(folder: Path, read: list[Path], others: list[Path], of_data: Collection[str], notes: Notes) -> None:
    """Warn of the other files that have an ending `of_data`, unless each is another form of a file that is read."""
    stems = {file.with_suffix("") for file in read}
    lost = [
        file
        for file in others
        if ending(file) in of_data and file.with_suffix("") not in stems and not _ABOUT.fullmatch(file.name)
    ]
    harmless = sorted(set(others) - set(lost))
    notes.add("files of other kinds skipped", harmless[0].name if harmless else "", len(harmless))
    if lost:
        ((commonest, count),) = Counter(map(ending, lost)).most_common(1)
        first = next(file for file in lost if ending(file) == commonest)
        fix = f'convert them, give them an entry of their own, or set `exclude: ["*{first.suffix or first.name}"]`'
        if count > len(read):
            cause = f"only {len(read):,} of its files would be read, and not {count:,} such as {first.name}"
            raise InputError(folder, None, f"{cause}; {fix}")
        notes.warn("files in other formats not read", first.name, len(lost), fix)


def _is_generated(folder: Path) -> bool:
    """A Python environment, or the results of a run under any name."""
    return any(all((folder / name).exists() for name in signs) for signs in _GENERATED)


def _refuse(error: OSError) -> None:
    raise error


def choose_format(
    source: Source, formats: Collection[str], by_ending: Mapping[str, str], files: list[Path] | None = None
) -> str:
    """The source's format, or the only one that the endings of its files stand for."""
    choices = ", ".join(formats)
    if source.format is not None:
        if source.format not in formats:
            raise InputError(source.path, None, f"`format` is {source.format!r}, but must be one of {choices}")
        return source.format
    files = data_files(by_ending, files or visible_files(source.path, source.exclude))
    found = {by_ending.get(ending(file)) for file in files}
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


def first_text(source: Source, count: int = 16_384) -> str:
    with _open_text(source, None) as file:
        return file.read(count).removeprefix(_BOM)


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
    _check_not_garbled(text, source)
    text = text.removeprefix(_BOM)
    return text.replace(f"\n{_BOM}", "\n") if newline is None else text  # files joined by `cat` keep theirs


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


def _check_not_garbled(text: str, source: Source) -> None:
    """A legacy encoding reads a UTF-8 file without a fault, as `OrlÃ©ans`."""
    if source.encoding and not text.isascii() and not codecs.lookup(source.encoding).name.startswith("utf"):
        with suppress(UnicodeError):
            if not text.encode(source.encoding).decode().isascii():
                cause = f"is UTF-8 text, but its `encoding` is {source.encoding}; save an entry's files in one encoding"
                raise InputError(source.path, None, cause)


def _not_text(source: Source, line: int | None) -> InputError:
    fix = "save it as UTF-8, or set its `encoding` (such as cp1252, cp1251 or utf-16)"
    return InputError(source.path, line, f"is not {source.encoding or 'UTF-8'} text; {fix}")
