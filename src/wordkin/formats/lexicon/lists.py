"""Several words in one cell."""

import re
from collections.abc import Iterable

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import PLURAL
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Sense
from wordkin.formats.table import Table

_OUTSIDE_REMARK = r"(?![^()]{0,200}\))"  # the comma of `large (rare, old)` parts nothing
_FEWEST_LISTS = 3

ANY_MARK = re.compile(rf"(?:[,;|\n、，；،؛]| / |=>){_OUTSIDE_REMARK}")  # Solr's synonym files have `a, b => c`
_SURE_MARK = re.compile(rf"[|\n、]{_OUTSIDE_REMARK}")  # `bomb, atomic` may be one word
_NOT_COMMA = re.compile(rf"[;|\n、]{_OUTSIDE_REMARK}")
_SLASH = re.compile(r"(?<=\w\w)/(?=\w\w)")
_PRINTED_LIST = re.compile(r"""\[(['"].*['"])?\]|\{[^{}]*\}""", re.DOTALL)  # by Python, JSON or PostgreSQL
_PRINTED_ITEM = re.compile(r"""'([^']*)'|"([^"]*)"|([^,\s][^,]*)""")


def split_list(cell: str, mark: re.Pattern[str] | None = ANY_MARK) -> list[str]:
    if mark is None:
        return [cell] if cell else []
    if _PRINTED_LIST.fullmatch(cell):
        return ["".join(item) for item in _PRINTED_ITEM.findall(cell[1:-1])]
    return [word for part in mark.split(cell) if (word := part.strip())]


def list_mark(table: Table, column: str, notes: Notes) -> re.Pattern[str] | None:
    """What parts the words of a column whose cells are lists. A plural heading says that they are."""
    cells = [(row.line, cell) for row in table.rows if len(row.cells) > 1 and (cell := table.cell(row, column))]
    lists = [(line, cell) for line, cell in cells if ANY_MARK.search(cell)]
    sure = sum(bool(_SURE_MARK.search(cell)) for _, cell in lists)
    slashed = sum("/" in cell and bool(_SLASH.search(cell)) and ":" not in cell and cell[0] != "/" for _, cell in cells)
    if slashed >= _FEWEST_LISTS and 3 * slashed > len(cells):
        return _SLASH
    if PLURAL.fullmatch(table.heading(column)):
        return _NOT_COMMA if 2 * sure > len(lists) else ANY_MARK
    if 3 * sure > len(cells) and table.places[column] > min(table.places.values()):
        return _SURE_MARK
    if 2 * len(lists) > len(cells) or (len(lists) >= _FEWEST_LISTS and 3 * len(lists) > len(cells)):
        fix = (
            "to split them, use a plural heading such as `synonyms`, or `format: thesaurus`; not to, `format: synsets`"
        )
        raise InputError(table.path, lists[0][0], f"{quoted(lists[0][1])} and other cells look like lists; {fix}")
    if lists:
        notes.warn("cells that may be lists read as one word", lists[0][1], len(lists), "a plural heading splits them")
    return None


def with_labels(words: Iterable[str], lexicon: LexiconBuilder) -> list[str | Sense]:
    """A remark such as `(vulg.)` becomes the word's usage label."""
    listed = (lexicon.labelled(word.strip()) if "(" in word or "[" in word else word for word in words)
    return [item if isinstance(item, str) or item.labels else item.word for item in listed]
