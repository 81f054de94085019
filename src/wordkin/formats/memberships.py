"""A table with a row for each member of each group, such as `name, cluster` or `concept, word`."""

from collections import defaultdict

from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import TITLE_ROWS, Column, Row, Table, find_columns

WIDEST = 12  # a wider row is a cluster, even if it holds the words `name` and `cluster`
_MEMBER = Column("word", ("name|lemma|term|entity|member|node",))


def membership_table(source: Source, rows: list[Row], group: Column, notes: Notes) -> Table | None:
    """The table, if its header names both a member and its group."""
    if any(len(row.cells) > WIDEST for row in rows):
        return None
    table = find_columns(source, rows, (_MEMBER, group, Column("pos", optional=True)), notes)
    if table.header is None or not table.named >= {_MEMBER.name, group.name}:
        return None
    # A header has only titles above it, and members below it.
    above = [row for row in rows[:TITLE_ROWS] if row.line < table.header.line and len(row.cells) > 1]
    if len(above) > 1 or 2 * sum(len(row.cells) == 1 for row in table.rows) > len(table.rows):
        return None
    table.check_widths()
    return table


def groups(table: Table, group: Column, notes: Notes) -> list[list[Row]]:
    """The rows of each group, in the order in which the groups first appear."""
    members = defaultdict(list)
    for row in table.rows:
        if table.word(row, "word") and table.cell(row, group.name):
            members[table.word(row, group.name)].append(row)
        else:
            notes.add(f"rows with no word or no {group.name} skipped", " ".join(row.cells))
    return list(members.values())
