"""Every way of guessing hypernyms, trained on the training hyponyms and scored on the test hyponyms."""

import polars as pl

from wordkin.ontology.incidence import places
from wordkin.ontology.paper.hypernyms import commonest_hypernyms, part
from wordkin.ontology.recommended.hypernym_features import without_definitions
from wordkin.ontology.recommended.ranker import Ranking, rank_hypernyms
from wordkin.ontology.scoring.ranking_scores import DEPTH, ranked, ranking_scores
from wordkin.resampling import Draws, exactly


def unseen_word_scores(pairs: pl.DataFrame, ranking: Ranking, scored_part: str = "test") -> dict[str, dict[str, Draws]]:
    """Where there are vectors, all methods are scored on the pairs that a projection could find."""
    space, training, truth = ranking.material.space, part(pairs, "train"), part(pairs, scored_part)
    has_vectors = space.own.any()
    truth = space.covering(truth) if has_vectors else truth
    if truth.is_empty() or training.is_empty():
        return {}
    words, asked = space.words, truth["hyponym"]
    guesses = {"commonest-hypernyms": ranked(commonest_hypernyms(training, asked, words), words)}
    if has_vectors:
        guesses["nearest-neighbours"] = ranked(space.nearest(space.only(asked), DEPTH), words)
        guesses["paper"] = ranked(space.nearest(ranking.project(training)(space.only(asked)), DEPTH), words)

    features, ranker = ranking.learn(training, asked)
    features = features.filter(pl.col("lower").is_in(places(asked, words)))
    # An unseen word has no entry in the source of the pairs, and so no definition there either.
    guesses["recommended"] = rank_hypernyms(without_definitions(features), ranker, words)
    guesses["recommended-with-definitions"] = rank_hypernyms(features, ranker, words)
    scores = {method: ranking_scores(table, truth) for method, table in guesses.items()}
    if has_vectors:
        scores["paper"] |= {"k": exactly(ranking.k), "vector_coverage": exactly(ranking.material.has_vector.mean())}
    scores["recommended"]["hyponyms"] = exactly(asked.n_unique())
    return scores
