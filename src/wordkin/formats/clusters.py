"""Any tool's clusters: a cluster a line, a member a row, or watset-java's `id, size, words`."""

import logging
import re
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.files import ending, files_with, read_lines
from wordkin.formats.memberships import WIDEST, groups, membership_table
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import TABLE_ENDINGS, TITLE_ROWS, Column, Row, Table, read_rows
from wordkin.spelling import tidy

log = logging.getLogger(__name__)

_CLUSTER = Column("cluster", ("(cluster|concept|synset)( ?id)?", "class|label|group|community"))
_MENTIONS_CLUSTERS = re.compile("|".join(_CLUSTER.headings), re.IGNORECASE)
_LONGEST_CLUSTER = 50_000_000  # characters


def read_clusters(source: Source) -> list[list[str]]:
    notes = Notes()
    files = files_with((*TABLE_ENDINGS, ".txt"), source.path)
    listed = (cluster for file in files for cluster in _read_file(replace(source, path=file), notes))
    clusters = [words for cluster in listed if (words := list(dict.fromkeys(filter(None, map(tidy, cluster)))))]
    if not clusters:
        raise InputError(source.path, None, "has no clusters")
    log.info("%s: %s", source.path, notes.after(f"{len(clusters):,} clusters"))
    return clusters


def _read_file(source: Source, notes: Notes) -> list[list[str]]:
    rows = read_rows(source) if ending(source.path) in (".csv", ".xlsx") else _tab_separated(source)
    table = _numbered_members(source, rows)
    if any(_MENTIONS_CLUSTERS.search(" ".join(row.cells)) for row in rows[:TITLE_ROWS] if len(row.cells) <= WIDEST):
        table = membership_table(source, read_rows(source), _CLUSTER, Notes())
    if table:
        return [[table.word(row, "word") for row in members] for members in groups(table, _CLUSTER, notes)]
    if rows and all(map(_is_watset_row, rows)):
        return [_watset_cluster(row, notes) for row in rows]
    return [list(row.cells) for row in rows]


def _tab_separated(source: Source) -> list[Row]:
    """As mcl writes them: only tabs part words, and quotes are text."""
    lines = read_lines(source, _LONGEST_CLUSTER)
    return [Row(number, tuple(line.rstrip().split("\t"))) for number, line in lines if line.strip()]


def _numbered_members(source: Source, rows: list[Row]) -> Table | None:
    """Two columns with no header: words, and cluster numbers that repeat."""
    if any(len(row.cells) != 2 for row in rows):
        return None
    numeric = [place for place in (0, 1) if all(row.cells[place].strip().isdecimal() for row in rows)]
    if len(numeric) != 1 or len({row.cells[numeric[0]] for row in rows}) == len(rows):
        return None
    return Table(source.path, None, rows, {"cluster": numeric[0], "word": 1 - numeric[0]})


def _is_watset_row(row: Row) -> bool:
    match row.cells:
        case (number, size, words) if number.strip().isdecimal() and size.strip().isdecimal():
            return float(size) <= words.count(", ") + 1
    return False


def _watset_cluster(row: Row, notes: Notes) -> list[str]:
    words = row.cells[2].split(", ")
    if len(words) > int(row.cells[1]):
        notes.add("clusters in which watset-java's format splits a word at its comma", f"line {row.line}")
    return words
