"""Any tool's clusters: a cluster a line, a member a row, or watset-java's `id, size, words`."""

import re
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.files import ending, files_with, read_lines
from wordkin.formats.header import columns_advice, heading_of, looks_like_header, matching_places
from wordkin.formats.lexicon.headings import CONCEPT, is_header_of_words
from wordkin.formats.memberships import WIDEST, groups, has_membership_header, membership_table
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import TABLE_ENDINGS, TITLE_ROWS, Column, Row, Table, read_rows, without_totals
from wordkin.spelling import tidy

_CLUSTER = Column(
    "cluster",
    (CONCEPT.telling, "((modularity )?class|label|group|community|topic)( id)?"),
    telling=CONCEPT.telling,
    is_class=True,
)
_MENTIONS_CLUSTERS = re.compile("|".join(_CLUSTER.headings))
_CLUSTER_NUMBER = re.compile(r"-?\d+(\.0)?")
_NO_CLUSTER = ("-1", "-1.0", "NA", "NaN", "nan")
_LONGEST_CLUSTER = 50_000_000  # characters


def read_clusters(source: Source) -> list[list[str]]:
    notes = Notes()
    files = files_with((*TABLE_ENDINGS, ".txt"), source.path, source.exclude)
    listed = (cluster for file in files for cluster in _read_file(replace(source, path=file), notes))
    clusters = [words for cluster in listed if (words := list(dict.fromkeys(filter(None, map(tidy, cluster)))))]
    if not clusters:
        raise InputError(source.path, None, "has no clusters")
    notes.report(source.path, f"{len(clusters):,} clusters", kept=sum(map(len, clusters)))
    return clusters


def _read_file(source: Source, notes: Notes) -> list[list[str]]:
    is_table = ending(source.path) in (".csv", ".xlsx") or source.separator is not None
    rows = read_rows(source) if is_table else _tab_separated(source)
    if source.format != "lines" and (table := _members(source, rows, notes)):
        clusters = [[table.word(row, "word") for row in members] for members in groups(table, _CLUSTER, notes)]
        return _without_noise(
            clusters, [table.word(row, "word") for row in table.rows if table.cell(row, "cluster") in _NO_CLUSTER]
        )
    if source.header or (source.header is None and rows and is_header_of_words(rows[0].cells)):
        notes.add("headers skipped", " ".join(rows[0].cells) if rows else "")
        rows = rows[1:]
    if source.format == "lines":
        return [list(row.cells) for row in rows]
    if rows and all(map(_is_watset_row, rows)):
        return [_watset_cluster(row, notes) for row in rows]
    _check_not_members(source, rows)
    return [list(row.cells) for row in rows]


def _tab_separated(source: Source) -> list[Row]:
    """As mcl writes them: only tabs part words, and quotes are text."""
    lines = read_lines(source, _LONGEST_CLUSTER)
    return [Row(number, tuple(line.rstrip().split("\t"))) for number, line in lines if line.strip()]


def _members(source: Source, rows: list[Row], notes: Notes) -> Table | None:
    """The table, if it has a row for each member: by `columns`, by its header, or by its cluster numbers."""
    narrow = (row for row in rows[:TITLE_ROWS] if len(row.cells) <= WIDEST)
    if source.columns or any(_MENTIONS_CLUSTERS.search(heading_of(" ".join(row.cells))) for row in narrow):
        cells = read_rows(source)
        if source.columns or has_membership_header(source, cells, _CLUSTER):
            return membership_table(source, cells, _CLUSTER, notes)
    return _numbered_members(source, without_totals(rows, Notes()))


def _numbered_members(source: Source, rows: list[Row]) -> Table | None:
    """Two columns, under any header or none: words, and cluster numbers that repeat."""
    if len(rows) < 2 or any(len(row.cells) != 2 for row in rows):
        return None
    numeric = [
        place for place in (0, 1) if all(_CLUSTER_NUMBER.fullmatch(row.cells[place].strip()) for row in rows[1:])
    ]
    if len(numeric) != 1:
        return None
    body = rows[source.header or not _CLUSTER_NUMBER.fullmatch(rows[0].cells[numeric[0]].strip()) :]
    if len({row.cells[numeric[0]] for row in body}) == len(body):
        return None
    return Table(source.path, None, body, {"cluster": numeric[0], "word": 1 - numeric[0]})


def _without_noise(clusters: list[list[str]], noise: list[str]) -> list[list[str]]:
    """DBSCAN and its kin give -1, and R gives NA, to each item that is in no cluster."""
    alone = set(noise)
    return [cluster for cluster in clusters if not alone.issuperset(cluster)] + [[word] for word in noise]


def _check_not_members(source: Source, rows: list[Row]) -> None:
    """Clusters are not all of one size, with a few words that recur in one place and stand in no other."""
    if len(rows) < 3 or len({len(row.cells) for row in rows}) > 1 or not 1 < len(rows[0].cells) <= WIDEST:
        return
    columns = [set(column) for column in zip(*(row.cells for row in rows[1:]), strict=True)]
    is_apart = sum(map(len, columns)) == len(set().union(*columns))
    recurs = 2 * min(map(len, columns)) <= len(rows) > 3 and 10 * max(map(len, columns)) >= 9 * (len(rows) - 1)
    is_headed = any(looks_like_header(rows[0], rows[1:], [place]) for place in range(len(columns)))
    if is_apart and (recurs or is_headed or matching_places(rows[0], [_CLUSTER])):
        advice = columns_advice([Column("word"), _CLUSTER])
        fix = f"head two columns `word` and `cluster`, or {advice}; or set `format: lines` for a cluster a line"
        raise InputError(source.path, rows[0].line, f"seems to have a row for each member; {fix}")


def _is_watset_row(row: Row) -> bool:
    match row.cells:
        case (number, size, words) if number.strip().isdecimal() and size.strip().isdecimal():
            return float(size) <= words.count(", ") + 1
    return False


def _watset_cluster(row: Row, notes: Notes) -> list[str]:
    words = row.cells[2].split(", ")
    if len(words) > int(row.cells[1]):
        notes.warn("clusters in which watset-java's format splits a word at its comma", f"line {row.line}")
    return words
