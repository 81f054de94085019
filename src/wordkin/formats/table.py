"""Users' tables, as spreadsheets save them and as people type them: delimited text and xlsx."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from sys import intern

from wordkin.errors import InputError
from wordkin.formats.delimited import read_delimited
from wordkin.formats.files import ending
from wordkin.formats.header import TITLE_ROWS as TITLE_ROWS
from wordkin.formats.header import Column as Column
from wordkin.formats.header import Row as Row
from wordkin.formats.header import find_layout, heading_of
from wordkin.formats.header import is_number as is_number
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Source
from wordkin.formats.xlsx import read_sheet
from wordkin.spelling import tidy

TABLE_ENDINGS = (".tsv", ".csv", ".xlsx")
MAX_WORD = 500  # characters
TRUTHS = {"true": "1", "yes": "1", "1": "1", "false": "0", "no": "0", "0": "0"}

_NULLS = frozenset({"NULL", "NA", "N/A", "n/a", "NaN", "None"})
_FEWEST_NULLS = 3
_MAYBE_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_FAILED_FORMULA = re.compile(r"#(N/A|N/D|NV|Н/Д|[^\W\d_]+(/0)?[!?])")  # #N/A, #REF!, #NAME?, in any language
_RULE = re.compile(r":?[-=]{3,}[-=+:| ]*|```\w*")  # the lines that Markdown and printed tables add
_TOTAL = re.compile(
    r"((grand|sub) ?)?(tota+l\w*|totaux|sum(m[ae])?|somme|suma|count|gesamt\w*|razem|celkem"
    r"|итого?|всего|[合总總][计計])"
    r"( (g[eé]n[eé]ral|rows|words|pairs|names|entries))?"
)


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

    def heading(self, column: str) -> str:
        """In lower case and without punctuation; empty if there is none."""
        return heading_of(self.cell(self.header, column)) if self.header else ""

    def check_widths(self) -> None:
        """A row that is wider than the header has a separator in a cell that is not quoted."""
        if self.header:
            width = max(len(self.header.cells), max(self.places.values()) + 1)
            for row in self.rows:
                if len(row.cells) > width:
                    cause = "has more cells than the header; put quotes round a cell that holds a separator"
                    raise InputError(self.path, row.line, cause)

    def numbers(self, column: str) -> list[float | None]:
        """A column's numbers, written with decimal points or commas, or as percentages; None for an empty cell."""
        written = [self.cell(row, column) for row in self.rows]
        cells = [TRUTHS.get(cell.lower(), cell).removesuffix("%").rstrip() for cell in written]
        # `1,200` needs other cells to show that commas are decimal, and then `1.200` is the doubtful one.
        commas_are_decimal = any("," in cell and not _MAYBE_THOUSANDS.fullmatch(cell) for cell in cells)
        doubtful = "." if commas_are_decimal else ","
        for row, cell in zip(self.rows, cells, strict=True):
            if cell and not is_number(cell):
                raise InputError(self.path, row.line, f"the {column} {quoted(cell)} is not a number")
            if doubtful in cell and _MAYBE_THOUSANDS.fullmatch(cell):
                spellings = f"{cell.replace(doubtful, '')} or {cell}0"
                raise InputError(self.path, row.line, f"the {column} {cell!r} is ambiguous; write {spellings}")
        return [
            float(cell.replace(",", ".")) / (100 if whole.endswith("%") else 1) if cell else None
            for cell, whole in zip(cells, written, strict=True)
        ]

    def describe(self, notes: Notes) -> None:
        """Note how the table was understood, for `wordkin init` to write into the settings."""
        headings = [heading_of(cell) for cell in self.header.cells] if self.header else []
        columns: dict[str, str | int] = {}
        for name, place in self.places.items():
            if self.header and (heading := self.heading(name)) and headings.count(heading) == 1:
                columns[name] = self.header.cells[place]
            elif any(row.at(place) for row in self.rows):
                columns[name] = place + 1
        notes.inferred |= {"header": self.header is not None, "columns": columns}


def read_table(source: Source, columns: Sequence[Column | str], notes: Notes | None = None) -> Table:
    """Find the columns: those that the source names, else by the header, else the required ones from the left.

    Other columns are ignored. A cell is then `table.word(row, "action")`, for each of `table.rows`.
    """
    return find_columns(source, read_rows(source), columns, notes or Notes())


def read_rows(source: Source, separator: str | None = None) -> list[Row]:
    """The rows that are not empty, without padding. Every cell is text."""
    if ending(source.path) in (".xls", ".ods", ".numbers"):
        raise InputError(source.path, None, "this kind of workbook is not read; save it as .xlsx or as CSV")
    if ending(source.path) == ".xlsx":
        return _trimmed(read_sheet(source))
    return _trimmed(read_delimited(source, source.separator or separator))


def find_columns(
    source: Source,
    rows: list[Row],
    columns: Sequence[Column | str],
    notes: Notes,
    by_content: Callable[[Table], Table] | None = None,
) -> Table:
    """`by_content` may find further columns by what they hold, unless the source lists its columns by name."""
    wanted = [Column(column) if isinstance(column, str) else column for column in columns]
    rows = without_totals(rows, notes)
    first, has_header, places, named = find_layout(source, rows, wanted)
    for title in rows[:first]:
        notes.add("title rows skipped", " ".join(title.cells))
    header, body = (rows[first], rows[first + 1 :]) if has_header else (None, rows[first:])
    if header is not None:
        body = [row for row in body if not _repeats(header, row)]
        notes.add("repeated headers skipped", count=len(rows) - first - 1 - len(body))
    body = _without_nulls(body, [places[one.name] for one in wanted if one.name in places and not one.is_class], notes)
    table = Table(source.path, header, body, places, named)
    is_stated = isinstance(source.columns, Mapping)
    table = by_content(table) if by_content and not is_stated else table
    for place, heading in enumerate(header.cells if header else ()):
        if place in table.places.values():
            continue
        if is_stated or all(is_number(row.at(place) or "0") for row in body):
            notes.add("columns ignored", heading)
        else:
            names = ", ".join(column.name for column in wanted)
            notes.warn("columns of text ignored", heading, fix=f"`columns` says which are read as {names}")
    table.describe(notes)
    return table


def without_totals(rows: list[Row], notes: Notes) -> list[Row]:
    """Without rows such as `Total, 57`, and a last few such as `Source:, Wiktionary`."""
    kept: list[Row] = []
    for row in rows:
        if kept and row.cells[-1][:1].isdigit() and is_total(row, kept, is_last=row is rows[-1]):
            notes.add("rows of totals skipped", " ".join(row.cells))
        else:
            kept.append(row)
    while len(kept) > 1 and kept[-1].cells[0].endswith(":") and not kept[len(kept) // 2 - 1].cells[0].endswith(":"):
        notes.add("notes under the table skipped", " ".join(kept.pop().cells))
    return kept


def checked_word(cell: str, path: Path, line: int | None) -> str:
    """A cell that holds one word or phrase."""
    if len(cell) > MAX_WORD:
        raise InputError(path, line, f"{quoted(cell)} is over the limit of {MAX_WORD} characters for a word")
    if "\n" in cell:
        raise InputError(path, line, f"the word {quoted(cell)} runs over several lines; is a quote left open?")
    word = tidy(cell.strip("\u200b\ufeff"))
    return cell if word == cell else word  # no second copy of each word


def _repeats(header: Row, row: Row) -> bool:
    return all(cell.lower() == heading.lower() for cell, heading in zip_longest(row.cells, header.cells, fillvalue=""))


def _without_nulls(rows: list[Row], places: list[int], notes: Notes) -> list[Row]:
    """`NA` is a word, until it recurs: then it is how R or a database writes an empty cell."""
    counts = Counter(cell for row in rows if not _NULLS.isdisjoint(row.cells) for cell in map(row.at, places))
    nulls = {null for null in _NULLS if counts[null] >= max(_FEWEST_NULLS, len(rows) / 100)}
    for null in sorted(nulls):
        notes.warn("cells taken as empty", null, counts[null])
    if not nulls:
        return rows
    return [
        Row(line, tuple("" if cell in nulls and place in places else cell for place, cell in enumerate(cells)))
        for line, cells in rows
    ]


def is_total(row: Row, above: list[Row], is_last: bool) -> bool:
    """Two of three signs: a word such as `Total`, numbers where the row above has none, and the right sum or count."""
    label, *figures = [cell for cell in row.cells if cell] or [""]
    is_named = bool(_TOTAL.match(label.lower()) and _TOTAL.fullmatch(heading_of(label)))
    if not (figures and (is_named or is_last) and all(cell[0].isdigit() for cell in figures)):
        return False
    stands_out = _numbers_in(row) != _numbers_in(above[-1])
    numbers = [cell for one in above if (cell := one.at(len(row.cells) - 1)).isdecimal()] if is_last else []
    sums = {len(above) - 1, len(above), sum(map(float, numbers))} - {0, 1}
    adds_up = is_last and figures[-1] not in numbers and figures[-1].isdecimal() and float(figures[-1]) in sums
    return is_named + stands_out + adds_up >= 2


def _numbers_in(row: Row) -> list[bool | None]:
    return [cell[0].isdigit() if cell else None for cell in row.cells]


def _trimmed(numbered: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    rows = []
    for line, raw in numbered:
        cells = [intern(cell.strip()) for cell in raw]  # a word stands in many rows
        if "#" in "".join(cells):
            cells = ["" if _FAILED_FORMULA.fullmatch(cell) else cell for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells and not (cells[-1][0] in "-=:`" and all(map(_RULE.fullmatch, filter(None, cells)))):
            rows.append(Row(line, tuple(cells)))
    return rows
