"""From words' hypernyms to scored links between concepts. All matrices here are concept × concept or × word."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, filled_cells, incidence, inverse, pair_matrix, scaled, symmetric
from wordkin.ontology.paper.linking import link_rows
from wordkin.ontology.recommended.products import Indices, Values, cells, row_products, unit_sum
from wordkin.ontology.words.neighbours import paired_products, unit_rows
from wordkin.ontology.words.space import Space

EVIDENCE = ("dictionary", "projection", "neighbours", "definition", "head word", "synonyms", "spelling")

_TRUST_IN_A_PAIR = 0.5  # that a dictionary's pair is right where the ranker sees nothing in it
_SILENT_VOTERS = 3  # so that one word's vote is not taken for a whole concept's
_NOTABLE_AFFINITY = 0.01  # the mean pair score between two concepts that starts to tell
_USUAL_COSINE = 0.4  # between a concept and its hypernym; it stands in where there are no vectors
_FEW_VOTES = 10  # concepts that win fewer are all equally specific
_LEAST_FOR_A_PAIR = 0.25
_HYPERNYMS_A_CONCEPT = 2


@dataclass(frozen=True)
class Clues:
    """What is known of words, as opposed to concepts."""

    space: Space
    pairs: pl.DataFrame  # scored pairs of synonyms
    guesses: pl.DataFrame  # ranked hypernyms
    isa: pl.DataFrame  # the dictionaries' is-a pairs

    @cached_property
    def affinity(self) -> sparse.csr_array:
        return symmetric(pair_matrix(self.pairs, self.space.words, self.pairs["score"]))


def link_scores(concepts: sparse.csr_array, pos: pl.Series, clues: Clues) -> sparse.csr_array:
    """A score in (0, 1) for each link that some word votes for, between concepts whose parts of speech agree."""
    senses = scaled(concepts, columns=inverse(concepts.sum(axis=0)))
    votes = _votes(concepts, senses, clues)
    lower, upper, shares = filled_cells(votes)
    letters, won = pos.fill_null("").to_numpy(), votes.sum(axis=0) + _FEW_VOTES
    agree = (letters[lower] == letters[upper]) | (letters[lower] == "") | (letters[upper] == "")
    lower, upper, shares = lower[agree], upper[agree], shares[agree]
    # Many concepts below and few above is a hierarchy upside down, and would mislead all the words below.
    upright = np.minimum(1, won[upper] / won[lower])
    scores = 1 - np.exp(-shares * upright * _closeness(concepts, senses, clues, lower, upper))

    # A dictionary's pair whose hyponym is unambiguous holds for the best sense of its hypernym, however few agree.
    known = senses @ pair_matrix(clues.isa, clues.space.words).sign()
    asserted = row_products(known, concepts, lower, upper).clip(max=1) * upright**0.1
    best = best_columns(incidence(lower, upper, votes.shape, scores * (asserted > 0)))
    floor = _LEAST_FOR_A_PAIR * asserted * (cells(best, lower, upper) > 0)
    return incidence(lower, upper, votes.shape, np.maximum(scores, floor))


def best_links(scores: sparse.csr_array, concepts: sparse.csr_array, clues: Clues) -> pl.DataFrame:
    """`lower, upper, score, evidence` for each concept's best hypernyms."""
    links = link_rows(best_columns(scores, _HYPERNYMS_A_CONCEPT))
    lower, upper = (links[end].to_numpy().astype(np.int32) for end in ("lower", "upper"))
    kinds = []
    for kind in EVIDENCE:
        pairs = clues.isa if kind == "dictionary" else clues.guesses.filter(pl.col("evidence").str.contains(kind))
        given = row_products(concepts @ pair_matrix(pairs, clues.space.words), concepts, lower, upper) > 0
        kinds.append(pl.when(pl.Series(given)).then(pl.lit(kind)))
    return links.with_columns(pl.col("score").round(4), evidence=pl.concat_str(kinds, separator=",", ignore_nulls=True))


def _votes(concepts: sparse.csr_array, senses: sparse.csr_array, clues: Clues) -> sparse.csr_array:
    """A concept's words vote for its hypernyms. A word's votes, cast or won, are split over its senses."""
    words = clues.space.words
    guessed = pair_matrix(clues.guesses, words, clues.guesses["score"])
    trusted = _TRUST_IN_A_PAIR * pair_matrix(clues.isa, words).sign()
    by_word = guessed + trusted - guessed * trusted
    bags = scaled(senses @ by_word, rows=1 / (senses @ (by_word.sum(axis=1) > 0) + _SILENT_VOTERS))
    return (bags - bags * concepts) @ senses.T  # a concept's own words are not above it


def _closeness(
    concepts: sparse.csr_array, senses: sparse.csr_array, clues: Clues, lower: Indices, upper: Indices
) -> Values:
    """A factor of 1 or more: the right sense of a direct hypernym is nearly a synonym, and near in space."""
    near_synonyms = unit_sum(senses) @ clues.affinity
    affinity = row_products(near_synonyms - near_synonyms * concepts, senses, lower, upper)
    centres = unit_rows(scaled(senses, columns=clues.space.own) @ clues.space.vectors)
    cosines = paired_products(centres, lower, upper)
    cosines[cosines == 0] = _USUAL_COSINE
    return np.asarray(np.sqrt(1 + affinity / _NOTABLE_AFFINITY) * np.exp(cosines.clip(0)), np.float32)
