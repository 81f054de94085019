"""Which row of a table is its header, and which column is which. Where that is in doubt, the settings must say."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from wordkin.errors import HeaderInDoubt, InputError
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source
from wordkin.spelling import tidy

TITLE_ROWS = 10  # a header is looked for in this many rows

_WIDE_TITLES = (
    2  # below more rows of several cells, `word, synonym` is a pair of words, unless an empty row comes first
)
_SAMPLE_ROWS = 50  # with which the first row is compared
_FEWEST_NUMBERS = 3  # to show that a column of words holds none
_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE | re.ASCII)
_ROW_ID = re.compile(r"(\w+ )?(id|no|nr|index|unnamed 0)")
_IDENTIFIER = re.compile(r"[a-z]{2,}(_[a-z\d]+|[A-Z][a-z]+)+")
_ENUMERATED = re.compile(r"(.*?) ?(\d+|\b[a-z])")  # col1, V2, word b


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]

    def at(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


@dataclass(frozen=True)
class Column:
    """A column to find. `headings` are patterns for its other names, the likeliest first."""

    name: str
    headings: tuple[str, ...] = ()
    optional: bool = False
    telling: str = ""  # headings that say what the whole table is, so that the column left over needs no known one
    expected: bool = False  # though optional, it follows the required columns in a table with no header
    is_class: bool = False  # its values recur


class Layout(NamedTuple):
    first: int  # the place among the rows of the header, or of the first row of data if there is none
    has_header: bool
    places: dict[str, int]  # of the columns
    named: frozenset[str]  # those of them that the header or the source gives


def find_layout(source: Source, rows: list[Row], wanted: Sequence[Column]) -> Layout:
    """By the source's `columns` and `header`; else by known headings; else, with no header, from the left."""
    choices = _choices(source, wanted)
    start = _header_place(source, rows, wanted, choices)
    header, body = (None, rows[_title_height(rows, wanted) :]) if start is None else (rows[start], rows[start + 1 :])
    places = _chosen_places(source, header, body, choices)
    if header and not isinstance(source.columns, Mapping):
        places |= _headed_places(source, header, wanted, places)
    named = frozenset(places)
    missing = [column for column in wanted if column.name not in places and not column.optional]
    if header and named:
        places |= _left_over(source, header, body, wanted, places, missing)
    else:
        expected = [column for column in wanted if column.expected and not choices]
        free = (place for place in range(_margin(body), 10**9) if place not in places.values())
        places |= {column.name: next(free) for column in (*missing, *expected)}
    if header is None and source.header is None and body:
        _check_first_row(source, body, wanted, places)
    if not choices:
        unsure = [
            one
            for one in wanted
            if not (one.optional or (header and heading_of(header.at(places[one.name])) == one.name))
        ]
        _check_numbers(source, body, unsure, wanted, places)
    return Layout(len(rows) - len(body) - bool(header), bool(header), places, named)


def known_header(rows: list[Row], wanted: Sequence[Column]) -> int | None:
    """The first row that names two of the columns; or the top row, if its one known heading leaves no doubt."""
    required = [column for column in wanted if not column.optional]
    for start, row in enumerate(rows[:TITLE_ROWS]):
        wide_titles = sum(map(_looks_like_data, rows[:start]))
        if wide_titles > _WIDE_TITLES and not (row.line > rows[start - 1].line + 1 and _is_telling(row, wanted)):
            continue
        matches = matching_places(row, wanted)
        if len(matches) >= 2 and (not wide_titles or _is_telling(row, wanted) or len(rows[0].cells) != len(row.cells)):
            return start
        if len(matches) == 1 and not wide_titles and (_looks_like_data(row) or not _one_cell_rows(rows)):
            ((name, (place, *_)),) = matches.items()
            is_extra = place >= len(required) and all(column.name != name for column in required)
            if (len(required) == 1 or is_extra or _is_telling(row, wanted)) and not _recurs(row, rows):
                return start
    return None


def matching_places(row: Row, wanted: Sequence[Column]) -> dict[str, list[int]]:
    """For each column that the row names, the places of its likeliest heading."""
    headings = {place: heading_of(cell) for place, cell in enumerate(row.cells)}
    matches = {}
    for column in wanted:
        for pattern in (re.escape(heading_of(column.name)), *column.headings):
            if places := [place for place, heading in headings.items() if re.fullmatch(pattern, heading)]:
                matches[column.name] = places
                del headings[places[0]]
                break
    return matches


@lru_cache
def heading_of(cell: str) -> str:
    """`Synonym(s)` is `synonyms`, and `Word_1` is `word 1`."""
    return tidy(re.sub(r"[\W_]+", " ", tidy(cell).lower().replace("(s)", "s")))


def is_number(cell: str) -> bool:
    return _NUMBER.fullmatch(cell) is not None


def columns_advice(wanted: Sequence[Column]) -> str:
    names = [column.name for column in wanted if column.expected or not column.optional]
    return f"set `columns: {{{', '.join(f'{name}: …' for name in names)}}}`, by heading or by number"


def looks_like_header(row: Row, below: list[Row], places: Sequence[int]) -> bool:
    """Whether the row's cells are numbered alike, as `col1, col2` are, or written unlike the cells below them."""
    numbered = [_ENUMERATED.fullmatch(heading_of(row.at(place))) for place in places]
    stems, marks = ({found[group] for found in numbered if found} for group in (1, 2))
    if len(places) > 1 and all(numbered) and len(stems) == 1 and len(marks) == len(places):
        stem = stems.pop()
        alike = any(
            (found := _ENUMERATED.fullmatch(heading_of(one.at(places[0])))) and found[1] == stem for one in below
        )
        if below and not alike and (stem or marks <= {"0", "1", "2"}):
            return True
    kinds = [(_kind(row.at(place)), {_kind(one.at(place)) for one in below} - {""}) for place in range(len(row.cells))]
    above_numbers = {
        place for place, (own, others) in enumerate(kinds) if own not in ("", "number") and others == {"number"}
    }
    if above_numbers - set(places) or (above_numbers and len(below) >= _FEWEST_NUMBERS):
        return True
    return all(place < len(kinds) and _stands_out(*kinds[place]) for place in places)


def _choices(source: Source, wanted: Sequence[Column]) -> dict[str, str | int]:
    names = [column.name for column in wanted]
    given = source.columns
    choices = dict(given if isinstance(given, Mapping) else zip(names, given, strict=False))
    if len(choices) < len(given) or not choices.keys() <= set(names):
        raise InputError(source.path, None, f"`columns` names others than these, in order: {', '.join(names)}")
    if any(isinstance(choice, int) and choice < 1 for choice in choices.values()):
        raise InputError(source.path, None, "`columns` are counted from 1")
    return choices


def _header_place(
    source: Source, rows: list[Row], wanted: Sequence[Column], choices: Mapping[str, str | int]
) -> int | None:
    if headings := [choice for choice in choices.values() if isinstance(choice, str)]:
        if source.header is False:
            raise InputError(source.path, None, "has `header: false`, so its `columns` must be numbers")
        for start, row in enumerate(rows[:TITLE_ROWS]):
            if set(map(heading_of, headings)) <= set(map(heading_of, row.cells)):
                return start
        widest = max(rows[:TITLE_ROWS], key=lambda row: len(row.cells), default=Row(1, ()))
        cause = f"`columns` names {', '.join(headings)}, but this row has {_listed(widest)}"
        raise InputError(source.path, widest.line, cause)
    if source.header is False or not rows:
        return None
    known = known_header(rows, wanted)
    if known is None and source.header:
        return next((start for start, row in enumerate(rows[:TITLE_ROWS]) if _looks_like_data(row)), 0)
    return known


def _chosen_places(
    source: Source, header: Row | None, body: list[Row], choices: Mapping[str, str | int]
) -> dict[str, int]:
    headings = [heading_of(cell) for cell in header.cells] if header else []
    places = {}
    for name, choice in choices.items():
        if isinstance(choice, int):
            places[name] = choice - 1
        elif header and header.cells.count(choice) == 1:
            places[name] = header.cells.index(choice)
        elif headings.count(heading_of(choice)) == 1:
            places[name] = headings.index(heading_of(choice))
        else:
            raise InputError(source.path, None, f"several columns are headed {quoted(choice)}; give `columns` a number")
        if body and places[name] >= len(headings) and all(len(row.cells) <= places[name] for row in body):
            raise InputError(source.path, None, f"`columns` names column {choice}, which is empty")
    return places


def _headed_places(source: Source, header: Row, wanted: Sequence[Column], chosen: dict[str, int]) -> dict[str, int]:
    rest = Row(header.line, tuple("" if place in chosen.values() else cell for place, cell in enumerate(header.cells)))
    matches = matching_places(rest, [column for column in wanted if column.name not in chosen])
    taken = {places[0] for places in matches.values()}
    for name, (place, *rivals) in matches.items():
        if rival := next((rival for rival in rivals if rival not in taken), None):
            both = f"{quoted(header.cells[place])} and {quoted(header.cells[rival])}"
            raise InputError(source.path, header.line, f"both {both} could be the {name}; {columns_advice(wanted)}")
    return {name: places[0] for name, places in matches.items()}


def _left_over(
    source: Source,
    header: Row,
    body: list[Row],
    wanted: Sequence[Column],
    places: dict[str, int],
    missing: list[Column],
) -> dict[str, int]:
    """A required column under an unknown heading is taken only if no other could be meant."""
    if not missing:
        return {}
    free = [
        place
        for place, cell in enumerate(header.cells)
        if place not in places.values()
        and not _ROW_ID.fullmatch(heading_of(cell))
        and any(_kind(row.at(place)) not in ("", "number") for row in body[:_SAMPLE_ROWS])
    ]
    all_missing = len(missing) == sum(not column.optional for column in wanted)
    if len(free) != len(missing) or not (all_missing or source.columns or _is_telling(header, wanted)):
        cause = f"no heading of {_listed(header)} is known as the {missing[0].name}; {columns_advice(wanted)}"
        raise InputError(source.path, header.line, cause)
    return {column.name: place for column, place in zip(missing, free, strict=True)}


def _check_first_row(source: Source, rows: list[Row], wanted: Sequence[Column], places: dict[str, int]) -> None:
    """Stop if the row that would be read as data may be a header with unknown headings."""
    first, below = rows[0], rows[1 : 1 + _SAMPLE_ROWS]
    if len(places) < 2 or not _looks_like_data(first):
        return
    likely = looks_like_header(first, below, list(places.values()))
    required = [column for column in wanted if not column.optional]
    words = [Row(first.line, tuple(heading_of(first.at(places[column.name])).split())) for column in required]
    # `word, antonym` has one known heading, and `main term, related term` has one in each cell.
    possible = bool(matching_places(first, required)) or (
        len(words) > 1 and all(matching_places(one, required[:1]) for one in words)
    )
    for place in (places[column.name] for column in wanted if column.is_class and column.name in places):
        classes = Counter(row.at(place).lower() for row in rows[1:] if row.at(place) and row.cells != first.cells)
        if first.at(place).lower() in classes:
            return
        kinds = {_kind(row.at(place)) for row in below} - {""}
        likely |= _stands_out(_kind(first.at(place)), kinds)
        likely |= first.cells[0].islower() and all(row.cells[0][:1].isupper() for row in below) and bool(below)
        possible |= 2 * len(classes) <= classes.total() > 0
    if likely or possible:
        fix = f"if it is, set `header: true` and check the `columns` ({', '.join(places)}); if not, set `header: false`"
        raise HeaderInDoubt(source.path, first.line, f"is {_listed(first)} a header? {fix.capitalize()}", likely)


def _check_numbers(
    source: Source, rows: list[Row], unsure: list[Column], wanted: Sequence[Column], places: dict[str, int]
) -> None:
    """Ids or counts stand where words should, unless the table has no words at all."""
    if len(places) < 2 or len(rows) < 2:
        return
    filled = {name: [cell for row in rows[:_SAMPLE_ROWS] if (cell := row.at(place))] for name, place in places.items()}
    numeric = {name for name, cells in filled.items() if len(cells) > 1 and all(map(is_number, cells))}
    words = {column.name for column in wanted if column.expected or not column.optional}
    for column in unsure:
        if (
            column.name in numeric
            and not column.is_class
            and any(cells and name not in numeric for name, cells in filled.items() if name in words)
        ):
            cause = f"column {places[column.name] + 1} holds numbers, not the {column.name}; {columns_advice(wanted)}"
            raise InputError(source.path, rows[0].line, cause)


def _kind(cell: str) -> str:
    """How a cell is written: as a number, or in which letters and case."""
    if not cell or is_number(cell.removesuffix("%")) or cell.lower() in ("nan", "inf", "-inf"):
        return cell and "number"
    if _IDENTIFIER.fullmatch(cell):
        return "Latin, identifier"
    if not any(letter.isalpha() and letter < "ɐ" for letter in cell):
        return "non-Latin, " + ("capitalised" if cell[0].isupper() else "lower")
    return "Latin, " + ("upper" if cell.isupper() else "capitalised" if cell[0].isupper() else "lower")


def _stands_out(own: str, others: set[str]) -> bool:
    """Headings have capitals above lower case, or Latin letters above others; or none above tags such as PER."""
    others = others - {"number"}
    if own in ("", "number") or not others or own in others:
        return False
    if all(other.partition(",")[0] != own.partition(",")[0] for other in others):
        return own.startswith("Latin")
    return all(other.endswith("lower") for other in others) or others == {"Latin, upper"} or own.endswith("upper")


def _recurs(row: Row, rows: list[Row]) -> bool:
    """Whether one of the row's cells stands again in its column, as no heading does."""
    others = (other.cells for other in rows if other.cells != row.cells)
    return any(cell and cell == own for cells in others for cell, own in zip(cells, row.cells, strict=False))


def _is_telling(row: Row, wanted: Sequence[Column]) -> bool:
    patterns = [column.telling for column in wanted if column.telling]
    return any(re.fullmatch(pattern, heading_of(cell)) for pattern in patterns for cell in row.cells)


def _looks_like_data(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1 and not row.cells[0].startswith("#") and not row.cells[0].endswith(":")


def _one_cell_rows(rows: list[Row]) -> int:
    """How many rows of one cell stand above the first wider one."""
    return next((start for start, row in enumerate(rows[:TITLE_ROWS]) if sum(map(bool, row.cells)) > 1), 0)


def _title_height(rows: list[Row], wanted: Sequence[Column]) -> int:
    """Where one cell is a whole row, as in a list of names, it is no title."""
    return _one_cell_rows(rows) if sum(not column.optional for column in wanted) > 1 else 0


def _margin(rows: list[Row]) -> int:
    """How many empty columns stand to the left of the table."""
    if any(row.cells[0] for row in rows):
        return 0
    return min((next(place for place, cell in enumerate(row.cells) if cell) for row in rows), default=0)


def _listed(row: Row) -> str:
    return ", ".join(map(quoted, row.cells[:10]))
