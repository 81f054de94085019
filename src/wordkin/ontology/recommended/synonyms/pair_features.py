"""Candidate pairs of synonyms, and the evidence on each. No feature names a language or a dictionary."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import (
    best_columns,
    filled_cells,
    incidence,
    inverse,
    scaled,
    symmetric,
    without_diagonal,
)
from wordkin.ontology.recommended.products import (
    Indices,
    best_products,
    cells,
    most_alike,
    row_products,
    tf_idf,
    unit_length,
    unit_sum,
)
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.spellings import letter_grams, spelling_features
from wordkin.ontology.words.neighbours import paired_products, present, unit_rows

# Candidates a word, of each kind. They bound the work, however dense the dictionary is.
_LISTED, _TWO_STEPS_AWAY, _SPELLED_ALIKE = 30, 12, 9

Features = Iterator[tuple[str, NDArray[Any]]]


class _Listings:
    """Word × word matrices of what the dictionaries list together. A pair counts less in a longer entry."""

    def __init__(self, evidence: Evidence) -> None:
        entries = (
            evidence.inventory.listings.frame.unique(["entry", "lexeme"], keep="first", maintain_order=True)
            .with_columns(mates=pl.len().over("entry") - 1, headed=pl.col("headword").any().over("entry"))
            .filter(pl.col("mates") > 0)
        )
        # Only the ratios of a source's weights mean anything.
        weight = entries.select(pl.col("weight") / pl.col("weight").mean().over("source")).to_series().to_numpy()
        share = weight / entries["mates"].to_numpy()
        synsets, members = entries["entry"].to_numpy(), entries["lexeme"].to_numpy()
        shape = (int(synsets.max(initial=0)) + 1, len(evidence.lexemes))
        everyone = incidence(synsets, members, shape)

        def together(values: NDArray[Any]) -> sparse.csr_array:
            return without_diagonal(incidence(synsets, members, shape, values).T.tocsr() @ everyone)

        plain, headword = ~entries["headed"].to_numpy(), entries["headword"].to_numpy()
        self.count, self.share = together(weight), together(share)
        self.synset_count, self.synset_share = together(weight * plain), together(share * plain)
        self.headword_count, self.headword_share = together(weight * headword), together(share * headword)
        self.sources = sum(
            (together((entries["source"] == source).to_numpy()).sign() for source in entries["source"].unique()),
            start=sparse.csr_array(self.count.shape, dtype=np.float32),
        )
        self.is_phrase = evidence.lexemes["word"].str.contains(" ").to_numpy()
        self.glosses = without_diagonal(evidence.senses_of @ evidence.glosses)
        self.direct = self.synset_share + _both_ways(self.headword_share + self.glosses / 2)
        self.strength = (self.share + self.direct).sum(axis=1)
        damping = inverse(np.sqrt(self.strength))
        self.affinity = scaled(self.share + self.direct, damping, damping)
        self.closest = best_columns(self.affinity, _LISTED)


def pair_features(evidence: Evidence, by_spelling: bool) -> pl.DataFrame:
    """The candidate pairs, as lexemes `first < second`, each with its features.

    Which affixes keep a word's meaning is a fact about one language, so without `by_spelling` those features are 0.
    """
    listings, words = _Listings(evidence), evidence.lexemes["word"]
    first, second = _candidates(evidence, listings, by_spelling)
    features: dict[str, NDArray[Any]] = {}
    for group in (
        _listing_features(listings, first, second),
        _context_features(listings, first, second),
        _definition_features(evidence, listings, first, second),
        _vector_features(evidence, listings, first, second),
        _ending_features(words, listings, first, second),
    ):
        features |= {name: values.astype(np.float32) for name, values in group}
    spelled = slice(None if by_spelling else 0)
    others = {name: values[spelled] for name, values in features.items()}
    for name, values in spelling_features(words, others, first[spelled], second[spelled]):
        features[name] = values.astype(np.float32) if by_spelling else np.zeros(len(first), np.float32)
    return pl.DataFrame({"first": first, "second": second} | features)


def _candidates(evidence: Evidence, listings: _Listings, by_spelling: bool) -> tuple[Indices, Indices]:
    step, common = best_columns(listings.closest, _TWO_STEPS_AWAY), ~evidence.lexemes["proper"].to_numpy()
    found = listings.closest + best_products(step, step, _TWO_STEPS_AWAY)
    if by_spelling:
        grams = tf_idf(letter_grams(evidence.lexemes["word"], 5))
        # Nouns that are spelled alike are far more often a person and their trade, or a thing and its part.
        wanted = (listings.strength > 0) & evidence.lexemes["pos"].ne_missing("n").to_numpy()
        found += most_alike(scaled(grams, rows=wanted), _SPELLED_ALIKE)
    first, second, _ = filled_cells(sparse.triu(symmetric(found), k=1, format="csr"))
    # A name is a synonym only of what a source lists with it.
    inferable = common[first] & common[second]
    kept = evidence.may_be_synonyms(first, second) & (inferable | (cells(listings.count, first, second) > 0))
    return first[kept], second[kept]


def _listing_features(listings: _Listings, first: Indices, second: Indices) -> Features:
    yield "listing_count", np.log1p(cells(listings.count, first, second))
    yield "listing_share", np.sqrt(cells(listings.share, first, second))
    yield "listing_sources", cells(listings.sources, first, second)
    yield "listing_synsets", np.log1p(cells(listings.synset_count, first, second))
    yield "listing_synset_share", np.sqrt(cells(listings.synset_share, first, second))
    under_headword = listings.headword_count.log1p()
    yield from _unordered(
        "listing_headword", cells(under_headword, first, second), cells(under_headword, second, first)
    )
    yield "listing_headword_share", np.sqrt(cells(_both_ways(listings.headword_share), first, second))
    affinity, best = cells(listings.affinity, first, second), inverse(listings.affinity.max(axis=1).toarray())
    yield "listing_affinity", np.sqrt(affinity)
    yield from _unordered("listing_share_of_best", affinity * best[first], affinity * best[second])


def _context_features(listings: _Listings, first: Indices, second: Indices) -> Features:
    itself = sparse.eye_array(listings.count.shape[0], dtype=np.float32, format="csr")
    context = unit_length(listings.closest.sqrt() + 0.7 * itself)
    yield "context_phrases", np.add(listings.is_phrase[first], listings.is_phrase[second], dtype=int)
    yield "context_cosine", row_products(context, context, first, second)
    direct = unit_length(best_columns(listings.affinity * listings.direct.sign(), _LISTED).sign() + itself)
    yield "context_direct_cosine", row_products(direct, direct, first, second)
    for name, sizes in (("degree", np.diff(listings.count.indptr)), ("strength", listings.strength)):
        yield from _unordered(f"context_{name}", np.log1p(sizes[first]), np.log1p(sizes[second]))


def _definition_features(evidence: Evidence, listings: _Listings, first: Indices, second: Indices) -> Features:
    stems = tf_idf(evidence.senses_of @ evidence.stems[0])
    glosses, defined = listings.glosses.sqrt(), np.diff(stems.indptr) > 0
    yield from _unordered("definition_gloss", cells(glosses, first, second), cells(glosses, second, first))
    yield "definition_cosine", row_products(stems, stems, first, second)
    yield "definition_known", defined[first] & defined[second]


def _vector_features(evidence: Evidence, listings: _Listings, first: Indices, second: Indices) -> Features:
    # A word with no vector borrows its synonyms'.
    smoothed = unit_rows(unit_sum(listings.closest) @ evidence.word_vectors + evidence.word_vectors)
    for name, vectors in (("vector", evidence.word_vectors), ("vector_smoothed", smoothed)):
        known = present(vectors)
        yield f"{name}_cosine", paired_products(vectors, first, second)
        yield f"{name}_known", known[first] & known[second]


def _ending_features(words: pl.Series, listings: _Listings, first: Indices, second: Indices) -> Features:
    """Endings that go together stand in for parts of speech, where none are known."""
    endings = words.str.slice(-2).rank("dense").to_numpy().astype(np.int32)
    has_ending = incidence(np.arange(len(words)), endings, (len(words), endings.max() + 1))
    joint = _both_ways(has_ending.T @ unit_sum(listings.closest) @ has_ending)
    totals, left, right = joint.sum(axis=1), endings[first], endings[second]
    by_chance = totals[left] * totals[right] / max(1, totals.sum())
    yield "ending_same", left == right
    yield "ending_association", np.log((cells(joint, left, right) + 0.5) / (by_chance + 0.5)).clip(-3, 3)


def _unordered(name: str, one: NDArray[Any], other: NDArray[Any]) -> Features:
    yield f"{name}_min", np.minimum(one, other)
    yield f"{name}_max", np.maximum(one, other)


def _both_ways(matrix: sparse.csr_array) -> sparse.csr_array:
    return (matrix + matrix.T).tocsr()
