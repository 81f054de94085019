"""A table of synsets: one a line, or a member a row under the header `concept, word`."""

import re
from collections.abc import Mapping
from dataclasses import replace

from wordkin.errors import HeaderInDoubt
from wordkin.formats.header import heading_of, is_number, looks_like_header
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import ANY_WORD, CONCEPT, NUMBERED_OR_SYNONYM
from wordkin.formats.lexicon.lists import split_list, with_labels
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.memberships import groups, has_membership_header, membership_table
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source
from wordkin.formats.table import TITLE_ROWS, Column, Row, find_columns, read_rows, without_totals

_LISTED = (Column("words", ("members|lemmas|literals|synonyms|synset",)), Column("pos", optional=True))
_ID = re.compile(r"\S*\d\S*")
_COMPARED_ROWS = 50


def read(source: Source, lexicon: LexiconBuilder) -> None:
    rows = without_comments(read_rows(source), lexicon)
    if _has_list_column(source, rows):
        table = find_columns(source, rows, _LISTED, lexicon.notes)
        table.check_widths()
        for row in table.rows:
            words = with_labels(split_list(table.cell(row, "words")), lexicon)
            lexicon.add(words, part_of_speech(table.cell(row, "pos")), line=row.line, kind="synset")
    elif source.columns or has_members(source, rows):
        add_members(source, rows, lexicon)
    else:
        rows = without_ids(below_header(source, rows, lexicon), lexicon)
        one_column = all(len(row.cells) == 1 for row in rows)
        for line, cells in rows:
            listed = [word for cell in cells for word in (split_list(cell) if one_column else cell.split("=>"))]
            lexicon.add(with_labels(listed, lexicon), line=line, kind="synset")


def has_members(source: Source, rows: list[Row]) -> bool:
    """Whether the table has a row for each member of each synset."""
    if isinstance(source.columns, Mapping):
        return CONCEPT.name in source.columns
    names_synonyms = any(NUMBERED_OR_SYNONYM.fullmatch(cell) for row in rows[:1] for cell in row.cells)
    return not names_synonyms and has_membership_header(replace(source, columns=()), rows, CONCEPT)


def add_members(source: Source, rows: list[Row], lexicon: LexiconBuilder) -> None:
    lexicon.notes.inferred["format"] = "synsets"
    table = membership_table(source, rows, CONCEPT, lexicon.notes)
    for members in groups(table, CONCEPT, lexicon.notes):
        words = with_labels((table.word(row, "word") for row in members), lexicon)
        lexicon.add(words, part_of_speech(table.cell(members[0], "pos")), line=members[0].line, kind="synset")


def header_height(rows: list[Row]) -> int:
    """How many rows there are down to a header such as `word, synonym 1, synonym 2`; 0 if there is none."""
    for place, row in enumerate(rows[:TITLE_ROWS]):
        cells = [cell for cell in map(heading_of, row.cells) if cell not in ("", "id")]
        if all(map(ANY_WORD.fullmatch, cells)) and any(map(NUMBERED_OR_SYNONYM.fullmatch, cells[1:])):
            return place + 1
    return 0


def below_header(source: Source, rows: list[Row], lexicon: LexiconBuilder) -> list[Row]:
    """The rows of a table whose columns all hold words."""
    height = 0 if source.header is False else header_height(rows) or int(bool(source.header))
    first = rows[0].cells if rows and not height and source.header is None else ()
    if len(first) > 1 and looks_like_header(rows[0], rows[1 : 1 + _COMPARED_ROWS], range(len(first))):
        cause = f"is {', '.join(map(quoted, first[:10]))} a header? Set `header` to true or false"
        raise HeaderInDoubt(source.path, rows[0].line, cause, likely=True)
    lexicon.notes.add("header and title rows skipped", count=height)
    lexicon.notes.inferred["header"] = bool(height)
    return without_totals(rows[height:], lexicon.notes)


def without_ids(rows: list[Row], lexicon: LexiconBuilder) -> list[Row]:
    """Without a first column in which every cell has a digit and differs from the others."""
    ids = {row.cells[0] for row in rows if len(row.cells) > 1 and _ID.fullmatch(row.cells[0])}
    if len(rows) < 2 or len(ids) < len(rows) or all(is_number(row.cells[1]) for row in rows):
        return rows
    lexicon.notes.add("columns of ids ignored", rows[0].cells[0])
    return [Row(line, cells[1:]) for line, cells in rows]


def without_comments(rows: list[Row], lexicon: LexiconBuilder) -> list[Row]:
    kept = [row for row in rows if not row.cells[0].startswith("# ")]
    lexicon.notes.add("comments skipped", count=len(rows) - len(kept))
    return kept


def _has_list_column(source: Source, rows: list[Row]) -> bool:
    """Whether one column, such as `members` beside an id and a gloss, lists each synset's words."""
    if source.columns:
        return "words" in source.columns if isinstance(source.columns, Mapping) else len(source.columns) == 1
    headings = [heading_of(cell) for row in rows[:1] for cell in row.cells]
    has_list = not {"words", "members", "lemmas", "literals"}.isdisjoint(headings)
    return (
        has_list and source.header is not False and any(re.search(r"\b(id|synset|concept)$", one) for one in headings)
    )
