"""A table with a row for each member of each group, such as `name, cluster` or `concept, word`."""

from collections import defaultdict

from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Row, Table, find_columns

_WIDEST = 12  # a wider first row is a cluster that happens to hold the words `name` and `cluster`
_MEMBER = Column("word", ("name|lemma|term|entity|member|node",))


def membership_table(source: Source, rows: list[Row], group: Column, notes: Notes) -> Table | None:
    """The table, if its header names both a member and its group."""
    if any(len(row.cells) > _WIDEST for row in rows):
        return None
    table = find_columns(source, rows, (_MEMBER, group, Column("pos", optional=True)), notes)
    if table.header is None or max((len(row.cells) for row in table.rows), default=0) > len(table.header.cells):
        return None
    return table if table.named >= {_MEMBER.name, group.name} else None


def groups(table: Table, group: Column, notes: Notes) -> list[list[Row]]:
    """The rows of each group, in the order in which the groups first appear."""
    members = defaultdict(list)
    for row in table.rows:
        if table.word(row, "word") and table.cell(row, group.name):
            members[table.word(row, group.name)].append(row)
        else:
            notes.add(f"rows with no word or no {group.name} skipped", " ".join(row.cells))
    return list(members.values())
