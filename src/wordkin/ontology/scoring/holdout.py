"""Scoring with no gold: hide what one source says of some words, and score against it on those words."""

from collections.abc import Mapping
from typing import Any

import polars as pl

from wordkin.ontology.scoring.splits import held_out


def hide_entries(entries: pl.DataFrame, source: str, share: float) -> pl.DataFrame:
    """The entries less the hidden words' rows in `source`, and so less their synonyms and definitions."""
    return entries.filter(~((pl.col("source") == source) & held_out(entries["word"], share)))


def hide_isa(isa: pl.DataFrame, share: float) -> pl.DataFrame:
    """No pair that starts from a hidden word is kept, from any source, since pairs are what is learned from."""
    return isa.filter(~held_out(isa["hyponym"], share))


def scored_words(words: pl.Series, holdout: Mapping[str, Any] | None) -> pl.Series:
    """Under a hold-out, only the hidden words are scored."""
    return words if holdout is None else words.filter(held_out(words, holdout["share"]))
