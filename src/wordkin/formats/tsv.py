"""The workflow's own tables: UTF-8, tab-separated, with a header. Users' tables are read by `table.py`."""

from pathlib import Path

import polars as pl


def read_tsv(path: Path, **types: type) -> pl.DataFrame:
    """Columns are text unless `types` says otherwise, so that no word is taken for a number."""
    return pl.read_csv(path, separator="\t", infer_schema=False, schema_overrides=types, glob=False)  # type: ignore[arg-type]


def read_rows_with(path: Path, column: str, values: pl.Series, **types: type) -> pl.DataFrame:
    """The rows that have one of the values, in half the time that all would take."""
    rows = pl.scan_csv(path, separator="\t", infer_schema=False, schema_overrides=types, glob=False)  # type: ignore[arg-type]
    return rows.filter(pl.col(column).is_in(values.implode())).collect(engine="streaming")


def write_tsv(table: pl.DataFrame, path: Path, decimals: int | None = None) -> None:
    table.write_csv(path, separator="\t", float_precision=decimals)
