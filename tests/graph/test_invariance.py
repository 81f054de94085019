"""What holds for every method."""

import random
import time
import tracemalloc
from functools import partial

import networkx as nx
import numpy as np
import pytest
from graph import plain
from scipy import sparse

import wordkin
from wordkin.graph import mcl, neighbourhoods

METHODS = {
    "cw-top": wordkin.chinese_whispers,
    "cw-lin": partial(wordkin.chinese_whispers, weighting="lin"),
    "cw-log": partial(wordkin.chinese_whispers, weighting="log"),
    "mcl": wordkin.mcl,
    "maxmax": wordkin.maxmax,
    "watset": wordkin.watset,
    "watset-mcl": partial(wordkin.watset, local="mcl", global_="mcl"),
    "watset-original": partial(wordkin.watset, local="cw-lin", disambiguation="original"),
    "watset-2016": partial(wordkin.watset, disambiguation="ustalov2016"),
}
every_method = pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)


def edge_list(seed, weights, size=300):
    return list(plain.random_graph(seed, size, weights).edges(data="weight"))


@every_method
@pytest.mark.parametrize("weights", ["ones", "counts", "tenths", "magnitudes"])
def test_the_order_and_direction_of_edges_do_not_matter(method, weights):
    edges = edge_list(1, weights.replace("tenths", "counts"))
    if weights == "tenths":  # 0.1 + 0.2 + 0.3 is not 0.3 + 0.2 + 0.1
        edges = [(a, b, weight / 10) for a, b, weight in edges]
    chance = random.Random(0)
    mixed = [(*chance.sample([a, b], 2), weight) for a, b, weight in chance.sample(edges, len(edges))]
    assert method(mixed) == method(edges)


@pytest.mark.parametrize("name", [name for name in METHODS if name.startswith(("mcl", "watset"))])
def test_threads_and_batches_do_not_matter(name, monkeypatch):
    edges = edge_list(2, "counts")
    expected = METHODS[name](edges)
    monkeypatch.setattr(neighbourhoods, "_BATCH_COMPARISONS", 1000)
    monkeypatch.setattr(mcl, "_BATCH_PRODUCTS", 20_000)
    assert METHODS[name](edges, threads=8) == expected


@every_method
def test_unrelated_components_do_not_affect_each_other(method):
    edges, pair = edge_list(3, "ones"), [("new", "novel", 1e6)]
    others = [(f"x{a}", f"x{b}", weight) for a, b, weight in edge_list(4, "magnitudes")]
    assert plain.as_sets(method(pair + edges + others)) == plain.as_sets(method(pair) + method(edges) + method(others))


@pytest.mark.parametrize("name", [name for name in METHODS if name != "watset-original"])  # its own word weighs 1
@pytest.mark.parametrize("scale", [2.0**-900, 2.0**1020])
def test_the_scale_of_weights_does_not_matter(name, scale):
    edges = edge_list(5, "counts", 100)
    assert METHODS[name]([(a, b, weight * scale) for a, b, weight in edges]) == METHODS[name](edges)


@every_method
def test_no_node_vanishes(method):
    graph = nx.Graph([("a", "b"), ("b", "c"), ("a", "c"), ("loop", "loop")])
    graph.add_node("alone")
    assert method(graph) == [["a", "b", "c"], ["alone"], ["loop"]]
    assert method([("loop", "loop")]) == [["loop"]]
    assert method([]) == []


@every_method
def test_every_kind_of_graph_gives_the_same_clusters(method):
    graph = plain.random_graph(6, 60)
    matrix, expected = nx.to_scipy_sparse_array(graph), method(graph)
    for kind in (matrix, sparse.csc_matrix(matrix), matrix.toarray(), matrix.toarray().astype(np.float32)):
        assert method(kind, names=graph) == expected
    assert method(iter([*graph.edges(data="weight"), *((node, node) for node in graph)])) == expected
    assert method(nx.MultiDiGraph(graph)) == expected


@every_method
def test_a_hub_costs_its_edges_and_not_their_square(method):
    size = 50_000
    rim, names = np.arange(1, size + 1), list(map(str, range(size + 1)))
    wheel = wordkin.Graph.from_edges(names, np.r_[rim * 0, rim], np.r_[rim, np.roll(rim, 1)])
    method(nx.wheel_graph(9))  # compiles
    tracemalloc.start()
    start = time.process_time()
    clusters = method(wheel)
    seconds, peak = time.process_time() - start, tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert {node for cluster in clusters for node in cluster} == set(names)
    assert seconds < 4
    assert peak < size**2 / 4
