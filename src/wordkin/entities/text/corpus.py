"""A corpus as a table of tokens, in which each mention of a name is one token."""

from collections.abc import Sequence
from functools import cached_property
from os.path import commonpath
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.formats.tsv import read_tsv
from wordkin.spelling import fold

TOKEN_COLUMNS = {
    "document": str,
    "line": int,
    "sentence": int,
    "start": int,  # in the document's text, in characters
    "end": int,
    "text": str,
    "space": int,  # 1 if a space follows the token
    "lemma": str,
    "name": str,  # empty unless the token is a mention
    "tag": str,  # the tagger's type of the mention; never a class from marks or labels
}

Indices = NDArray[np.int64]


class Corpus:
    """Documents are put in the order of their names, so the order of the shards is of no account."""

    def __init__(self, tokens: pl.DataFrame, language: str) -> None:
        self.language = language
        self.tokens = tokens.sort("document", maintain_order=True)
        mentions = self.tokens.with_row_index("position").drop_nulls("name")
        self.names: list[str] = mentions["name"].unique().sort().to_list()
        # For each mention: its token, and its place in `names`.
        self.positions = _indices(mentions["position"])
        self.owners = _indices(mentions["name"].rank("dense")) - 1

    @classmethod
    def read(cls, shards: Sequence[Path], language: str) -> "Corpus":
        """The corpus in these tables of tokens, which must have a name."""
        corpus = cls(pl.concat(read_tsv(shard, **TOKEN_COLUMNS) for shard in shards), language)
        if not corpus.names:
            raise WordkinError(
                f"there is no name among the {len(corpus.tokens):,} tokens in {commonpath(shards)}; "
                "check the corpus's `format`, its marks or its `labels`"
            )
        return corpus

    @cached_property
    def frequencies(self) -> Indices:
        """The number of mentions of each name."""
        return np.bincount(self.owners, minlength=len(self.names))

    @cached_property
    def sentences(self) -> Indices:
        """The number of each token's sentence, counted through the whole corpus."""
        return _indices(self.tokens.select(pl.struct("document", "sentence").rle_id()).to_series())

    def folded(self, column: str = "text") -> pl.Series:
        """Each token's text or lemma, in the spelling under which it is compared."""
        values = self.tokens[column]
        distinct = values.unique()
        return values.replace(distinct, [fold(value, self.language) for value in distinct])

    def around(self, values: pl.Series, offset: int) -> pl.Series:
        """For each mention, the value of the token `offset` places away; null beyond its sentence."""
        wanted = self.positions + offset
        places = wanted.clip(0, len(values) - 1)
        outside = (places != wanted) | (self.sentences[places] != self.sentences[self.positions])
        return values.gather(places).set(pl.Series(outside), None)

    def mentions_in(self, passages: Indices) -> pl.DataFrame:
        """For each mention: `document`, `name`, its passage's `text`, and its `start` and `end` there.

        `passages` numbers each token's passage from 0, as `sentences` does.
        """
        spaced = pl.when(pl.col("space") == 1).then(pl.col("text") + " ").otherwise("text")
        length = spaced.str.len_chars()
        tokens = self.tokens.with_columns(passage=passages)
        tokens = tokens.with_columns(start=(length.cum_sum() - length).over("passage"))
        texts = tokens.group_by("passage", maintain_order=True).agg(text=spaced.str.join().str.strip_chars_end())
        return tokens.drop_nulls("name").select(
            "document",
            "name",
            text=pl.lit(texts["text"]).gather("passage"),
            start="start",
            end=pl.col("start") + pl.col("text").str.len_chars(),
        )


def _indices(values: pl.Series) -> Indices:
    return values.to_numpy().astype(np.int64)
