"""Excel workbooks, read by openpyxl."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from wordkin.errors import InputError
from wordkin.formats.files import MAX_LINES
from wordkin.formats.records import Source

MAX_UNPACKED = 500_000_000  # bytes

_ABOUT = re.compile("read ?me|about|notes?|info|licen[cs]e", re.IGNORECASE)


def read_sheet(source: Source) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows of the source's `sheet`, or of the only visible sheet of data."""
    import openpyxl

    try:
        with zipfile.ZipFile(source.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise InputError(source.path, None, f"unpacks to over the limit of {MAX_UNPACKED:,} bytes")
        with closing(openpyxl.load_workbook(source.path, read_only=True, data_only=True, keep_links=False)) as book:
            for line, values in enumerate(_rows(_sheet(book, source)), 1):
                if line > MAX_LINES:
                    raise InputError(source.path, None, f"is over the limit of {MAX_LINES:,} rows")
                yield line, [_text(value) for value in values]
    except InputError:
        raise
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, SyntaxError) as error:
        raise InputError(source.path, None, f"is not a readable xlsx workbook ({error.__cause__ or error})") from None


def _sheet(book: Any, source: Source) -> Any:
    if source.sheet is None:
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible" and any(map(any, _rows(sheet)))]
    else:
        sheets = [sheet for sheet in book.worksheets if sheet.title.strip().lower() == source.sheet.strip().lower()]
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if not _ABOUT.fullmatch(sheet.title)]
    if len(sheets) != 1:
        raise InputError(source.path, None, f"set `sheet` to the one to read: {', '.join(book.sheetnames)}")
    return sheets[0]


def _rows(sheet: Any) -> Iterator[tuple[object, ...]]:
    sheet.reset_dimensions()  # some programs declare too few rows, or a million empty ones
    yield from sheet.iter_rows(values_only=True)


def _text(value: object) -> str:
    """The cell as a spreadsheet shows it."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return "" if value is None else str(value)
