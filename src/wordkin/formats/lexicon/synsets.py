"""A table of synsets: one a line, or a member a row under the header `concept, word`."""

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import ANY_WORD, CONCEPT, NUMBERED_OR_SYNONYM
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.memberships import groups, membership_table
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import TITLE_ROWS, Row, read_rows


def read(source: Source, lexicon: LexiconBuilder) -> None:
    rows = read_rows(source)
    if add_members(source, rows, lexicon):
        return
    height = header_height(rows)
    lexicon.notes.add("header and title rows skipped", count=height)
    rows = without_comments(rows[height:], lexicon)
    one_column = all(len(row.cells) == 1 for row in rows)
    for line, cells in rows:
        words = cells[0].split(",") if one_column else cells
        lexicon.add(map(lexicon.bare, words), line=line)


def add_members(source: Source, rows: list[Row], lexicon: LexiconBuilder) -> bool:
    """Add the synsets of a table with a member a row; False if the table is of another kind."""
    table = membership_table(source, rows, CONCEPT, Notes())
    if table is None or table.header is None or any(map(NUMBERED_OR_SYNONYM.fullmatch, table.header.cells)):
        return False
    for members in groups(table, CONCEPT, lexicon.notes):
        words = [lexicon.bare(table.word(row, "word")) for row in members]
        lexicon.add(words, part_of_speech(table.cell(members[0], "pos")), line=members[0].line)
    return True


def header_height(rows: list[Row]) -> int:
    """How many rows there are down to a header such as `word, synonym 1, synonym 2`; 0 if there is none."""
    for place, row in enumerate(rows[:TITLE_ROWS]):
        cells = list(filter(None, row.cells))
        if all(map(ANY_WORD.fullmatch, cells)) and any(map(NUMBERED_OR_SYNONYM.fullmatch, cells[1:])):
            return place + 1
    return 0


def without_comments(rows: list[Row], lexicon: LexiconBuilder) -> list[Row]:
    kept = [row for row in rows if not row.cells[0].startswith("# ")]
    lexicon.notes.add("comments skipped", count=len(rows) - len(kept))
    return kept
