"""The table of corrections, and the review table that is pasted into it."""

import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from wordkin.errors import InputError
from wordkin.formats.records import Source
from wordkin.formats.table import Column, read_table
from wordkin.spelling import fold

ACTIONS = ("same", "different", "isa", "not-isa", "drop")

_BY_LETTERS = {action.replace("-", ""): action for action in ACTIONS}
# A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe stands before it.
_FORMULA = "'*[=+@-]"


def read_corrections(source: Source) -> Iterator[tuple[int, str, str, tuple[str, ...]]]:
    """Each row's line, action, folded word and folded other words. A row with no action is a note to self."""
    table = read_table(
        source, ["action", "word", Column("other", ("others?( words?)?",), optional=True, expected=True)]
    )
    table.check_widths()
    for row in table.rows:
        if not (written := table.cell(row, "action")):
            continue
        if (action := _BY_LETTERS.get(re.sub(r"[\W_]", "", written.lower()))) is None:
            raise InputError(source.path, row.line, f"the action {written!r} is none of {', '.join(ACTIONS)}")
        word, *others = (
            fold(re.sub(f"^'(?={_FORMULA})", "", cell.strip()), source.language)
            for cell in (table.word(row, "word"), *table.cell(row, "other").split("|"))
        )
        others = [other for other in dict.fromkeys(others) if other]
        if not word or (action != "drop" and (not others or word in others)):
            needed = "a word" if action == "drop" else "two different words, under `word` and `other`"
            raise InputError(source.path, row.line, f"`{action}` needs {needed}")
        yield row.line, action, word, tuple(others)


def write_review(review: pl.DataFrame, path: Path) -> None:
    """With a byte order mark, without which Excel does not read UTF-8."""
    as_text = pl.col(pl.String).str.replace(f"^({_FORMULA})", "'$1")
    review.with_columns(as_text).write_csv(path, separator="\t", include_bom=True)
