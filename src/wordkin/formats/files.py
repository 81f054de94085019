"""Finding a source's files, and opening them, gzipped or not."""

import gzip
import io
import zlib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO, cast

from wordkin.errors import InputError
from wordkin.formats.records import Source

MAX_LINE = 1_000_000  # characters
MAX_TEXT = 100_000_000  # characters of a file that is held whole

# Hidden files, Office's lock files, and what macOS adds to an archive.
_HIDDEN = (".", "~$", "__MACOSX")


def ending(path: Path) -> str:
    """`.tsv` for `a.tsv` and for `A.TSV.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def visible_files(path: Path) -> list[Path]:
    """The file itself, or the files in and below a folder."""
    if not path.exists():
        raise InputError(path, None, "there is no such file or folder")
    if not path.is_dir():
        return [path]
    files = sorted(
        file
        for file in path.rglob("*")
        if file.is_file() and not any(part.startswith(_HIDDEN) for part in file.relative_to(path).parts)
    )
    if not files:
        raise InputError(path, None, "the folder has no files")
    return files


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
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            yield cast(BinaryIO, file)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(path, None, f"is cut short, or is not a gzip file ({error})") from None


def first_bytes(path: Path, count: int = 16_384) -> bytes:
    with open_bytes(path) as file:
        return file.read(count)


def read_lines(source: Source, longest: int = MAX_LINE, newline: str | None = None) -> Iterator[tuple[int, str]]:
    """Each line with its number. Its end is a line feed, unless `newline` says otherwise, as for `open`."""
    encoding = source.encoding or "UTF-8"
    with open_bytes(source.path) as file:
        try:
            # Bad bytes are let through as surrogates, so that the message can name their line.
            text = io.TextIOWrapper(file, encoding, "surrogateescape", newline)
            for number, line in enumerate(iter(partial(text.readline, longest + 1), ""), 1):
                if len(line) > longest:
                    raise InputError(source.path, number, f"the line is over the limit of {longest:,} characters")
                if not _is_text(line):
                    raise _not_text(source, number)
                yield number, line.removeprefix("\ufeff")
        except LookupError:
            raise InputError(source.path, None, f"`encoding` is {encoding!r}, which is not known") from None
        except UnicodeError:
            raise _not_text(source, None) from None


def read_text(source: Source, longest: int = MAX_LINE, newline: str | None = None) -> str:
    text = io.StringIO(newline="")
    for number, line in read_lines(source, longest, newline):
        text.write(line)
        if text.tell() > MAX_TEXT:
            raise InputError(source.path, number, f"the file is over the limit of {MAX_TEXT:,} characters; split it")
    return text.getvalue()


def _is_text(line: str) -> bool:
    try:
        line.encode()
    except UnicodeEncodeError:
        return False
    return "\0" not in line


def _not_text(source: Source, line: int | None) -> InputError:
    return InputError(
        source.path,
        line,
        f"is not {source.encoding or 'UTF-8'} text; save it as UTF-8, "
        "or set its `encoding` (such as cp1252, cp1251 or utf-16)",
    )
