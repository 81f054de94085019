"""A column of a table: one document a row."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.corpus.spans import clean_text
from wordkin.formats.files import ending, first_text
from wordkin.formats.header import is_number, known_header
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source
from wordkin.formats.table import TITLE_ROWS, Column, Row, Table, find_columns, read_rows

_TEXT = Column(
    "text",
    (
        "texts|texte|texto|testo|tekst|текст|full text|body|content|contenu|sentence|transcript|commentary|commentaire",
        "message|tweet|review|comment|article|document|paragraph|story",
    ),
)
_AFTER_ID = re.compile(r"[^\s,;|]+[,;|]\S|\d[^\s,;|]*[,;|] ")
_SEPARATOR_OF_CELLS = re.compile(r"[,;|](?!\s|$|(?<=\d,)\d)")  # in prose, a space follows
_QUOTED = re.compile(r'"[^"]*"')
_SAMPLE_ROWS = 1_000
_TEXT_SHARE = 0.75  # of all letters, in the one column that plainly holds the text


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    for line, text in texts(source, notes):
        yield Document(f"{name}#{line}", clean_text(text), original=text)


def texts(source: Source, notes: Notes) -> Iterator[tuple[int, str]]:
    """The numbered cells of the column that the source or the header names, else of the one that holds the text."""
    table = find_columns(source, _rows(source), [_TEXT], notes)
    table.check_widths()
    if not table.named and table.rows:
        table = replace(table, places={"text": _text_column(table, notes)})
        if source.header is None and _has_unknown_header(table):
            table = replace(table, header=table.rows[0], rows=table.rows[1:])
        table.describe(notes)
    place = table.places["text"]
    if table.header is None:
        _check_widths(table, place)
    return ((row.line, _text(row, place)) for row in table.rows)


def _text(row: Row, place: int) -> str:
    """A line with no minute before it has one cell, and so has a line with nothing after its minute."""
    return row.cells[0] if len(row.cells) == 1 and not is_number(row.cells[0]) else row.at(place)


def _has_unknown_header(table: Table) -> bool:
    """Single words above whole sentences."""
    first, *below = table.rows[:TITLE_ROWS]
    is_plain = len(first.cells) > 1 and all(re.fullmatch(r"([^\W\d]\w*)?", cell) for cell in first.cells)
    return is_plain and bool(below) and all(" " in table.cell(row, "text") for row in below)


def _rows(source: Source) -> list[Row]:
    """Prose is full of commas, so they part cells only where the file shows it."""
    if ending(source.path) == ".xlsx":
        return read_rows(source)
    start = first_text(source)
    lines = [line for line in _QUOTED.sub('"', start).splitlines() if line.strip()][:20]
    has_cells = all(map(_AFTER_ID.match, lines))
    if ending(source.path) == ".csv":
        parted = sum(bool(_SEPARATOR_OF_CELLS.search(line)) for line in lines)
        headings = Row(1, tuple(re.split("[,;|]", start.partition("\n")[0])))
        has_cells |= 2 * parted >= len(lines) or (len(headings.cells) > 1 and known_header([headings], [_TEXT]) == 0)
    wants_cells = bool(source.columns) and "\t" not in start and _names_second_column(source, lines)
    return read_rows(source, None if has_cells or wants_cells else "\t")


def _names_second_column(source: Source, lines: list[str]) -> bool:
    (choice, *_) = source.columns.values() if isinstance(source.columns, dict) else source.columns
    return choice > 1 if isinstance(choice, int) else choice.lower() not in (line.strip().lower() for line in lines)


def _text_column(table: Table, notes: Notes) -> int:
    """The one column with nearly all the letters, if no other holds phrases."""
    letters: Counter[int] = Counter()
    phrases: Counter[int] = Counter()
    sample = [row for row in table.rows if len(row.cells) > 1][:_SAMPLE_ROWS] or table.rows[:1]
    for row in sample:
        letters.update({place: sum(map(str.isalpha, cell)) for place, cell in enumerate(row.cells)})
        phrases.update(place for place, cell in enumerate(row.cells) if re.search(r"[^\W\d]( +[^\W\d]|[.!?]$)", cell))
    ((place, most),) = letters.most_common(1)
    if most < _TEXT_SHARE * letters.total() or any(
        2 * phrases[other] > len(sample) for other in phrases.keys() - {place}
    ):
        fix = 'choose one with `columns`, or set `separator: "\\t"` if each line is one text'
        raise InputError(table.path, None, f"several columns hold text; {fix}")
    for other in sorted(letters.keys() - {place}):
        if table.header is None and 2 * sum(row.at(other).isalpha() for row in sample) > len(sample):
            notes.warn("columns of text ignored", sample[-1].at(other), fix="`columns` says which is the text")
    return place


def _check_widths(table: Table, place: int) -> None:
    """With no header to give the width, a row that is wider than others has text after a separator."""
    narrowest = min((len(row.cells) for row in table.rows if len(row.cells) > 1), default=0)
    for row in table.rows:
        if len(row.cells) > max(narrowest, place + 1) and not is_number(rest := row.cells[place + 1] or "0"):
            cause = f"{quoted(rest)} would be lost; put quotes round a text that holds a separator, or set `separator`"
            raise InputError(table.path, row.line, cause)
