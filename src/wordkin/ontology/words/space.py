"""A vocabulary with its vectors."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import places
from wordkin.ontology.words.neighbours import Matrix, nearest_words, present


@dataclass(frozen=True)
class Space:
    words: pl.Series
    vectors: Matrix  # a row a word: of unit length, or zeros for none
    own: NDArray[np.bool_]  # the vector is the word's own, not its lemma's or its head word's

    @classmethod
    def of(cls, words: pl.Series, found: pl.DataFrame, matrix: Matrix) -> "Space":
        """From the table and the matrix that `embeddings.look_up` gives."""
        rows = places(words, found["word"])
        vectors = np.zeros((len(words), matrix.shape[1]), np.float32)
        vectors[rows >= 0] = matrix[rows[rows >= 0]]
        return cls(words, vectors, words.is_in(found.filter(found_by="word")["word"].implode()).to_numpy())

    def only(self, asked: pl.Series) -> Matrix:
        """The vectors, with zeros for all but the `asked` words."""
        return np.asarray(self.vectors * self.words.is_in(asked.implode()).to_numpy()[:, None])

    def nearest(self, queries: Matrix, count: int) -> sparse.csr_array:
        """Word × word. A borrowed vector is never an answer, since it would only repeat its lender."""
        return nearest_words(queries, self.vectors, count, among=self.own)

    def covering(self, pairs: pl.DataFrame) -> pl.DataFrame:
        """The is-a pairs whose hyponym has a vector, and whose hypernym can be an answer."""
        askers, answers = (self.words.filter(kept).implode() for kept in (present(self.vectors), self.own))
        return pairs.filter(pl.col("hyponym").is_in(askers) & pl.col("hypernym").is_in(answers))
