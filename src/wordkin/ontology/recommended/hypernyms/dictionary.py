"""The senses with what the link step derives from them once: headwords, tokens, and vectors of the definitions."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from scipy import sparse
from sklearn.utils.extmath import randomized_svd
from threadpoolctl import threadpool_limits

from wordkin.ontology.incidence import bag_matrix
from wordkin.ontology.model import StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.tokens import inflections, tokenise
from wordkin.ontology.recommended.products import tf_idf
from wordkin.ontology.words.neighbours import Matrix, unit_rows

UNKNOWN = ""  # as a part of speech, it agrees with any
HAVE_HYPERNYMS = ("n", "v", UNKNOWN)  # for other parts of speech, none are inferred

_STEM_LETTERS = 6  # cutting words short joins those of one family
_TOPICS = 100
_MOST_SYNONYMS = 10  # of a concept, that describe each of its senses


def agree(first: str, second: str) -> pl.Expr:
    """Whether two columns of parts of speech agree."""
    return (pl.col(first) == pl.col(second)) | (pl.col(first) == UNKNOWN) | (pl.col(second) == UNKNOWN)


def among(table: pl.DataFrame, rows: pl.DataFrame) -> pl.Series:
    """Whether each row of the table is one of the `rows`, by the columns of those."""
    marked = rows.unique().with_columns(marked=True)
    return (
        table.select(rows.columns)
        .join(marked, on=rows.columns, how="left", maintain_order="left")["marked"]
        .is_not_null()
    )


@dataclass(frozen=True)
class Dictionary:
    senses: pl.DataFrame  # the fields of `Sense` and `concept`, in the order of their numbers; `pos` is never null
    stated: pl.DataFrame  # the fields of `StatedLink`
    language: str

    @classmethod
    def of(cls, wordnet: Wordnet, stated: StatedLinks) -> Self:
        senses = wordnet.senses.frame.with_columns(pl.col("pos").fill_null(UNKNOWN), concept=wordnet.concept_of_sense)
        return cls(senses, stated.frame, wordnet.language)

    @cached_property
    def words(self) -> pl.Series:
        return self.senses["word"].unique(maintain_order=True)

    @cached_property
    def concept_count(self) -> int:
        return self.senses["concept"].n_unique()

    @cached_property
    def headwords(self) -> pl.DataFrame:
        """`word, pos, capital` of the common words. `capital` says that the word is always spelled with one."""
        capital = pl.col("lemma").str.contains(r"^\p{Lu}").all()
        return self.senses.filter(~pl.col("proper")).group_by("word", "pos", maintain_order=True).agg(capital=capital)

    @cached_property
    def tokens(self) -> pl.DataFrame:
        return tokenise(self.senses, self.language)

    @cached_property
    def inflections(self) -> pl.DataFrame:
        forms = self.tokens["token"].unique()
        return inflections(forms.filter(~forms.is_in(self.headwords["word"].implode())), self.headwords)

    @cached_property
    def named(self) -> pl.DataFrame:
        """`sense, word`: the distinct words of each definition, as headwords where they are forms of one."""
        words = self.tokens.join(self.inflections, on="token", how="left", maintain_order="left")
        return words.select("sense", word=pl.coalesce("word", "token")).unique(maintain_order=True)

    @cached_property
    def translations(self) -> pl.DataFrame:
        """`sense, translation`, in lower case."""
        return self.listed("translations").select("sense", translation=pl.col("word").str.to_lowercase())

    @cached_property
    def terms(self) -> sparse.csr_array:
        """Sense × term by tf-idf: the stems of its definition, labels, translations and synonyms."""
        return self._terms[: len(self.senses)]

    @cached_property
    def topics(self) -> Matrix:
        """A vector for each sense, by latent semantic analysis. Headwords help to find the topics, but are left out
        of the vectors, in which they would make all the senses of a word alike."""
        entries = self.terms + self._terms[len(self.senses) :] / 2
        shared = entries.sign().sum(axis=0) > 1
        if not shared.any():
            return np.zeros((len(self.senses), 1), np.float32)
        with threadpool_limits(1):  # threads add up in an order of their own
            *_, axes = randomized_svd(entries[:, shared], _TOPICS, n_iter=1, random_state=0)
        return unit_rows(self.terms[:, shared] @ axes.T)

    @cached_property
    def _terms(self) -> sparse.csr_array:
        """A row for what is said of each sense, and below those a row for each sense's own word."""
        own = self.senses.select("word", sense="number", concept="concept")
        mates = own.join(own.group_by("concept").head(_MOST_SYNONYMS), on="concept", suffix="_of_mate")
        mates = mates.filter(pl.col("word") != pl.col("word_of_mate")).select("sense", word="word_of_mate")
        said = [self.named, mates, *map(self.listed, ("labels", "translations", "synonyms"))]
        words = pl.concat([*said, own.select(pl.col("sense") + len(own), "word")])
        return tf_idf(bag_matrix(words["sense"], words["word"].str.head(_STEM_LETTERS), 2 * len(own)))

    def listed(self, column: str) -> pl.DataFrame:
        """`sense, word` for each item of a column of lists."""
        return self.senses.select(sense="number", word=column).explode("word", empty_as_null=False)
