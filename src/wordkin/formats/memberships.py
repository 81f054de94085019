"""A table with a row for each member of each group, such as `name, cluster` or `concept, word`."""

from collections import defaultdict

from wordkin.formats.header import known_header, matching_places
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Row, Table, find_columns

WIDEST = 12  # a wider row is a cluster, even if it holds the words `name` and `cluster`
_MEMBER = Column("word", ("name", "lemma|term|entity|member|node|item|token|surface|mention"))
_POS = Column("pos", optional=True)


def has_membership_header(source: Source, rows: list[Row], group: Column) -> bool:
    """Whether a header names both a member and its group."""
    if source.header is False or any(len(row.cells) > WIDEST for row in rows):
        return False
    start = known_header(rows, (_MEMBER, group))
    if start is None or len(matching_places(rows[start], (_MEMBER, group))) < 2:
        return False
    # A header has members below it.
    return 2 * sum(len(row.cells) == 1 for row in rows[start + 1 :]) < len(rows) - start


def membership_table(source: Source, rows: list[Row], group: Column, notes: Notes) -> Table:
    table = find_columns(source, rows, (_MEMBER, group, _POS), notes)
    table.check_widths()
    return table


def groups(table: Table, group: Column, notes: Notes) -> list[list[Row]]:
    """The rows of each group, in the order in which the groups first appear."""
    members = defaultdict(list)
    for row in table.rows:
        if table.word(row, "word") and table.cell(row, group.name):
            members[table.word(row, group.name)].append(row)
        else:
            notes.lose(f"rows with no word or no {group.name} skipped", " ".join(row.cells))
    return list(members.values())
