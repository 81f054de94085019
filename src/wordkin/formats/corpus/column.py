"""A column of a table: one document a row."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.corpus.spans import clean_text
from wordkin.formats.files import ending, first_bytes
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source
from wordkin.formats.table import Column, Table, find_columns, read_rows

_TEXT = Column("text", ("texte|texto|текст|body|content|contenu|sentence|transcript|commentary|commentaire",))
_SHORT_CELL = re.compile(rb"[^\s,;]+[,;]\S")
_SAMPLE_ROWS = 1_000
_TEXT_SHARE = 0.75  # of all letters, in the one column that plainly holds the text


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    for line, text in texts(source, notes):
        yield Document(f"{name}#{line}", clean_text(text))


def texts(source: Source, notes: Notes) -> Iterator[tuple[int, str]]:
    """The numbered cells of the column that the source or the header names, else of the one that holds the text."""
    rows = read_rows(source, None if _may_be_csv(source.path) else "\t")
    table = find_columns(source, rows, [_TEXT], notes)
    table.check_widths()
    if table.named or not table.rows:
        return ((row.line, table.cell(row, "text")) for row in table.rows)
    place = _text_column(table)
    # A line with no minute before it has one cell.
    return ((line, cells[0] if len(cells) == 1 else "".join(cells[place : place + 1])) for line, cells in table.rows)


def _may_be_csv(path: Path) -> bool:
    """Prose is full of commas, so they part cells only in a .csv file, or after a minute or an id on every line."""
    return ending(path) == ".csv" or all(map(_SHORT_CELL.match, filter(None, first_bytes(path).splitlines()[:20])))


def _text_column(table: Table) -> int:
    letters: Counter[int] = Counter()
    for row in [row for row in table.rows if len(row.cells) > 1][:_SAMPLE_ROWS] or table.rows[:1]:
        letters.update({place: sum(map(str.isalpha, cell)) for place, cell in enumerate(row.cells)})
    ((place, most),) = letters.most_common(1)
    if most < _TEXT_SHARE * letters.total():
        raise InputError(table.path, None, "several columns hold text; choose one with `columns`")
    return place
