"""The inventory as matrices with a row for each lexeme or each sense."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import incidence, places
from wordkin.ontology.model import Inventory
from wordkin.ontology.recommended.products import Indices, tf_idf
from wordkin.ontology.words.neighbours import Matrix, unit_rows
from wordkin.ontology.words.tokens import plain, tokens

_STEM_LETTERS = 5  # cutting tokens short stands in for a lemmatiser, in any language
_MOST_GLOSSED = 8


@dataclass(frozen=True)
class Evidence:
    inventory: Inventory
    analyses: pl.DataFrame
    vectors: tuple[pl.DataFrame, Matrix]
    language: str

    @cached_property
    def lexemes(self) -> pl.DataFrame:
        """`lexeme, word, capital, pos, proper`; the number is the row."""
        rows = self.inventory.listings.frame
        return (
            rows.group_by("lexeme").agg(pl.col("word", "capital", "pos").first(), pl.col("proper").all()).sort("lexeme")
        )

    @cached_property
    def owners(self) -> Indices:
        """Each sense's lexeme."""
        return self.inventory.senses.frame["lexeme"].to_numpy().astype(np.int32)

    @cached_property
    def senses_of(self) -> sparse.csr_array:
        """Lexeme × sense."""
        return incidence(self.owners, np.arange(len(self.owners)), (len(self.lexemes), len(self.owners)))

    @cached_property
    def word_vectors(self) -> Matrix:
        """Without the borrowed ones, which would make a phrase a synonym of its head word."""
        found, matrix = self.vectors
        own = found["found_by"].eq("word").to_numpy()
        rows = places(self.lexemes["word"], found["word"])
        return np.asarray(incidence(np.arange(len(rows)), rows, (len(rows), len(found))) @ (matrix * own[:, None]))

    @cached_property
    def tokens(self) -> pl.DataFrame:
        """`row, position, token`: the lemmas in each sense's definition."""
        found = tokens(self.inventory.senses.frame["definition"], self.language)
        lemmas = found.join(self.analyses.select("lemma", token="word"), on="token", how="left", maintain_order="left")
        return lemmas.select("row", "position", token=pl.coalesce("lemma", "token"))

    @cached_property
    def stems(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        """Sense × stem of its definition's words and its translations, and lexeme × stem of the word itself."""
        translations = self.inventory.senses.frame.select(row="number", token="translations").explode(
            "token", empty_as_null=False
        )
        described = pl.concat(
            [
                self.tokens.select("row", stem=pl.col("token").str.slice(0, _STEM_LETTERS)),
                translations.select("row", stem="=" + pl.col("token")),
            ]
        )
        own = self.lexemes["word"].str.slice(0, _STEM_LETTERS)
        stems = pl.concat([described["stem"], own]).unique().sort()
        return (
            incidence(
                described["row"].to_numpy(), places(described["stem"], stems), (len(self.owners), len(stems))
            ).sign(),
            incidence(np.arange(len(own)), places(own, stems), (len(own), len(stems))),
        )

    @cached_property
    def sense_vectors(self) -> Matrix:
        """The mean of a definition's words, in which rare and early ones weigh more."""
        found, matrix = self.vectors
        rows, columns = self.tokens["row"].to_numpy(), places(self.tokens["token"], found["word"])
        shape = (len(self.owners), len(found))
        early = incidence(rows, columns, shape, (2 + self.tokens["position"].to_numpy()) ** -0.5)
        return unit_rows((early * tf_idf(early)) @ matrix)

    @cached_property
    def glosses(self) -> sparse.csr_array:
        """Sense × lexeme that is a whole clause of its definition, weighing less the more clauses there are.

        A word that glosses many, as "fruit" may, is their genus. So is one that is translated otherwise.
        """
        senses = self.inventory.senses.frame
        texts = plain(senses["definition"], self.language).str.replace_all(r"\([^()]*\)", " ")
        clauses = senses.select("number", "translations", own="word", word=texts.str.extract_all(r"[^,;:]+"))
        clauses = clauses.with_columns(weight=1 / pl.col("word").list.len()).explode("word", empty_as_null=False)
        theirs = senses.explode("translations", empty_as_null=False).group_by("lexeme").agg(theirs="translations")
        shared = pl.col("translations").list.set_intersection(pl.col("theirs").fill_null([])).list.len()
        named = (
            clauses.with_columns(pl.col("word").str.strip_chars(" ."))
            .filter(pl.col("word") != pl.col("own"))
            .join(self.lexemes, on="word", maintain_order="left_right")
            .join(theirs, on="lexeme", how="left", maintain_order="left")
        )
        comparable = pl.col("theirs").is_not_null() & (pl.col("translations").list.len() > 0)
        named = named.filter(pl.when(comparable).then(shared > 0).otherwise(pl.len().over("lexeme") <= _MOST_GLOSSED))
        rows, columns = named["number"].to_numpy(), named["lexeme"].to_numpy()
        return incidence(rows, columns, self.senses_of.T.shape, named["weight"])

    def may_be_synonyms(self, first: Indices, second: Indices) -> NDArray[np.bool_]:
        """Two words, whose parts of speech are the same or not known."""
        word, pos = (self.lexemes[name].rank("dense").fill_null(0).to_numpy() for name in ("word", "pos"))
        return np.asarray(
            (word[first] != word[second]) & ((pos[first] == pos[second]) | (pos[first] * pos[second] == 0))
        )
