import networkx as nx
import pytest
from graph import plain

import wordkin
from wordkin.graph import maxmax, whispers


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("weighting", "weights"), [("top", "ones"), ("top", "counts"), ("lin", "reals"), ("log", "reals")]
)
def test_chinese_whispers_agrees_with_the_plain_version(weighting, weights, seed):
    graph = plain.random_graph(seed, weights=weights)
    found = wordkin.chinese_whispers(graph, weighting=weighting, seed=seed)
    assert plain.as_sets(found) == plain.chinese_whispers(graph, weighting, seed)


def test_the_seed_matters():
    graph = nx.cycle_graph(100)
    assert len({str(wordkin.chinese_whispers(graph, seed=seed)) for seed in (0, 1, -1, 2**70 + 5)}) == 4


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    "graph",
    [[("X", "Y", 2), ("X", "Z", 2), ("Y", "A", 1), ("Z", "B", 1)], nx.complete_bipartite_graph(6, 6)],
    ids=["tie", "bipartite"],
)
def test_labels_settle_rather_than_swing(graph, seed, monkeypatch):
    settled = wordkin.chinese_whispers(graph, seed=seed)
    for passes in (10, 11):
        monkeypatch.setattr(whispers, "MAX_PASSES", passes)
        assert wordkin.chinese_whispers(graph, seed=seed) == settled


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("weights", ["ones", "counts", "reals"])
def test_maxmax_agrees_with_the_plain_version(weights, seed):
    graph = plain.random_graph(seed, weights=weights)
    assert plain.as_sets(wordkin.maxmax(graph)) == plain.maxmax(graph)


def test_maxmax_refuses_clusters_that_outgrow_the_graph(monkeypatch):
    pairs = [(f"a{n}", f"b{n}", 2) for n in range(20)]
    spokes = [("hub", f"{kind}{n}", 1) for n in range(20) for kind in ("a", "leaf")]
    monkeypatch.setattr(maxmax, "MAX_OVERLAP", 19 * 21)
    assert [len(cluster) for cluster in wordkin.maxmax(pairs + spokes)] == [23] * 20
    monkeypatch.setattr(maxmax, "MAX_OVERLAP", 19 * 21 - 1)
    with pytest.raises(wordkin.WordkinError, match="so many weights are equal"):
        wordkin.maxmax(pairs + spokes)
