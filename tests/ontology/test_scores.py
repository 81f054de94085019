"""The measures against plain versions and scikit-learn, and the intervals against simulation."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import polars as pl
import pytest
from sklearn.metrics import v_measure_score
from sklearn.metrics.cluster import pair_confusion_matrix

from wordkin.ontology.scoring.concept_scores import ConceptScorer, concept_counts
from wordkin.ontology.scoring.link_scores import LinkScorer, precision_by_threshold
from wordkin.ontology.scoring.ranking_scores import ranking_scores
from wordkin.resampling import interval

WORDS = [f"w{number}" for number in range(40)]


def table(groups, column="concept"):
    rows = [(number, word) for number, group in enumerate(groups) for word in group]
    return pl.DataFrame(rows, {column: int, "word": str}, orient="row")


def score(concepts, gold, words, largest=300):
    scorer = ConceptScorer(table(gold, "synset"), pl.Series(words), largest)
    return {metric: draws[0] for metric, draws in scorer(table(concepts)).items()}


def pairs(groups):
    return {pair for group in groups for pair in combinations(sorted(group), 2)}


def purity(groups, others, fewest):
    senses = Counter(word for group in groups for word in group)
    best = [max(sum(1 / senses[word] for word in group & other) for other in others) for group in groups]
    return sum(value for value, group in zip(best, groups, strict=True) if len(group) >= fewest) / len(senses)


@pytest.mark.parametrize("seed", range(10))
def test_overlapping_concepts_score_as_the_plain_formulas_say(seed):
    chance = random.Random(seed)
    concepts, gold = ([set(chance.sample(WORDS, chance.randint(1, 6))) for _ in range(15)] for _ in range(2))
    scored = set().union(*gold) & set(WORDS[5:])
    larger = [concept for concept in concepts if len(concept) > 1]
    found, true = ({frozenset(group & scored) for group in groups} - {frozenset()} for groups in (larger, gold))
    found |= {frozenset([word]) for word in scored.difference(*found)}
    right = len(pairs(found) & pairs(true))

    scores = score(concepts, gold, WORDS[5:])
    assert scores["pairwise_precision"] == pytest.approx(right / len(pairs(found)))
    assert scores["pairwise_recall"] == pytest.approx(right / len(pairs(true)))
    assert scores["pairwise_recall_unrestricted"] == pytest.approx(right / len(pairs(gold)))
    assert scores["synset_purity"] == pytest.approx(purity(list(found), true, 2))
    assert scores["synset_inverse_purity"] == pytest.approx(purity(list(true), found, 1))


@pytest.mark.parametrize("seed", range(10))
def test_partitions_score_as_scikit_learn_says(seed):
    labels, classes = np.random.default_rng(seed).integers(6, size=(2, len(WORDS)))
    concepts, gold = ([np.array(WORDS)[side == label].tolist() for label in range(6)] for side in (labels, classes))
    (_, wrong), (missed, right) = pair_confusion_matrix(classes, labels)
    scores = score(concepts, gold, WORDS)
    assert scores["v_measure"] == pytest.approx(v_measure_score(classes, labels), abs=1e-5)
    assert scores["pairwise_f1"] == pytest.approx(2 * right / (2 * right + wrong + missed))


def test_oversized_concepts_are_counted_and_left_out():
    concepts, gold = [WORDS[:5], WORDS[5:7]], [WORDS[:5], WORDS[5:7]]
    assert concept_counts(table(concepts), 4) == {"words": 7, "concepts": 2, "oversized_concepts": 1}
    assert score(concepts, gold, WORDS, largest=4)["pairwise_recall"] == pytest.approx(1 / 11)


def test_intervals_of_pairwise_f1_cover_the_truth():
    """Samples of words from one large population, whose own score is the truth."""
    chance = np.random.default_rng(0)
    classes = chance.integers(2500, size=10_000)
    labels = np.where(chance.random(10_000) < 0.6, classes, chance.integers(2500, size=10_000))
    words = pl.Series([f"w{number}" for number in range(10_000)])
    gold, concepts = pl.DataFrame({"synset": classes, "word": words}), pl.DataFrame({"concept": labels, "word": words})
    truth, covered = ConceptScorer(gold, words, 300)(concepts)["pairwise_f1"][0], []
    for _ in range(60):
        drawn = chance.random(10_000) < 0.15
        low, high = interval(ConceptScorer(gold.filter(drawn), words, 300)(concepts.filter(drawn))["pairwise_f1"])
        covered.append(low <= truth <= high)
        assert high - low < 0.25
    assert np.mean(covered) >= 0.92


def test_intervals_of_mrr_cover_the_truth_about_19_times_in_20():
    chance, covered = np.random.default_rng(0), []
    for trial in range(200):
        guesses = pl.DataFrame({"hyponym": [f"{trial} {n}" for n in range(150)], "hypernym": "x"})
        draws = ranking_scores(guesses.with_columns(rank=chance.integers(1, 5, 150)), guesses)["mrr"]
        low, high = interval(draws)
        covered.append(low <= (1 + 1 / 2 + 1 / 3 + 1 / 4) / 4 <= high)
    assert 0.9 <= np.mean(covered) <= 0.99


def test_a_hyponym_is_scored_by_its_best_true_hypernym():
    truth = pl.DataFrame([("a", "x"), ("a", "y"), ("b", "x"), ("c", "x")], ["hyponym", "hypernym"], orient="row")
    guessed = [("a", "y", 1), ("a", "x", 2), ("b", "z", 1), ("b", "x", 4)]
    scores = ranking_scores(pl.DataFrame(guessed, ["hyponym", "hypernym", "rank"], orient="row"), truth)
    assert {metric: draws[0] for metric, draws in scores.items()} == pytest.approx(
        {"hit@1": 1 / 3, "hit@10": 2 / 3, "mrr": 1.25 / 3}
    )


def test_links_are_judged_by_steps_up_the_gold():
    chain = [["poodle"], ["dog", "hound"], ["mammal"], ["animal"]]
    gold_links = pl.DataFrame({"lower": [0, 1, 2], "upper": [1, 2, 3]})
    concepts = table([*chain, ["hound", "stranger"], ["stranger"]])
    words = concepts["word"].unique()
    found = [(0, 1, 0.9), (0, 4, 0.9), (0, 2, 0.6), (0, 3, 0.3), (3, 0, 0.3), (1, 4, 0.1), (0, 5, 0.1)]
    links = pl.DataFrame(found, ["lower", "upper", "score"], orient="row")
    scorer = LinkScorer(table(chain, "synset"), gold_links, words, words)

    counts = {metric: draws[0] for metric, draws in scorer(concepts, links).items()}
    assert [counts[name] for name in ("links", "matched", "correct", "near", "near_distinct")] == [7, 6, 4, 3, 2]
    curve = precision_by_threshold(scorer.judge(concepts, links), links)
    assert curve.filter(threshold=0.5).select("links", "near_precision").row(0) == (3, 1.0)
