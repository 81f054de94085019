"""Excel workbooks, read by openpyxl."""

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from decimal import Decimal
from typing import Any

from wordkin.errors import InputError
from wordkin.formats.files import MAX_LINES
from wordkin.formats.records import Source

MAX_UNPACKED = 500_000_000  # bytes

_ABOUT = re.compile("read ?me|about|notes?|info|licen[cs]e", re.IGNORECASE)
_DIGITS = re.compile(r"(0+)(?:\.(0+))?(%?)")  # 000, 0.00 and 0%
_DATE_CODES = {"dd": "%d", "ddd": "%a", "dddd": "%A", "mm": "%m", "mmm": "%b", "mmmm": "%B", "yy": "%y"}


def read_sheet(source: Source) -> Iterator[tuple[int, list[str]]]:
    """The numbered rows of the source's `sheet`, or of the only visible sheet of data."""
    import openpyxl

    try:
        with zipfile.ZipFile(source.path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
                raise InputError(source.path, None, f"unpacks to over the limit of {MAX_UNPACKED:,} bytes")
        with closing(openpyxl.load_workbook(source.path, read_only=True, data_only=True, keep_links=False)) as book:
            for line, cells in enumerate(_rows(_sheet(book, source), values_only=False), 1):
                if line > MAX_LINES:
                    raise InputError(source.path, None, f"is over the limit of {MAX_LINES:,} rows")
                yield line, [_text(cell) for cell in cells]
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


def _rows(sheet: Any, values_only: bool = True) -> Iterator[tuple[Any, ...]]:
    sheet.reset_dimensions()  # some programs declare too few rows, or a million empty ones
    yield from sheet.iter_rows(values_only=values_only)


def _text(cell: Any) -> str:
    """The cell as a spreadsheet shows it, but never rounded. A formula that failed is empty."""
    value = cell.value
    if value is None or cell.data_type == "e":
        return ""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _shown_number(value, cell.number_format)
    if isinstance(value, datetime.datetime):
        return _shown_date(value, cell.number_format)
    return str(value).replace("_x000D_", "")  # how Excel writes the carriage return of a pasted line end


def _shown_number(value: float, number_format: str) -> str:
    found = _DIGITS.fullmatch(number_format)
    if found is None or value < 0:
        return f"{value:.15g}".upper()
    whole, _, fraction = f"{Decimal(f'{value * (100 if found[3] else 1):.15g}'):f}".partition(".")
    fraction = fraction.ljust(len(found[2] or ""), "0")
    return whole.zfill(len(found[1])) + (fraction and f".{fraction}") + found[3]


def _shown_date(value: datetime.datetime, number_format: str) -> str:
    """By the cell's own pattern, or else as ISO has it: the default pattern depends on the reader's country."""
    pattern = re.sub(r'\[.*?\]|;.*|["\\]', "", number_format.lower())
    if number_format == "mm-dd-yy" or not re.fullmatch(r"[dmy\W]+", pattern):
        return str(value).removesuffix(" 00:00:00")
    parts = {"d": str(value.day), "m": str(value.month)}
    return re.sub(
        "d+|m+|y+", lambda code: parts.get(code[0]) or value.strftime(_DATE_CODES.get(code[0], "%Y")), pattern
    )
