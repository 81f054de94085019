import numpy as np
import polars as pl
import pytest
from sklearn.metrics import adjusted_rand_score

from wordkin.entities.paper.similarity import REPRESENTATIONS, SIMILARITIES
from wordkin.entities.scoring.findings import findings
from wordkin.entities.scoring.scores import adjusted_rand_index, bcubed, best_node_f1, matched_f1, mean_bcubed_f
from wordkin.entities.scoring.tables import score_each
from wordkin.resampling import RESAMPLES, interval, resample_weights


def labelled(random, size, accuracy=0.7):
    """Unequal classes, and clusters that follow them with some errors."""
    classes = random.choice(6, size, p=[0.4, 0.25, 0.15, 0.1, 0.06, 0.04])
    return classes, np.where(random.random(size) < accuracy, classes, random.integers(12, size=size))


@pytest.mark.parametrize("size", [1, 2, 5, 200])
def test_ari_equals_scikit_learns_by_name_and_by_mention(size):
    random = np.random.default_rng(size)
    classes, clusters = labelled(random, size)
    copies, ones = random.integers(1, 9, size), np.ones((size, 1))
    assert adjusted_rand_index(classes, clusters, ones)[0] == pytest.approx(adjusted_rand_score(classes, clusters))
    by_mention = adjusted_rand_score(classes.repeat(copies), clusters.repeat(copies))
    assert adjusted_rand_index(classes, clusters, ones, copies)[0] == pytest.approx(by_mention)


def test_bcubed_equals_equation_8():
    classes, clusters = labelled(np.random.default_rng(0), 150)
    same_class, same_cluster = classes[:, None] == classes, clusters[:, None] == clusters
    shared = (same_class & same_cluster).sum(axis=1)
    precision, recall = (
        np.array([(shared / same.sum(axis=1))[classes == label].mean() for label in range(6)])
        for same in (same_cluster, same_class)
    )
    f = 2 * precision * recall / (precision + recall)
    np.testing.assert_allclose(np.hstack(bcubed(classes, clusters, np.ones((150, 1)))).T, [precision, recall, f])
    assert mean_bcubed_f(classes, clusters, np.ones((150, 1)))[0] == pytest.approx(f.mean())


def test_a_name_of_weight_0_is_a_name_left_out():
    random = np.random.default_rng(2)
    classes, clusters = labelled(random, 80)
    kept = (random.random(80) < 0.7) & (classes != 5)
    for score in (adjusted_rand_index, mean_bcubed_f):
        alone = score(classes[kept], clusters[kept], np.ones((kept.sum(), 1)))
        assert score(classes, clusters, kept[:, None].astype(float)) == pytest.approx(alone)


def test_intervals_cover_the_populations_ari_and_a_paired_difference():
    random = np.random.default_rng(3)
    classes, clusters = labelled(random, 100_000)
    worse = np.where(random.random(len(classes)) < 0.1, random.integers(12, size=len(classes)), clusters)
    truth = adjusted_rand_score(classes, clusters)
    truths = (truth, truth - adjusted_rand_score(classes, worse))
    covered = []
    for _ in range(300):
        names = random.choice(len(classes), 400, replace=False)
        weights = resample_weights(list(map(str, names)))
        first, second = (adjusted_rand_index(classes[names], labels[names], weights) for labels in (clusters, worse))
        bounds = interval(first), interval(first - second)
        covered.append([low <= value <= high for (low, high), value in zip(bounds, truths, strict=True)])
    assert np.mean(covered, axis=0) == pytest.approx([0.95, 0.95], abs=0.03)


def test_names_without_a_class_are_clustered_but_not_scored():
    clustering = pl.DataFrame({"method": "m", "name": list("abcde"), "cluster": [0, 0, 1, 1, 2]})
    gold = pl.DataFrame({"name": list("dcba"), "class": list("yyxx"), "mentions": [1, 1, 2, 3]})
    [(key, scored)] = score_each(clustering, gold)
    assert (key, scored.row["ari"], scored.row["clusters"]) == ({"method": "m"}, 100, 3)
    assert scored.classes[0] == {"class": "x", "names": 2, "mentions": 5, "precision": 100, "recall": 100, "f": 100}
    assert next(score_each(clustering, gold.clear()))[1].row == {"clusters": 3}


def test_verdicts_come_from_paired_draws():
    random = np.random.default_rng(4)
    common = random.normal(30, 10, 1 + RESAMPLES)  # far wider than any difference below
    scores = {("paper", one, other, "ari"): common for one in SIMILARITIES for other in REPRESENTATIONS}
    scores["random", "", "", "ari"] = common - 1
    scores["paper", "cosine", "BoF", "ari"] = common + 1
    scores["paper", "jaccard", "BoF", "ari"] = common - np.r_[1, random.normal(1, 1, RESAMPLES)]
    verdicts = {finding: verdict for finding, *_, verdict in findings(scores)}
    assert verdicts["The paper's best cell beats random clusters"] == "held"
    assert verdicts["Bags of vectors beat BoF with cosine"] == "not held"
    assert verdicts["Bags of vectors beat BoF with jaccard"] == "undecided"


def test_matched_f1_gives_each_class_one_cluster_the_best_pairs_first():
    classes = np.array(list("aaaabbc"))
    assert matched_f1(classes, classes) == 1
    assert matched_f1(classes, np.array([0, 0, 0, 1, 1, 1, 1])) == pytest.approx((6 / 7 + 4 / 6 + 0) / 3)
    assert matched_f1(classes, np.arange(7)) == pytest.approx((2 / 5 + 2 / 3 + 1) / 3)


def test_the_best_node_may_be_above_or_below_any_cut():
    parents, leaves = np.array([0, 0, 0, 1, 1]), np.array([3, 3, 4, 4, 2, 2])
    assert best_node_f1(np.array(list("aaabcc")), leaves, parents) == pytest.approx([6 / 7, 2 / 3, 1])


def test_there_is_no_score_over_one_name():
    clustering = pl.DataFrame({"method": "any", "name": ["Ann", "Bob"], "cluster": [0, 1]})
    [(_, scored)] = score_each(clustering, pl.DataFrame({"name": ["Ann"], "class": "person", "mentions": 3}))
    assert (scored.row, scored.classes, scored.draws) == ({"clusters": 2}, [], {})
