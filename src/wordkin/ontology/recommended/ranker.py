"""Rank each word's candidate hypernyms, by a model that learns from the is-a pairs at hand."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import polars as pl

from wordkin.ontology.incidence import pair_matrix
from wordkin.ontology.paper.hypernyms import fit
from wordkin.ontology.paper.projection import Projection
from wordkin.ontology.recommended.hypernym_features import hypernym_features, without_definitions
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.network import Network, train
from wordkin.ontology.recommended.products import cells
from wordkin.ontology.scoring.ranking_scores import DEPTH, with_ranks
from wordkin.ontology.scoring.splits import lots
from wordkin.ontology.words.merging import synonym_edges

_FEWEST_EXAMPLES = 100  # known pairs among the candidates

# What a user is told of a guess, and the features that say so.
EVIDENCE = {
    "projection": "^found_projection$",
    "neighbours": "^found_(neighbours|vector).*$",
    "definition": "^found_definition.*$",
    "head word": "^found_head.*$",
    "synonyms": "^found_synonym.*$",
    "spelling": "^found_spelling$",
}


@dataclass(frozen=True)
class Ranking:
    """What stays the same whichever pairs are learned from."""

    material: Material
    isa_sources: Collection[str]
    k: int
    ridge: float
    seed: int

    def project(self, pairs: pl.DataFrame) -> Projection:
        return fit(pairs, self.material.space, self.k, self.ridge, self.seed)

    def learn(self, pairs: pl.DataFrame, asked: pl.Series) -> tuple[pl.DataFrame, Network | None]:
        """The features of the pairs' hyponyms and of the `asked` words, and a ranker trained on the former."""
        words = self.material.words
        # In the source of the pairs a word's synonyms have the very same hypernyms, which would give them away.
        synonyms = synonym_edges(self.material.entries.filter(~pl.col("source").is_in(list(self.isa_sources))))
        wanted = words.is_in(pl.concat([pairs["hyponym"], asked]).implode()).to_numpy()
        features = hypernym_features(self.material, pairs, synonyms, wanted, self.project)
        return features, train_ranker(features, pairs, words, self.seed)


def train_ranker(features: pl.DataFrame, pairs: pl.DataFrame, words: pl.Series, seed: int) -> Network | None:
    """None if there is too little to learn from. A third of the words pose as having no definition."""
    known = pair_matrix(pairs, words)
    taught, undefined = known.sum(axis=1) > 0, lots(words, "undefined") < 1 / 3
    as_is, posing = ((taught & kind)[features["lower"]] for kind in (~undefined, undefined))
    examples = pl.concat([features.filter(as_is), without_definitions(features.filter(posing))])
    labels = cells(known, examples["lower"].to_numpy(), examples["upper"].to_numpy()) > 0
    if min(labels.sum(), (~labels).sum()) < _FEWEST_EXAMPLES:
        return None
    return train(examples.drop("lower", "upper"), labels, seed)


def rank_hypernyms(features: pl.DataFrame, ranker: Network | None, words: pl.Series) -> pl.DataFrame:
    """`hyponym, hypernym, score, evidence, rank` for each word's best guesses."""
    scores = ranker(features) if ranker else features.select(_untrained_score()).to_series().to_numpy()
    best = features.with_columns(score=np.round(scores.astype(float), 4)).filter(
        pl.col("score").rank("ordinal", descending=True).over("lower") <= DEPTH, pl.col("score") > 0
    )
    kinds = [pl.when(pl.max_horizontal(columns) > 0).then(pl.lit(kind)) for kind, columns in EVIDENCE.items()]
    return with_ranks(
        best.select(
            hyponym=words[best["lower"]],
            hypernym=words[best["upper"]],
            score="score",
            evidence=pl.concat_str(kinds, separator=",", ignore_nulls=True),
        )
    )


def _untrained_score() -> pl.Expr:
    """Without examples, only what holds in any dictionary is trusted: head words, then definitions' first words."""
    trusted = pl.max_horizontal(
        0.8 * pl.col("found_head"), 0.5 * pl.col("definition_score") ** 4, 0.15 * pl.col("neighbours_score")
    )
    return trusted * (1 - pl.col("prior_pos_differs"))
