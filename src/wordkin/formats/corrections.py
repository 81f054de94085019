"""The table of corrections, and the review table that is pasted into it."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import polars as pl

from wordkin.errors import InputError
from wordkin.formats.notes import warn
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Row, Table, is_number, read_table
from wordkin.spelling import tidy

# Each action, and what it needs under `other`.
ACTIONS = {
    "same": "a word",
    "different": "a word",
    "isa": "a word",
    "not-isa": "a word",
    "drop": None,
    "add": None,
    "add-synonym": "a word",
    "merge": "a word",
    "split": None,
    "move": "a word",
    "set-definition": "a definition",
    "set-head": None,
    "set-spelling": "a spelling",
    "set-pos": "a part of speech",
    "set-ili": "an interlingual id, or `none`",
}

_BY_LETTERS = {action.replace("-", ""): action for action in ACTIONS}
_COLUMNS = ("action", "word", Column("other", ("others?( words?)?", "value"), optional=True, expected=True))
# A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe stands before it.
_FORMULA = "'*[=+@-]"


@dataclass(frozen=True)
class Correction:
    """A row as it was written. What its cells name is known only beside a wordnet."""

    path: Path
    line: int
    action: str
    word: str
    other: str = ""

    def conflict(self, lines: list[int], cause: str) -> InputError:
        other_lines = ", ".join(map(str, sorted(set(lines) - {self.line}))) or f"{self.line} itself"
        return InputError(self.path, self.line, f"conflicts with line {other_lines}: {cause}")


def read_corrections(source: Source) -> list[Correction]:
    """A row with no action is a note to self."""
    table = read_corrections_table(source)
    corrections = [_correction(table, row) for row in table.rows if table.cell(row, "action")]
    if table.rows and not corrections:
        warn(f"{source.path}: no row has an action, so nothing is corrected")
    return corrections


def read_corrections_table(source: Source) -> Table:
    table = read_table(source, _COLUMNS)
    beside_word = max(table.places["action"], table.places["word"]) + 1
    return replace(table, places={"other": beside_word} | table.places)


def write_review(review: pl.DataFrame, path: Path) -> None:
    """With a byte order mark, without which Excel does not read UTF-8."""
    as_text = pl.col(pl.String).str.replace(f"^({_FORMULA})", "'$1")
    review.with_columns(as_text).write_csv(path, separator="\t", include_bom=True)


def unguarded(cell: str) -> str:
    """Without the apostrophe that `write_review` and the page put before what looks like a formula."""
    return re.sub(f"^'(?={_FORMULA})", "", cell)


def _correction(table: Table, row: Row) -> Correction:
    written = table.cell(row, "action")
    if (action := _BY_LETTERS.get(re.sub(r"[\W_]", "", written.lower()))) is None:
        raise InputError(table.path, row.line, f"the action {written!r} is none of {', '.join(ACTIONS)}")
    # A row of review.tsv goes on with its score. Any other cell past the header is the rest of one that was cut.
    if table.header and len(row.cells) > max(len(table.header.cells), 3) and not is_number(row.cells[3]):
        cause = "has more cells than the header; put quotes round a cell that holds a separator"
        raise InputError(table.path, row.line, cause)
    # Under another heading, the third cell may be a note: it is read only where the action cannot do without.
    has_other = ACTIONS[action] or "other" in table.named or not table.header
    word = unguarded(table.word(row, "word"))
    other = unguarded(tidy(table.cell(row, "other"))) if has_other else ""
    if not word:
        raise InputError(table.path, row.line, f"`{action}` needs a word under `word`")
    if ACTIONS[action] and not other:
        raise InputError(table.path, row.line, f"`{action}` needs {ACTIONS[action]} under `other`")
    return Correction(table.path, row.line, action, word, other)
