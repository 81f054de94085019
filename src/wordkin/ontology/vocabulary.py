"""Parts of speech, of words and of concepts."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

PARTS_OF_SPEECH = "nvar"


def with_analyses(words: pl.DataFrame, analyses: pl.DataFrame, found: pl.DataFrame) -> pl.DataFrame:
    """The words with their `head`, and with the analyser's part of speech where the dictionaries give none.

    `has_vector` says that a word has a vector of its own, and so is in common use.
    """
    joined = words.join(analyses.select("word", "head", analysed="pos"), on="word", how="left", maintain_order="left")
    has_vector = pl.col("word").is_in(found.filter(found_by="word")["word"].implode())
    return joined.with_columns(pl.col("pos").fill_null(pl.col("analysed")), has_vector=has_vector).drop("analysed")


def pos_matrix(pos: pl.Series) -> NDArray[np.bool_]:
    """Word × part of speech."""
    return np.column_stack([pos.fill_null("").str.contains(letter).to_numpy() for letter in PARTS_OF_SPEECH])


def concept_pos(concepts: sparse.csr_array, pos: pl.Series) -> pl.Series:
    """The part of speech that most of each concept's words can have, or null."""
    votes = concepts @ pos_matrix(pos).astype(np.float32)
    letters = pl.Series([*PARTS_OF_SPEECH, None], dtype=pl.String)
    return letters[np.where(votes.any(axis=1), votes.argmax(axis=1), len(PARTS_OF_SPEECH))]
