"""The paper's way to guess words' hypernyms, its baselines, and the choice of k."""

from collections.abc import Sequence

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, incidence, pair_matrix, places
from wordkin.ontology.paper.projection import Projection, learn_projection
from wordkin.ontology.scoring.ranking_scores import DEPTH, ranked, ranking_scores
from wordkin.ontology.scoring.splits import hyponym_split
from wordkin.ontology.words.space import Space


def part(pairs: pl.DataFrame, name: str) -> pl.DataFrame:
    return pairs.filter(hyponym_split(pairs["hyponym"]) == name)


def fit(pairs: pl.DataFrame, space: Space, k: int, ridge: float, seed: int) -> Projection:
    usable = space.covering(pairs)
    hyponyms, hypernyms = (space.vectors[places(usable[end], space.words)] for end in ("hyponym", "hypernym"))
    return learn_projection(hyponyms, hypernyms, k, ridge, seed)


def choose_k(pairs: pl.DataFrame, space: Space, choices: Sequence[int], ridge: float, seed: int) -> pl.DataFrame:
    """`k, mrr` on the development hyponyms, the best first."""
    training, development = part(pairs, "train"), space.covering(part(pairs, "development"))
    asked, rows = space.only(development["hyponym"]), []
    for k in choices:
        guesses = space.nearest(fit(training, space, k, ridge, seed)(asked), DEPTH)
        rows.append((k, ranking_scores(ranked(guesses, space.words), development)["mrr"][0]))
    return pl.DataFrame(rows, {"k": int, "mrr": float}, orient="row").sort("mrr", "k", descending=[True, False])


def commonest_hypernyms(training: pl.DataFrame, asked: pl.Series, words: pl.Series) -> sparse.csr_array:
    """A baseline: the same guesses for every word."""
    counts = best_columns(sparse.csr_array(pair_matrix(training, words).sum(axis=0)[None]), DEPTH)
    rows = places(asked.unique(), words)
    return incidence(rows, np.zeros_like(rows), (len(words), 1)) @ counts
