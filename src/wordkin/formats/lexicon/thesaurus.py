"""A headword and its synonyms a line: in cells of their own, listed in one cell, or after a colon."""

import re

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import SYNONYM_COLUMNS
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.lexicon.synsets import below_header, without_comments
from wordkin.formats.records import Source
from wordkin.formats.table import Row, find_columns, read_rows

_BETWEEN_WORDS = re.compile(r"[,;\n]")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    rows = read_rows(source)
    body = below_header(rows, lexicon)
    if len(body) < len(rows) and not source.columns:  # every column holds words
        entries: list[tuple[Row, str | None]] = [(row, None) for row in without_comments(body, lexicon)]
    else:
        entries = _entries(source, rows, lexicon)
    for (line, cells), pos in entries:
        first, *others = filter(None, cells)
        headword, _, listed = first.partition(": ")
        # Remarks go first, since they may hold commas.
        synonyms = [word for cell in (listed, *others) for word in _BETWEEN_WORDS.split(lexicon.bare(cell))]
        lexicon.add(map(lexicon.bare, [headword, *synonyms]), pos, line=line, headed=True)


def _entries(source: Source, rows: list[Row], lexicon: LexiconBuilder) -> list[tuple[Row, str | None]]:
    """A header or `columns` may say which two columns to read."""
    table = find_columns(source, rows, SYNONYM_COLUMNS, lexicon.notes)
    if table.header is None and not source.columns:
        return [(row, None) for row in without_comments(rows, lexicon)]
    return [
        (Row(row.line, (table.cell(row, "word"), table.cell(row, "other"))), part_of_speech(table.cell(row, "pos")))
        for row in table.rows
        if table.cell(row, "word")
    ]
