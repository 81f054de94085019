"""Candidate hypernyms of words, and the evidence on each.

No feature of a word uses that word's own is-a pairs, so known pairs can be examples and can be checked.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import (
    best_columns,
    filled_cells,
    inverse,
    pair_matrix,
    places,
    scaled,
    symmetric,
    without_diagonal,
)
from wordkin.ontology.paper.projection import Projection
from wordkin.ontology.recommended import definitions
from wordkin.ontology.recommended.material import Material, feature_table
from wordkin.ontology.recommended.products import best_products, cells, rare_columns, tf_idf, unit_sum
from wordkin.ontology.recommended.spellings import alternations, letter_grams
from wordkin.ontology.scoring.splits import lots
from wordkin.ontology.words.neighbours import Matrix, nearest_words, paired_products

_VOTERS = 30
_FOLDS = 3
_CANDIDATES = {"neighbours": 20, "projection": 8, "definition": 8}  # and 5 of each other kind
_COMMONEST_CLUE = 400  # words; a clue that more have says little, and costs much

Matrices = dict[str, sparse.csr_array]


def hypernym_features(
    material: Material,
    pairs: pl.DataFrame,
    synonyms: pl.DataFrame,
    asked: NDArray[np.bool_],
    learn: Callable[[pl.DataFrame], Projection],
) -> pl.DataFrame:
    """`lower, upper`, places in the vocabulary, and features, for the `asked` words' candidates.

    Each `found_*` column is what one kind of evidence says; the row exists because one of them is not 0.
    """
    words, vectors = material.words, material.space.vectors
    known = pair_matrix(pairs, words)
    hyponym_counts, projected = known.sum(axis=0), _projected(material, pairs, asked, learn)
    answers = material.space.own & (hyponym_counts > 0)
    queries = vectors * asked[:, None]
    closest_known = nearest_words(queries, vectors, _VOTERS, among=known.sum(axis=1) > 0)
    listed = symmetric(pair_matrix(synonyms, words, synonyms["count"]))
    evidence = {
        "neighbours": _votes(closest_known, 6, known),
        "neighbours_hypernyms": _votes(best_columns(closest_known, 10), 6, best_columns(known @ unit_sum(known), 30)),
        "projection": nearest_words(projected, vectors, _CANDIDATES["projection"], among=answers),
        "vector": material.space.nearest(queries, 10),
        "synonym": best_columns(scaled(listed, columns=np.log(2 + hyponym_counts)), 30),
        "synonyms_hypernyms": _votes(best_columns(listed, _VOTERS), 1, known),
        **_spelling_evidence(material, known),
        **_definition_evidence(material, known),
    }
    evidence = {kind: scaled(without_diagonal(matrix), rows=asked) for kind, matrix in evidence.items()}
    shortlists = {kind: best_columns(matrix, _CANDIDATES.get(kind, 5)) for kind, matrix in evidence.items()}
    lower, upper, _ = filled_cells(sum(map(abs, shortlists.values())))

    features: dict[str, NDArray[Any]] = {
        f"found_{kind}": cells(matrix, lower, upper) > 0 for kind, matrix in shortlists.items()
    }
    for kind, matrix in evidence.items():
        values = cells(matrix, lower, upper).clip(0)
        features[f"{kind}_score"] = np.sqrt(values)
        features[f"{kind}_share_of_best"] = values * inverse(matrix.max(axis=1).toarray())[lower]
    letters, degrees = words.str.len_chars().to_numpy(), np.diff(listed.indptr)
    features |= {
        "prior_hyponyms": np.log1p(hyponym_counts[upper] - cells(known, lower, upper)),
        "prior_own_hyponyms": np.log1p(hyponym_counts[lower]),
        "prior_synonyms": np.log1p(degrees[upper]),
        "prior_own_synonyms": np.log1p(degrees[lower]),
        "prior_is_hyponym": cells(known, upper, lower),
        "prior_pos_differs": material.differ_in_pos(lower, upper),
        "prior_is_phrase": words.str.contains(" ").to_numpy()[upper],
        "projection_cosine": paired_products(projected, lower, upper, vectors),
        "vector_cosine": paired_products(vectors, lower, upper),
        "vector_known_below": material.has_vector[lower],
        "vector_known_above": material.has_vector[upper],
        "neighbours_closest": closest_known.max(axis=1).toarray()[lower],
        "neighbours_closest_hyponym": _closest_voter(closest_known, known, lower, upper),
        "spelling_stem": alternations(words, lower, upper).stem / letters[upper],
        "spelling_length_ratio": np.log(letters[upper] / letters[lower]),
        "definition_known": evidence["definition"].sum(axis=1)[lower] > 0,
    }
    return feature_table(features).with_columns(lower=lower, upper=upper)


def without_definitions(features: pl.DataFrame) -> pl.DataFrame:
    """The features as they would be if the hyponyms had no definitions."""
    from_definitions = pl.col("^(found_)?definition.*$")
    return features.with_columns(from_definitions * 0).filter(pl.max_horizontal("^found_.*$") > 0)


def _projected(
    material: Material, pairs: pl.DataFrame, asked: NDArray[np.bool_], learn: Callable[[pl.DataFrame], Projection]
) -> Matrix:
    """Each word is projected by matrices that were learned without it."""
    folds = (lots(material.words, "folds") * _FOLDS).astype(int)
    pair_folds, projected = folds[places(pairs["hyponym"], material.words)], np.zeros_like(material.space.vectors)
    for fold in range(_FOLDS):
        rows = (folds == fold) & asked & material.has_vector
        projected[rows] = learn(pairs.filter(pair_folds != fold))(material.space.vectors[rows])
    return projected


def _votes(likeness: sparse.csr_array, power: float, known: sparse.csr_array) -> sparse.csr_array:
    """The share of a word's look-alikes, weighted by a power of their likeness, that have each hypernym."""
    voters = scaled(without_diagonal(likeness).maximum(0).power(power), columns=known.sum(axis=1) > 0)
    return unit_sum(voters) @ known


def _closest_voter(
    likeness: sparse.csr_array, known: sparse.csr_array, lower: NDArray[np.int32], upper: NDArray[np.int32]
) -> NDArray[np.float32]:
    """A soft maximum of the word's likeness to the candidate's known hyponyms."""
    return np.asarray(cells(likeness.power(16) @ known, lower, upper) ** (1 / 16))


def _alike(clues: sparse.csr_array, known: sparse.csr_array) -> sparse.csr_array:
    """Each word's most alike words, among those that have a hypernym."""
    rare = rare_columns(tf_idf(clues), _COMMONEST_CLUE)
    return best_products(rare, scaled(rare, rows=known.sum(axis=1) > 0).T.tocsr(), 10)


def _spelling_evidence(material: Material, known: sparse.csr_array) -> Matrices:
    words = material.words
    tokens = (
        words.to_frame()
        .with_columns(token=pl.col("word").str.extract_all(r"[^ -]+"))
        .explode("token", empty_as_null=False)
    )
    return {
        "head": pair_matrix(material.vocabulary.select("word", "head"), words),
        "head_token": pair_matrix(tokens, words),
        "spelling": _votes(_alike(letter_grams(words, 4), known), 3, known),
    }


def _definition_evidence(material: Material, known: sparse.csr_array) -> Matrices:
    """A definition tends to name the hypernym early, as its first word of the same part of speech."""
    words, named = material.words, definitions.named_words(material.clauses, material.words)
    named = named.filter(~material.differ_in_pos(places(named["word"], words), places(named["named"], words)))
    named = (
        named.with_columns(
            earliness=1 / (pl.col("position").rank("dense").over("sense", "place") + pl.col("place") / 3)
        )
        .group_by("word", "named")
        .agg(pl.col("earliness").max())
    )
    mentions = pair_matrix(named, words, named["earliness"])
    genus = (mentions >= 1).astype(np.float32)
    return {
        "definition": mentions,
        "definition_gloss": definitions.glosses(material.clauses, words),
        # A genus word may stand for another: "the one who" is a person.
        "definition_genus": _votes(_alike(genus, known), 1, known),
        "definition_alike": _votes(_alike(definitions.stems(material.clauses, words), known), 2, known),
    }
