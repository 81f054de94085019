"""Text files put together by column, where a loop over all the rows would take seconds."""

from typing import IO

import polars as pl

# XML 1.0 cannot hold these, even escaped.
_UNWRITABLE = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]"
_XML_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}
_XML_ESCAPES |= {"\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}


def writable(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(_UNWRITABLE, "\ufffd")


def one_line(text: pl.Expr) -> pl.Expr:
    """As XML gives it back, however an editor has wrapped it; null if nothing is left."""
    return writable(text).str.replace_all(r"\s{2,}|[^\S ]", " ").str.strip_chars().replace("", None)


def xml_text(text: pl.Expr) -> pl.Expr:
    return writable(text).str.replace_many(_XML_ESCAPES)


def joined(*parts: pl.Expr | str) -> pl.Expr:
    """The parts one after another, less those that are null. A `str` is text, and not a column's name."""
    return pl.concat_str([pl.lit(part) if isinstance(part, str) else part for part in parts], ignore_nulls=True)


def gathered(rows: pl.DataFrame, key: str, **texts: pl.Expr) -> pl.DataFrame:
    """A row for each key, in which the texts of its rows stand one after another."""
    return rows.select(key, **texts).group_by(key).agg(*texts).with_columns(pl.col(*texts).list.join(""))


def write_texts(rows: pl.DataFrame, text: pl.Expr, file: IO[bytes]) -> None:
    """A text for each row, a slice at a time."""
    for part in rows.iter_slices(20_000):
        file.write(part.select(text.str.join("").cast(pl.Binary)).item())
