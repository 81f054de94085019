"""Parts of speech, of words and of concepts."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

PARTS_OF_SPEECH = "nvar"


def with_analyses(words: pl.DataFrame, analyses: pl.DataFrame) -> pl.DataFrame:
    """The words with their `head`, and with the analyser's part of speech where the dictionaries give none."""
    joined = words.join(analyses.select("word", "head", analysed="pos"), on="word", how="left", maintain_order="left")
    analysed = pl.when(pl.col("name") & pl.col("analysed").is_not_null()).then(pl.lit("n")).otherwise("analysed")
    return joined.with_columns(pl.col("pos").fill_null(analysed)).drop("analysed")


def pos_matrix(pos: pl.Series) -> NDArray[np.bool_]:
    """Word × part of speech."""
    return np.column_stack([pos.fill_null("").str.contains(letter).to_numpy() for letter in PARTS_OF_SPEECH])


def concept_pos(concepts: sparse.csr_array, pos: pl.Series) -> pl.Series:
    """The part of speech that most of each concept's words can have, or null."""
    votes = concepts @ pos_matrix(pos).astype(np.float32)
    letters = pl.Series([*PARTS_OF_SPEECH, None], dtype=pl.String)
    return letters[np.where(votes.any(axis=1), votes.argmax(axis=1), len(PARTS_OF_SPEECH))]
