"""A headword and its synonyms a line: in cells of their own, listed in one cell, or after a colon."""

import re

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import SYNONYM_COLUMNS
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.lexicon.synsets import header_height, without_comments
from wordkin.formats.records import Source
from wordkin.formats.table import Row, Table, find_columns, read_rows

_BETWEEN_WORDS = re.compile(r"[,;\n]")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for (line, cells), pos in _entries(source, lexicon):
        first, *others = filter(None, cells)
        headword, _, listed = first.partition(": ")
        # Remarks go first, since they may hold commas.
        synonyms = [word for cell in (listed, *others) for word in _BETWEEN_WORDS.split(lexicon.bare(cell))]
        lexicon.add(map(lexicon.bare, [headword, *synonyms]), pos, line=line, headed=True)


def _entries(source: Source, lexicon: LexiconBuilder) -> list[tuple[Row, str | None]]:
    """The two columns that a header or `columns` names, else every column."""
    rows = read_rows(source)
    height = header_height(rows)
    if source.columns or not height or len(rows[height - 1].cells) == 2:
        table = find_columns(source, rows, SYNONYM_COLUMNS, lexicon.notes)
        if table.named:
            table.check_widths()
            return [_entry(table, row) for row in table.rows if table.cell(row, "word")]
    return [(row, None) for row in without_comments(rows[height:], lexicon)]


def _entry(table: Table, row: Row) -> tuple[Row, str | None]:
    return Row(row.line, (table.cell(row, "word"), table.cell(row, "other"))), part_of_speech(table.cell(row, "pos"))
