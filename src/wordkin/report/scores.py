"""Reads the two tables of scores."""

from pathlib import Path

import polars as pl

from wordkin.formats.tsv import read_tsv
from wordkin.report.wording import Row

_TEXT_COLUMNS = (
    *("corpus", "method", "similarity", "representation", "class"),
    *("stage", "metric", "finding", "verdict", "input", "against"),
)


def read_scores(path: Path) -> pl.DataFrame:
    """Any table of scores, whose columns are numbers unless they name what was scored."""
    return read_tsv(path).with_columns(pl.exclude(_TEXT_COLUMNS).cast(float))


def first_row(table: pl.DataFrame, **values: str) -> Row | None:
    return next(table.filter(**values).iter_rows(named=True), None)


def papers_best_cell(ari: pl.DataFrame) -> Row:
    """Our row for the cell that was best in the paper, of one corpus's rows."""
    return ari.filter(method="paper").sort("paper_ari", nulls_last=True, descending=True).row(0, named=True)
