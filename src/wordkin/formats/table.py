"""Users' tables, as spreadsheets save them and as people type them: delimited text and xlsx."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.files import MAX_LINE, ending, read_text
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Source
from wordkin.formats.xlsx import read_sheet
from wordkin.spelling import tidy

TABLE_ENDINGS = (".tsv", ".csv", ".xlsx")
MAX_ROWS = 5_000_000
MAX_WORD = 500  # characters
TITLE_ROWS = 10  # a header is looked for in this many rows

_SEPARATORS = "\t;,|"  # on a tie the earlier wins: the later ones are likelier inside a cell
_SAMPLE_ROWS = 200
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")

csv.field_size_limit(MAX_LINE)


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


@dataclass(frozen=True)
class Column:
    """A column to find. `headings` are patterns for its other names, the likeliest first."""

    name: str
    headings: tuple[str, ...] = ()
    optional: bool = False


@dataclass(frozen=True)
class Table:
    path: Path
    header: Row | None
    rows: list[Row]  # below the header, whole
    places: dict[str, int]  # of the columns that were found
    named: frozenset[str] = frozenset()  # those of them that the header or the source names

    def cell(self, row: Row, column: str) -> str:
        """The cell as it is; empty if the row or the table lacks it."""
        place = self.places.get(column, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""

    def word(self, row: Row, column: str) -> str:
        return checked_word(self.cell(row, column), self.path, row.line)

    def numbers(self, column: str) -> list[float | None]:
        """A column's numbers, written with decimal points or commas; None for an empty cell."""
        cells = [self.cell(row, column) for row in self.rows]
        commas_are_decimal = any("," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for cell in cells)
        for row, cell in zip(self.rows, cells, strict=True):
            if cell and not is_number(cell):
                raise InputError(self.path, row.line, f"the {column} {quoted(cell)} is not a number")
            if not commas_are_decimal and _MAYBE_THOUSANDS.fullmatch(cell):
                spellings = f"{cell.replace(',', '')} or {cell.replace(',', '.')}"
                raise InputError(self.path, row.line, f"the {column} {cell!r} is ambiguous; write {spellings}")
        return [float(cell.replace(",", ".")) if cell else None for cell in cells]


def read_table(source: Source, columns: Sequence[Column | str], notes: Notes | None = None) -> Table:
    """Find the columns: those that the source names, else by the header, else the required ones from the left.

    for row in table.rows: table.word(row, "action"), row.line
    """
    return find_columns(source, read_rows(source), columns, notes or Notes())


def read_rows(source: Source) -> list[Row]:
    """The rows that are not empty, without padding. Every cell is text."""
    if ending(source.path) in (".xls", ".ods", ".numbers"):
        raise InputError(source.path, None, "this kind of workbook is not read; save it as .xlsx or as CSV")
    if ending(source.path) == ".xlsx":
        return _trimmed(source.path, read_sheet(source))
    text = read_text(source)
    separator = _separator(text, source.path)
    try:
        return _trimmed(source.path, _split(text, separator, source.path))
    except InputError:
        if separator != "\t":
            raise
    # Spreadsheets quote the cells of a TSV file, but the format itself has no quoting: its quotes are text.
    return _trimmed(source.path, _split(text, separator, source.path, quotes=False))


def find_columns(source: Source, rows: list[Row], columns: Sequence[Column | str], notes: Notes) -> Table:
    wanted = [Column(column) if isinstance(column, str) else column for column in columns]
    required = [column.name for column in wanted if not column.optional]
    start, places = _named_header(source, rows, wanted) or _known_header(source.path, rows, wanted) or (None, {})
    if start is None:
        header, first = None, _title_height(rows) if len(required) > 1 else 0
    else:
        header, first = rows[start], start + 1
    for title in rows[: first if start is None else start]:
        notes.add("title rows skipped", " ".join(title.cells))
    if source.columns:
        places = _chosen_places(source, header, wanted)
    body = [row for row in rows[first:] if header is None or row.cells != header.cells]
    named = frozenset(places)
    free = (place for place in count(_margin(body)) if place not in places.values())
    places |= {name: next(free) for name in required if name not in places}
    if header is not None:
        notes.add("repeated headers skipped", count=len(rows) - first - len(body))
        for place, heading in enumerate(header.cells):
            if place not in places.values():
                notes.add("columns ignored", heading)
    return Table(source.path, header, body, places, named)


def checked_word(cell: str, path: Path, line: int | None) -> str:
    """A cell that holds one word or phrase."""
    if len(cell) > MAX_WORD:
        raise InputError(path, line, f"{quoted(cell)} is over the limit of {MAX_WORD} characters for a word")
    if "\n" in cell:
        raise InputError(path, line, f"the word {quoted(cell)} runs over several lines; is a quote left open?")
    return tidy(cell)


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _separator(text: str, path: Path) -> str:
    """The one that Excel's `sep=` line declares, or that splits the most rows."""
    if declared := re.match(r"sep=(.)\n", text):
        return declared[1]

    def share(separator: str) -> float:
        sample = csv.reader(io.StringIO(text[:MAX_LINE]), delimiter=separator, skipinitialspace=True)
        split = [len(cells) > 1 for cells in islice(sample, _SAMPLE_ROWS) if "".join(cells).strip()]
        return sum(split) / max(len(split), 1)

    usual = "," if ending(path) == ".csv" else "\t"
    shares = {separator: share(separator) for separator in _SEPARATORS}
    best = max(shares, key=shares.__getitem__)
    # A few commas in a list of names do not make it a table.
    return best if shares[best] >= 0.5 or (best != "," and shares[best] > 0 == shares[usual]) else usual


def _split(text: str, separator: str, path: Path, quotes: bool = True) -> Iterator[tuple[int, Sequence[str]]]:
    text = re.sub(r"\Asep=.(?=\n)", "", text)
    if quotes:
        text = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', text)
    quote = '"' if quotes else None
    reader = csv.reader(io.StringIO(text), delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(path, line, f"a quoted cell does not end where it should ({error})") from None


def _trimmed(path: Path, numbered: Iterator[tuple[int, Sequence[str]]]) -> list[Row]:
    rows = []
    for line, raw in numbered:
        if line > MAX_ROWS:
            raise InputError(path, line, f"the table is over the limit of {MAX_ROWS:,} rows")
        cells = [cell.strip() for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, tuple(cells)))
    return rows


def _heading(cell: str) -> str:
    return tidy(re.sub(r"[\W_]+", " ", tidy(cell).lower()))


def _named_header(source: Source, rows: list[Row], wanted: list[Column]) -> tuple[int, dict[str, int]] | None:
    """The row with all the headings in the source's `columns`."""
    if len(source.columns) > len(wanted):
        names = ", ".join(column.name for column in wanted)
        raise InputError(source.path, None, f"`columns` names too many columns; they are, in order: {names}")
    names = ", ".join(column for column in source.columns if isinstance(column, str))
    headings = {_heading(column) for column in source.columns if isinstance(column, str)}
    if not headings:
        return None
    for start, row in enumerate(rows[:TITLE_ROWS]):
        if headings <= set(map(_heading, row.cells)):
            return start, {}
    widest = max(rows[:TITLE_ROWS], key=lambda row: len(row.cells), default=Row(1, ()))
    found = ", ".join(map(quoted, widest.cells[:10]))
    raise InputError(source.path, widest.line, f"`columns` names {names}, but this row has {found}")


def _chosen_places(source: Source, header: Row | None, wanted: list[Column]) -> dict[str, int]:
    headings = [_heading(cell) for cell in header.cells] if header else []
    if any(isinstance(choice, int) and choice < 1 for choice in source.columns):
        raise InputError(source.path, None, "`columns` are counted from 1")
    return {
        column.name: choice - 1 if isinstance(choice, int) else headings.index(_heading(choice))
        for column, choice in zip(wanted, source.columns, strict=False)
    }


def _known_header(path: Path, rows: list[Row], wanted: list[Column]) -> tuple[int, dict[str, int]] | None:
    """The first row that names two of the columns, or the only column that is needed."""
    enough = min(2, sum(not column.optional for column in wanted))
    for start, row in enumerate(rows[:TITLE_ROWS]):
        matches = _matches(row, wanted)
        if len(matches) >= 2 or (len(matches) >= enough and start <= _title_height(rows)):
            for name, places in matches.items():
                if len(places) > 1:
                    rivals = " and ".join(quoted(row.cells[place]) for place in places[:2])
                    raise InputError(path, row.line, f"both {rivals} could be the {name}; choose with `columns`")
            return start, {name: places[0] for name, places in matches.items()}
    return None


def _matches(row: Row, wanted: list[Column]) -> dict[str, list[int]]:
    headings = {place: _heading(cell) for place, cell in enumerate(row.cells)}
    matches = {}
    for column in wanted:
        for pattern in (re.escape(_heading(column.name)), *column.headings):
            if places := [place for place, heading in headings.items() if re.fullmatch(pattern, heading)]:
                matches[column.name] = places
                del headings[places[0]]
                break
    return matches


def _margin(rows: list[Row]) -> int:
    """How many empty columns stand to the left of the table."""
    if any(row.cells[0] for row in rows):
        return 0
    return min((next(place for place, cell in enumerate(row.cells) if cell) for row in rows), default=0)


def _title_height(rows: list[Row]) -> int:
    """How many rows of one cell stand above the first wider one."""
    return next((start for start, row in enumerate(rows[:TITLE_ROWS]) if sum(map(bool, row.cells)) > 1), 0)
