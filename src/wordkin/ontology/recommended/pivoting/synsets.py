"""The wordnet that concepts are linked to, as tables and matrices."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse
from threadpoolctl import threadpool_limits

from wordkin.ontology.incidence import incidence, places, scaled
from wordkin.ontology.recommended.pivoting.bags import definition_bags
from wordkin.ontology.recommended.products import unit_length, unit_sum
from wordkin.ontology.words.folding import folded
from wordkin.ontology.words.lexicon import Dictionary
from wordkin.ontology.words.neighbours import Matrix, unit_rows

_DIMENSIONS = 64
_NEAR_STEPS = 3


@dataclass(frozen=True)
class Pivot:
    name: str
    language: str
    dictionary: Dictionary

    @cached_property
    def synsets(self) -> pl.DataFrame:
        """`synset, words, pos, definition, ili, source_id, log_rank`; `synset` is the row."""
        entries = self.dictionary.entries.frame
        described = entries.group_by("synset").agg(
            pl.col("pos", "definition", "ili", "source_id").drop_nulls().first(),
            words="spelling",
            log_rank=pl.col("rank").clip(1).log().mean(),
        )
        every = pl.select(synset=pl.int_range(entries["synset"].to_numpy().max(initial=-1) + 1))
        return every.join(described, "synset", "left", maintain_order="left")

    @cached_property
    def lexemes(self) -> pl.DataFrame:
        """`lexeme, spelling, word, pos, senses`. `Turkey` and `turkey` are two."""
        counted = self.dictionary.entries.frame.group_by("spelling", "word", "pos").len("senses")
        return counted.sort("spelling", "pos").with_row_index("lexeme")

    @cached_property
    def words(self) -> pl.Series:
        return self.lexemes["word"].unique().sort()

    @cached_property
    def word_of(self) -> sparse.csr_array:
        """Lexeme × word."""
        shape = (len(self.lexemes), len(self.words))
        return incidence(np.arange(shape[0]), places(self.lexemes["word"], self.words), shape)

    @cached_property
    def senses(self) -> sparse.csr_array:
        """Lexeme × synset: P(synset | lexeme), by Zipf's law over the order of the senses."""
        members = self._members
        shape = (len(self.lexemes), len(self.synsets))
        return unit_sum(
            incidence(members["lexeme"].to_numpy(), members["synset"].to_numpy(), shape, 1 / members["rank"])
        )

    @cached_property
    def first_senses(self) -> sparse.csr_array:
        """Synset × lexeme. Senses that the pivot gives no order share the first place."""
        firsts = self._members.filter(pl.col("rank") == 1)
        return unit_sum(
            incidence(firsts["lexeme"].to_numpy(), firsts["synset"].to_numpy(), self.senses.shape)
        ).T.tocsr()

    @cached_property
    def members(self) -> sparse.csr_array:
        """Synset × lexeme."""
        return self.senses.T.tocsr().sign()

    @cached_property
    def first_members(self) -> sparse.csr_array:
        firsts = self._members.filter(pl.col("synset").is_first_distinct())
        return incidence(firsts["synset"].to_numpy(), firsts["lexeme"].to_numpy(), self.members.shape)

    @cached_property
    def _members(self) -> pl.DataFrame:
        members = self.dictionary.entries.frame.select("synset", "spelling", "pos", "rank")
        members = members.join(self.lexemes, ["spelling", "pos"], nulls_equal=True, maintain_order="left")
        order = pl.when(pl.col("rank") > 0).then("rank").otherwise(len(members))  # a word that is only listed is last
        return members.select("synset", "lexeme", rank=order.rank("min").over("lexeme"))

    @cached_property
    def links(self) -> pl.DataFrame:
        """`lower, upper, instance`. A hypernym that is only a word, as in a table, stands for its first sense."""
        entries = self.dictionary.entries.frame
        firsts = entries.sort(pl.col("rank") == 0, "rank", "synset").unique(["word", "pos"], keep="first")
        named = entries.select("pos", lower="synset", word="hypernyms").explode("word", empty_as_null=False)
        named = named.with_columns(folded(named["word"], self.language)).join(firsts, ["word", "pos"], nulls_equal=True)
        stated = self.dictionary.links.frame.select("lower", "upper", "instance")
        links = pl.concat([stated, named.select("lower", upper="synset", instance=False)])
        return links.filter(pl.col("lower") != pl.col("upper")).sort(pl.all())

    @cached_property
    def parents(self) -> sparse.csr_array:
        links = self.links
        return incidence(links["lower"].to_numpy(), links["upper"].to_numpy(), (len(self.synsets),) * 2).sign()

    @cached_property
    def near_ancestors(self) -> sparse.csr_array:
        reached = self.parents
        for _ in range(_NEAR_STEPS - 1):
            reached = (self.parents + reached @ self.parents).sign()
        return reached

    @cached_property
    def ancestors(self) -> sparse.csr_array:
        reached = self.near_ancestors
        while (wider := (reached + reached @ reached).sign()).nnz > reached.nnz:
            reached = wider
        return reached

    @cached_property
    def _counts(self) -> sparse.csr_array:
        own = self.members @ self.word_of
        glosses = definition_bags(self.synsets["definition"], self.lexemes, self.words, self.language)
        return own + glosses + self.parents @ own / 2

    @cached_property
    def rarity(self) -> Matrix:
        """Each word's inverse document frequency."""
        return np.asarray(np.log((len(self.synsets) + 1) / (self._counts.sign().sum(axis=0) + 0.5)), np.float32)

    @cached_property
    def bags(self) -> sparse.csr_array:
        """Synset × word, by tf-idf: its own words, those of its definition, and those of its hypernyms."""
        return unit_length(scaled(self._counts, columns=self.rarity))

    @property
    def topics(self) -> Matrix:
        return self._latent[0]

    @property
    def word_topics(self) -> Matrix:
        return self._latent[1]

    @cached_property
    def _latent(self) -> tuple[Matrix, Matrix]:
        """Vectors of the synsets and of the words, by latent semantic analysis of the bags and the ancestors."""
        from sklearn.utils.extmath import randomized_svd

        above = self.ancestors[:, self.parents.sum(axis=0) > 0]
        above = unit_length(scaled(above, columns=np.log((len(self.synsets) + 1) / (above.sum(axis=0) + 0.5))))
        inherited = unit_length(self.bags + self.near_ancestors @ self.bags / _NEAR_STEPS)
        described = sparse.hstack([inherited, above / 2], "csr", np.float32)
        with threadpool_limits(1):  # threads add up in an order of their own
            synsets, sizes, columns = randomized_svd(described, _DIMENSIONS, n_iter=1, random_state=0)
        return unit_rows(synsets * np.sqrt(sizes)), columns.T[: len(self.words)] / np.sqrt(sizes + 1e-6)
