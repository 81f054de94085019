"""The workflow's own tables: UTF-8, tab-separated, with a header. Users' tables are read by `table.py`."""

from pathlib import Path

import polars as pl


def read_tsv(path: Path, **types: type) -> pl.DataFrame:
    """Columns are text unless `types` says otherwise, so that no word is taken for a number."""
    return pl.read_csv(path, separator="\t", infer_schema=False, schema_overrides=types, glob=False)  # type: ignore[arg-type]


def write_tsv(table: pl.DataFrame, path: Path, decimals: int | None = None) -> None:
    table.write_csv(path, separator="\t", float_precision=decimals)
