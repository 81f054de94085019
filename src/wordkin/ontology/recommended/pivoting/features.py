"""The synsets that a concept may mean, and the evidence for each. No feature names a language or needs word vectors."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import bag_matrix, filled_cells, incidence, inverse, scaled
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.recommended.products import Indices, best_products, row_products, tf_idf, unit_length, unit_sum
from wordkin.ontology.words.neighbours import Matrix, paired_products, unit_rows

_MOST_CANDIDATES = 24  # of a concept
_ENDING = 3  # letters of a head word that may tell its kind, as -ism does
_PRIOR_CONCEPTS = 3  # that a word's profile is shrunk by


@dataclass(frozen=True)
class Candidates:
    translations: Translations

    @cached_property
    def pairs(self) -> pl.DataFrame:
        """`concept, synset`, in that order."""
        return pl.DataFrame({"concept": self._ends[0], "synset": self._ends[1]}).cast(pl.Int64)

    def features(self) -> pl.DataFrame:
        """Of the translations and the definitions."""
        found, pivot = self.translations, self.translations.pivot
        concepts, synsets = self._ends
        weights, members, senses = self._weights, pivot.members, pivot.senses.T.tocsr()
        shares, first_senses = unit_sum(weights), pivot.first_senses

        def dot(left: sparse.csr_array, right: sparse.csr_array) -> Matrix:
            return row_products(left, right, concepts, synsets)

        def bag(counts: sparse.csr_array) -> sparse.csr_array:
            return unit_length(scaled(counts, columns=pivot.rarity))

        def topic(words: sparse.csr_array) -> Matrix:
            return paired_products(unit_rows(words @ pivot.word_topics), concepts, synsets, pivot.topics)

        defining, translated = bag(found.defining_words @ found.glossary), bag(weights @ pivot.word_of)
        beside = bag(self._matrix("entry", found.entries.shape[0]) @ unit_sum(found.entries) @ found.glossary)
        strength = dot(weights, members)
        features = {
            # The translations.
            "forward": np.log(dot(shares, senses)),  # P(synset | concept)
            "backward": np.log(dot(unit_sum(weights.T.tocsr()).T.tocsr(), unit_sum(senses))),  # P(concept | synset)
            "strength": np.log(strength),
            "matched": np.log(dot(weights.sign(), members)),
            "first_sense": dot(shares, first_senses),
            "any_first_sense": dot(weights.sign(), first_senses) > 0,
            "first_word": dot(shares, pivot.first_members),
            "polysemy": np.log(dot(weights, scaled(members, columns=pivot.lexemes["senses"].to_numpy())) / strength),
            # The translations, the definition and the words listed beside the concept's, against the synset's text.
            "translations_in_text": dot(translated, pivot.bags),
            "translations_topic": topic(translated),
            "definition_in_text": np.sqrt(dot(defining, pivot.bags)),
            "definition_in_words": np.sqrt(dot(defining, (members @ pivot.word_of).sign())),
            "definition_topic": topic(defining),
            "entries_in_text": dot(beside, pivot.bags),
            # The concept alone, and the synset alone.
            "words": np.log(found.own_words.sum(axis=1)[concepts]),
            "defined": (defining.sum(axis=1) > 0)[concepts],
            "synset_words": np.log(members.sum(axis=1)[synsets]),
            "synset_rank": pivot.synsets["log_rank"].to_numpy()[synsets],
            "hyponyms": np.log1p(pivot.parents.sum(axis=0))[synsets],
        }
        return pl.DataFrame(features).cast(pl.Float32)

    def agreement(self, probabilities: pl.Series) -> pl.DataFrame:
        """Of how well each candidate goes with the likely synsets of the other concepts."""
        pivot, wordnet = self.translations.pivot, self.translations.wordnet
        concepts, synsets = self._ends
        table = self.pairs.with_columns(first=probabilities)
        odds = pl.col("first") / (1.001 - pl.col("first"))
        table = table.with_columns(meant=odds / (1 + odds.sum().over("concept")))
        meant = incidence(concepts, synsets, (len(wordnet.concepts), len(pivot.synsets)), table["meant"])
        links = wordnet.links.frame
        upwards = incidence(links["hyponym"].to_numpy(), links["hypernym"].to_numpy(), (meant.shape[0],) * 2)
        near = pivot.near_ancestors
        below = best_products(upwards.T.tocsr(), meant @ near, _MOST_CANDIDATES)
        itself = sparse.eye_array(near.shape[0], format="csr")
        table = table.with_columns(
            above=np.sqrt(row_products(upwards @ meant, near, concepts, synsets).clip(0, 1)),
            below=np.log1p(row_products(below, itself, concepts, synsets)),
            profile=paired_products(self._profiles(meant), concepts, synsets, self._centred_topics),
        )
        return table.select(
            "above",
            "below",
            "profile",
            profile_behind=pl.col("profile") - pl.col("profile").max().over("concept"),
            among_synsets=(odds / odds.sum().over("concept")).log(),
            among_concepts=(odds / odds.sum().over("synset")).log(),
        ).cast(pl.Float32)

    @cached_property
    def _centred_topics(self) -> Matrix:
        topics = self.translations.pivot.topics
        return unit_rows(topics - topics.mean(axis=0))

    def _profiles(self, meant: sparse.csr_array) -> Matrix:
        """For each concept, the topics of the *other* concepts that share its defining words, labels or ending."""
        members = self.translations.wordnet.members
        labels = members.select("concept", item="labels").explode("item", empty_as_null=False)
        endings = members.select("concept", item="-" + pl.col("word").str.tail(_ENDING))
        marks = pl.concat([labels, endings])
        marked = bag_matrix(marks["concept"], marks["item"], meant.shape[0])
        shared = tf_idf(sparse.hstack([self.translations.defining_words, marked], "csr"))
        has, topics = shared.sign(), meant @ self._centred_topics
        shrunk = scaled(shared, columns=inverse(has.T @ meant.sum(axis=1) + _PRIOR_CONCEPTS))
        profiles = shrunk @ (has.T @ topics)
        profiles -= shrunk.sum(axis=1)[:, None] * topics
        return np.asarray(profiles / (np.linalg.norm(profiles, axis=1, keepdims=True) + 0.05), np.float32)

    @cached_property
    def _weights(self) -> sparse.csr_array:
        return self._matrix("lexeme", len(self.translations.pivot.lexemes))

    @cached_property
    def _ends(self) -> tuple[Indices, Indices]:
        return filled_cells(best_products(self._weights, self.translations.pivot.senses, _MOST_CANDIDATES))[:2]

    def _matrix(self, column: str, width: int) -> sparse.csr_array:
        """Concept × a column of the translations' `shares`."""
        rows, shape = self.translations.shares, (len(self.translations.wordnet.concepts), width)
        return incidence(rows["concept"].to_numpy(), rows[column].to_numpy(), shape, rows["weight"] * rows["share"])
