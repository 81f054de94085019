"""Users' tables, as spreadsheets save them and as people type them: delimited text and xlsx."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from sys import intern
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.delimited import read_delimited
from wordkin.formats.files import ending
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Source
from wordkin.formats.xlsx import read_sheet
from wordkin.spelling import tidy

TABLE_ENDINGS = (".tsv", ".csv", ".xlsx")
MAX_WORD = 500  # characters
TITLE_ROWS = 10  # a header is looked for in this many rows

_WIDE_TITLES = 2  # below more rows of several cells, `source, target` is a pair of words and no header
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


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

    def check_widths(self) -> None:
        """A row that is wider than the header has a separator in a cell that is not quoted."""
        if self.header:
            width = max(len(self.header.cells), max(self.places.values()) + 1)
            for row in self.rows:
                if len(row.cells) > width:
                    cause = "has more cells than the header; put quotes round a cell that holds a separator"
                    raise InputError(self.path, row.line, cause)

    def numbers(self, column: str) -> list[float | None]:
        """A column's numbers, written with decimal points or commas; None for an empty cell."""
        cells = [self.cell(row, column) for row in self.rows]
        # `1,200` needs other cells to show that commas are decimal, and then `1.200` is the doubtful one.
        commas_are_decimal = any("," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for cell in cells)
        doubtful = "." if commas_are_decimal else ","
        for row, cell in zip(self.rows, cells, strict=True):
            if cell and not is_number(cell):
                raise InputError(self.path, row.line, f"the {column} {quoted(cell)} is not a number")
            if doubtful in cell and _MAYBE_THOUSANDS.fullmatch(cell):
                spellings = f"{cell.replace(doubtful, '')} or {cell}0"
                raise InputError(self.path, row.line, f"the {column} {cell!r} is ambiguous; write {spellings}")
        return [float(cell.replace(",", ".")) if cell else None for cell in cells]


def read_table(source: Source, columns: Sequence[Column | str], notes: Notes | None = None) -> Table:
    """Find the columns: those that the source names, else by the header, else the required ones from the left.

    Other columns are ignored. A cell is then `table.word(row, "action")`, for each of `table.rows`.
    """
    return find_columns(source, read_rows(source), columns, notes or Notes())


def read_rows(source: Source, separator: str | None = None) -> list[Row]:
    """The rows that are not empty, without padding. Every cell is text."""
    if ending(source.path) in (".xls", ".ods", ".numbers"):
        raise InputError(source.path, None, "this kind of workbook is not read; save it as .xlsx or as CSV")
    return _trimmed(read_sheet(source) if ending(source.path) == ".xlsx" else read_delimited(source, separator))


def find_columns(source: Source, rows: list[Row], columns: Sequence[Column | str], notes: Notes) -> Table:
    wanted = [Column(column) if isinstance(column, str) else column for column in columns]
    required = [column.name for column in wanted if not column.optional]
    start, places = _named_header(source, rows, wanted) or _known_header(source, rows, wanted) or (None, {})
    if start is None:
        header, first = None, _title_height(rows) if len(required) > 1 else 0
    else:
        header, first = rows[start], start + 1
    for title in rows[: first if start is None else start]:
        notes.add("title rows skipped", " ".join(title.cells))
    if source.columns:
        chosen = _chosen_places(source, header, wanted)
        places = {name: place for name, place in places.items() if place not in chosen.values()} | chosen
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
    word = tidy(cell.strip("\u200b\ufeff"))
    return cell if word == cell else word  # no second copy of each word


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def _trimmed(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows = []
    for line, raw in numbered:
        cells = [intern(cell.strip()) for cell in raw]  # a word stands in many rows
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
            return start, {name: places[0] for name, places in _matches(row, wanted).items()}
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


def _known_header(source: Source, rows: list[Row], wanted: list[Column]) -> tuple[int, dict[str, int]] | None:
    """The first row that names two of the columns; or the top row, if it names the only one needed or an extra one."""
    needed = sum(not column.optional for column in wanted)
    for start, row in enumerate(rows[:TITLE_ROWS]):
        if sum(map(_looks_like_data, rows[:start])) > _WIDE_TITLES:
            break
        matches = _matches(row, wanted)
        names_extra = any(min(matches.get(column.name, [0])) >= needed for column in wanted[needed:])
        if len(matches) >= 2 or (matches and (needed == 1 or names_extra) and start <= _title_height(rows)):
            for name, places in matches.items():
                if len(places) > 1 and not source.columns:
                    rivals = " and ".join(quoted(row.cells[place]) for place in places[:2])
                    raise InputError(source.path, row.line, f"both {rivals} could be the {name}; choose with `columns`")
            return start, {name: places[0] for name, places in matches.items()}
    return None


def _looks_like_data(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not row.cells[0].startswith("#") and not row.cells[0].endswith(":")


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
