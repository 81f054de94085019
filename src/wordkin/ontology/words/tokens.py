"""The words of definitions."""

import polars as pl

from wordkin.formats.lexicon.usage import split_labels
from wordkin.spelling import fold

# Scripts with no spaces have a token for each character.
_TOKEN = r"[\p{Han}\p{Hiragana}]|[\w&&[^\p{Han}\p{Hiragana}]]+(?:-\w+)*"


def plain(definitions: pl.Series, language: str) -> pl.Series:
    """Folded, and without the labels at their start."""
    return pl.Series([fold(split_labels(text)[1], language) for text in definitions.fill_null("")], dtype=pl.String)


def tokens(definitions: pl.Series, language: str) -> pl.DataFrame:
    """`row, position, token`: the folded words of each definition, in order."""
    listed = plain(definitions, language).str.extract_all(_TOKEN).to_frame("token").with_row_index("row")
    numbered = listed.with_columns(pl.col("row").cast(int), position=pl.int_ranges(pl.col("token").list.len()))
    return numbered.explode("token", "position", empty_as_null=False)
