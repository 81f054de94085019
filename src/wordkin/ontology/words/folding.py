"""`spelling.fold` for a whole column."""

import polars as pl

from wordkin.spelling import fold

# Letters that every language folds by lower-casing alone; Turkish `I` and Russian `ё` are not among them.
_PLAIN = "^[a-zA-HJ-Zа-яА-Я0-9]+(?:[ -][a-zA-HJ-Zа-яА-Я0-9]+)*$"


def folded(words: pl.Series, language: str) -> pl.Series:
    others = words.str.contains(_PLAIN).not_().arg_true()
    return words.str.to_lowercase().scatter(
        others, pl.Series([fold(word, language) for word in words[others]], dtype=pl.String)
    )
