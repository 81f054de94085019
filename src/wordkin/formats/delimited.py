"""Delimited text as rows of cells, split by the csv module."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.files import MAX_LINE, ending, read_text
from wordkin.formats.records import Source

_SEPARATORS = "\t;,|"  # on a tie the earlier wins: the later ones are likelier inside a cell
_SAMPLE_ROWS = 200
_DECLARATION = re.compile(r"sep=([\t;,|])(?=\n)")  # Excel's
_LONG_LINE = re.compile(rf"^.{{{MAX_LINE + 1}}}", re.MULTILINE)

csv.field_size_limit(MAX_LINE)

Rows = Iterable[tuple[int, list[str]]]


def read_delimited(source: Source, separator: str | None = None) -> Rows:
    """Each row with the line on which it starts."""
    text = read_text(source)
    if long_line := _LONG_LINE.search(text):
        line = text.count("\n", 0, long_line.start()) + 1
        raise InputError(source.path, line, f"the line is over the limit of {MAX_LINE:,} characters")
    if declared := _DECLARATION.match(text):
        separator, text = declared[1], text[declared.end() :]
    separator = separator or _likeliest_separator(text, source.path)
    if separator != "\t":
        return _split(text, separator, source.path)
    # Spreadsheets quote the cells of a TSV file, but the format itself has no quoting: a stray quote is text.
    if '"' in text:
        with suppress(InputError):
            rows = list(_split(text, separator, source.path))
            if not any("\n" in cell and "\t" in cell for _, cells in rows for cell in cells):
                return rows
    return ((number, line.split("\t")) for number, line in enumerate(text.split("\n"), 1))


def _likeliest_separator(text: str, path: Path) -> str:
    def share_split(separator: str) -> float:
        sample = csv.reader(io.StringIO(text[:MAX_LINE]), delimiter=separator, skipinitialspace=True)
        split = [len(cells) > 1 for cells in islice(sample, _SAMPLE_ROWS) if "".join(cells).strip()]
        return sum(split) / max(len(split), 1)

    usual = "," if ending(path) == ".csv" else "\t"
    shares = {separator: share_split(separator) for separator in _SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    # A few commas in a list of names do not make it a table.
    return best if shares[best] >= 0.5 or (best != "," and shares[best] > 0 == shares[usual]) else usual


def _split(text: str, separator: str, path: Path) -> Rows:
    unpadded = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    reader = csv.reader(io.StringIO(unpadded), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(path, line, f"a quoted cell does not end where it should ({error})") from None
