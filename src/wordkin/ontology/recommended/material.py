"""All that is known of the words, as the recommended method's steps take it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.ontology.recommended import definitions
from wordkin.ontology.words.neighbours import Matrix, present
from wordkin.ontology.words.space import Space
from wordkin.ontology.words.vocabulary import pos_matrix


@dataclass(frozen=True)
class Material:
    vocabulary: pl.DataFrame  # `word`, `pos` and `head`
    entries: pl.DataFrame  # the dictionaries' synset tables, merged
    space: Space
    language: str

    @classmethod
    def of(
        cls, vocabulary: pl.DataFrame, entries: pl.DataFrame, vectors: tuple[pl.DataFrame, Matrix], language: str
    ) -> "Material":
        return cls(vocabulary, entries, Space.of(vocabulary["word"], *vectors), language)

    @property
    def words(self) -> pl.Series:
        return self.vocabulary["word"]

    @cached_property
    def clauses(self) -> pl.DataFrame:
        return definitions.clauses(self.entries, self.language)

    @cached_property
    def own_vectors(self) -> Matrix:
        """Without the borrowed ones, which would make a phrase a synonym of its head word."""
        return np.asarray(self.space.vectors * self.space.own[:, None])

    @cached_property
    def has_vector(self) -> NDArray[np.bool_]:
        return present(self.space.vectors)

    def differ_in_pos(self, first: NDArray[np.int32], second: NDArray[np.int32]) -> NDArray[np.bool_]:
        """Whether both words' parts of speech are known, and they share none."""
        bits = np.packbits(pos_matrix(self.vocabulary["pos"]), axis=1)[:, 0]
        return np.asarray((bits[first] > 0) & (bits[second] > 0) & (bits[first] & bits[second] == 0))


def feature_table(features: dict[str, NDArray[Any]]) -> pl.DataFrame:
    return pl.DataFrame({name: np.asarray(values, np.float32) for name, values in features.items()})
