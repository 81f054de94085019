"""The probability that two words are synonyms, and how well each sense of the one fits the other."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.formats.records import Register
from wordkin.ontology.incidence import filled_cells, incidence, scaled, symmetric
from wordkin.ontology.recommended.network import Network
from wordkin.ontology.recommended.products import cells
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.pair_features import pair_features
from wordkin.ontology.recommended.synonyms.sense_features import RIVALS, choices, sense_features

_NEGLIGIBLE = 0.02
_VARIANT = 0.3


@dataclass(frozen=True)
class SynonymModel:
    language: str  # the only one in which spellings count as evidence
    trained_on: dict[str, list[str]]  # each source whose synsets were labels, with the SHA-256 of its files
    pairs: Network
    senses: Network

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = json.loads(path.read_bytes())
        return cls(stored["language"], stored["trained_on"], Network.of(stored["pairs"]), Network.of(stored["senses"]))


@dataclass(frozen=True)
class Synonyms:
    pairs: pl.DataFrame  # `first, second, score, listed`: two lexemes, and whether a source lists them together
    fits: pl.DataFrame  # `lexeme, sense, synonym, fit`: 1 for the best sense; no sense stands for a new one


def find_synonyms(evidence: Evidence, model: SynonymModel) -> Synonyms:
    features = pair_features(evidence, by_spelling=evidence.language == model.language)
    pairs = score_pairs(evidence, features, model.pairs)
    return Synonyms(pairs, fit_senses(evidence, pairs, model.senses))


def score_pairs(evidence: Evidence, features: pl.DataFrame, network: Network) -> pl.DataFrame:
    """Verbs of one stem that are likely synonyms, such as two aspects, also share their other synonyms."""
    size, listed = len(evidence.lexemes), pl.col("listing_sources") > 0
    scored = features.with_columns(score=network(features)).filter(listed | (pl.col("score") >= _NEGLIGIBLE))
    scores = score_matrix(scored, size)
    is_verb = evidence.lexemes["pos"].eq_missing("v").gather(scored["first"])
    variants = score_matrix(scored.filter(is_verb, pl.col("spelling_related") > 0, pl.col("score") > _VARIANT), size)
    variants = scaled(variants, rows=1 / np.maximum(variants.sum(axis=1), 1))
    shared = variants @ scores
    first, second, best = filled_cells(
        sparse.triu(symmetric(scores.maximum(shared).maximum(shared @ variants.T)), 1, "csr")
    )
    is_listed = cells(score_matrix(scored.filter(listed).with_columns(score=1), size), first, second) > 0
    pairs = pl.DataFrame({"first": first, "second": second, "score": best, "listed": is_listed})
    return pairs.filter(evidence.may_be_synonyms(first, second) & (is_listed | (best >= _NEGLIGIBLE)))


def score_matrix(pairs: pl.DataFrame, size: int) -> sparse.csr_array:
    return symmetric(incidence(pairs["first"].to_numpy(), pairs["second"].to_numpy(), (size, size), pairs["score"]))


def fit_senses(evidence: Evidence, pairs: pl.DataFrame, network: Network) -> pl.DataFrame:
    """Each choice's probability over that of the likeliest. What the stated senses leave goes to an induced one.

    Where a source says in which sense a word has a synonym, no other sense fits at all.
    """
    scores = score_matrix(pairs, len(evidence.lexemes))
    table = choices(evidence, scores)
    guessed = network(sense_features(evidence, scores, table)) * ~_in_other_register(evidence, table)
    table = table.with_columns(
        likely=pl.when(pl.col("stated").any().over(RIVALS)).then("stated").otherwise(pl.Series(guessed))
    )
    table = table.with_columns(none=(1 - pl.col("likely").sum().over(RIVALS)).clip(0))
    best = pl.max_horizontal("none", pl.col("likely").max().over(RIVALS))
    table = table.with_columns(fit=pl.col("likely") / best, none=pl.col("none") / best)
    induced = table.group_by("lexeme", "synonym", maintain_order=True).agg(fit=pl.col("none").min())
    return pl.concat([table.select("lexeme", "sense", "synonym", "fit"), induced], how="diagonal")


def _in_other_register(evidence: Evidence, table: pl.DataFrame) -> NDArray[np.bool_]:
    """Whether the sense is plain, but a list labels the word as colloquial, or worse, where it has the synonym."""
    rows, size = evidence.inventory.listings.frame, len(evidence.lexemes)
    labelled = rows.filter(pl.col("sense").is_null(), pl.col("register") >= Register.COLLOQUIAL)
    shape = (int(rows["entry"].to_numpy().max(initial=0)) + 1, size)
    some, every = (incidence(part["entry"].to_numpy(), part["lexeme"].to_numpy(), shape) for part in (labelled, rows))
    lexemes, synonyms = (table[end].to_numpy().astype(np.int32) for end in ("lexeme", "synonym"))
    is_labelled = cells(some.T.tocsr() @ every, lexemes, synonyms) > 0
    return np.asarray(is_labelled & (table["register"] == Register.PLAIN).to_numpy())
