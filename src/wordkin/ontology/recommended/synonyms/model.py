"""The probability that two words are synonyms, and how well each sense of the one fits the other."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import filled_cells, incidence, symmetric
from wordkin.ontology.recommended.network import Network
from wordkin.ontology.recommended.products import Indices, cells
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.pair_features import pair_features
from wordkin.ontology.recommended.synonyms.sense_features import sense_features, stated_synonyms
from wordkin.running.home import HOME

SHIPPED_MODEL = HOME / "resources/synonym_model.json"
_NEGLIGIBLE = 0.02


@dataclass(frozen=True)
class Synonyms:
    pairs: pl.DataFrame  # `first, second, score, listed`: two lexemes
    fits: pl.DataFrame  # `sense, synonym, fit`: 1 for the sense of a word that fits the synonym best


@dataclass(frozen=True)
class SynonymModel:
    trained_on: dict[str, list[str]]  # each source of labels, with the SHA-256 of its files
    pairs: Network
    senses: Network

    @classmethod
    def load(cls, path: Path = SHIPPED_MODEL) -> Self:
        stored = json.loads(path.read_bytes())
        return cls(stored["trained_on"], Network.of(stored["pairs"]), Network.of(stored["senses"]))


def find_synonyms(evidence: Evidence, model: SynonymModel) -> Synonyms:
    pairs = score_pairs(*pair_features(evidence), model.pairs)
    return Synonyms(pairs, fit_senses(evidence, pairs, model.senses))


def score_pairs(first: Indices, second: Indices, features: pl.DataFrame, network: Network) -> pl.DataFrame:
    pairs = pl.DataFrame(
        {"first": first, "second": second, "score": network(features), "listed": features["listing_sources"] > 0}
    )
    return pairs.filter(pl.col("listed") | (pl.col("score") >= _NEGLIGIBLE))


def score_matrix(pairs: pl.DataFrame, size: int) -> sparse.csr_array:
    return symmetric(incidence(pairs["first"].to_numpy(), pairs["second"].to_numpy(), (size, size), pairs["score"]))


def choices(evidence: Evidence, synonyms: sparse.csr_array) -> tuple[Indices, Indices]:
    """Each sense of each word that has several, with each of the word's synonyms."""
    has_several = evidence.senses_of.sum(axis=1)[evidence.owners] > 1
    senses, others, _ = filled_cells(evidence.senses_of.T.tocsr()[has_several] @ synonyms)
    return np.flatnonzero(has_several)[senses].astype(np.int32), others


def fit_senses(evidence: Evidence, pairs: pl.DataFrame, network: Network) -> pl.DataFrame:
    scores = score_matrix(pairs, len(evidence.lexemes))
    senses, synonyms = choices(evidence, scores)
    table = pl.DataFrame({"sense": senses, "synonym": synonyms}).with_columns(
        owner=evidence.owners[senses],
        source=evidence.inventory.senses.frame["source"][senses],
        stated=cells(stated_synonyms(evidence), senses, synonyms),
        likely=network(sense_features(evidence, scores, senses, synonyms)),
    )
    among = ("owner", "synonym", "source")
    guessed = pl.col("likely") / pl.col("likely").max().over(among)
    return table.select(
        "sense", "synonym", fit=pl.when(pl.col("stated").max().over(among) > 0).then("stated").otherwise(guessed)
    )


def sense_examples(evidence: Evidence, pairs: pl.DataFrame) -> tuple[pl.DataFrame, np.ndarray]:
    stated = stated_synonyms(evidence)
    senses, synonyms = choices(evidence, evidence.senses_of @ stated)
    return sense_features(evidence, score_matrix(pairs, len(evidence.lexemes)), senses, synonyms), cells(
        stated, senses, synonyms
    ) > 0
