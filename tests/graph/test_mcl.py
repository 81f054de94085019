import shutil
import subprocess

import networkx as nx
import numpy as np
import pytest
from graph import plain
from sklearn.metrics import adjusted_rand_score

import wordkin
from wordkin.graph import flow, mcl


def similarities(size):
    random = np.random.default_rng(0)
    points = random.normal(size=(12, 8))[random.integers(12, size=size)] + 0.6 * random.normal(size=(size, 8))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    return nx.from_numpy_array(np.maximum(points @ points.T, 0) ** 7)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("weights", ["reals", "magnitudes"])
@pytest.mark.parametrize("inflation", [1.5, 2, 3.3])
def test_agrees_with_plain_matrix_powers(inflation, weights, seed):
    graph = plain.random_graph(seed, weights=weights)
    assert plain.as_sets(wordkin.mcl(graph, inflation=inflation, pruning=0)) == plain.mcl(graph, inflation)


@pytest.mark.skipif(not shutil.which("mcl"), reason="needs the mcl program")
@pytest.mark.parametrize("inflation", [1.5, 2])
@pytest.mark.parametrize(
    "make", [lambda: plain.random_graph(0, 1500), lambda: similarities(400)], ids=["words", "similarities"]
)
def test_agrees_with_van_dongens_program(make, inflation):
    edges = [(str(a), str(b), weight) for a, b, weight in make().edges(data="weight") if weight > 1e-30]
    command = ["mcl", "-", "--abc", "-I", str(inflation), "-o", "-"]
    lines = "".join(f"{a}\t{b}\t{weight}\n" for a, b, weight in edges)
    output = subprocess.run(command, input=lines, capture_output=True, text=True, check=True).stdout
    theirs = {word: number for number, line in enumerate(output.splitlines()) for word in line.split("\t")}
    ours = {word: number for number, words in enumerate(wordkin.mcl(edges, inflation=inflation)) for word in words}
    assert len(set(theirs.values())) > 3
    assert adjusted_rand_score(list(theirs.values()), [ours[word] for word in theirs]) >= 0.995


def test_overlap_on_a_path_is_cut_whatever_the_order():
    edges = [("a", "b"), ("b", "c"), ("c", "d"), ("d", "e")]
    assert wordkin.mcl(edges) in ([["a", "b", "c"], ["d", "e"]], [["c", "d", "e"], ["a", "b"]])
    assert wordkin.mcl(edges[::-1]) == wordkin.mcl(edges)


def test_blas_and_the_kernel_give_the_same_bits():
    matrix = nx.to_scipy_sparse_array(similarities(300))
    start = flow.inflate(flow.Rows(matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data), 1, 0)
    dense = type(matrix)((start.shares, start.indices, start.indptr)).toarray().astype(float)
    rows, cutoffs = np.arange(0, 300, 2, dtype=np.int32), np.full(150, flow.ONE**2 // 1000)
    expansions = flow.expand(start, rows, cutoffs, 150 * 300), flow.expand_dense(dense, rows, cutoffs)
    sparse_rows, dense_rows = (type(matrix)(rows[::-1], shape=(150, 300)).toarray() for rows in expansions)
    assert 0 < np.count_nonzero(dense_rows) < dense_rows.size
    assert np.array_equal(sparse_rows, dense_rows)


@pytest.mark.parametrize(
    ("setting", "value"), [("_BLAS_SPEED_UP", 1e-9), ("_BATCH_PRODUCTS", 1000), ("_NODES_IN_CACHE", 0)]
)
def test_tuning_changes_no_result(setting, value, monkeypatch):
    graph = plain.compiled(similarities(400))
    expected = mcl.mcl(graph)
    monkeypatch.setattr(mcl, setting, value)
    assert np.array_equal(mcl.mcl(graph, threads=3), expected)


def test_of_equal_flows_selection_keeps_those_with_the_highest_keys():
    nodes = np.array([0, 1, 2, 3, 0, 1, 2, 3, 2, 0, 1], np.int32)
    rows = flow.Rows(np.array([0, 4, 8, 11]), nodes, np.array([4.0, 1, 3, 2, 5, 2, 2, 1, 7, 7, 7]))
    keys = np.array([1, 9, 5, 7], np.uint64)
    assert flow.select(rows, 2, keys).values.tolist() == [4, 0, 3, 0, 5, 2, 0, 0, 7, 0, 7]


def test_nodes_that_are_each_joined_to_all_but_one_are_one_cluster():
    size = mcl.SELECTION + 2
    assert len(wordkin.mcl(1 - np.kron(np.eye(size // 2), np.ones((2, 2))))) == 1


@pytest.mark.parametrize("size", [100, 101, 102, 150])
def test_cliques_of_more_nodes_than_a_walk_starts_along_stay_whole(size, monkeypatch):
    monkeypatch.setattr(mcl, "MAX_DEGREE", 100)
    assert list(map(len, wordkin.mcl(nx.barbell_graph(size, 0), pruning=0.01, selection=11))) == [size, size]


def test_a_clique_outlives_pruning_and_selection():
    assert len(wordkin.mcl(nx.complete_graph(60), pruning=0.5, selection=5)) == 1


def test_it_warns_when_it_does_not_converge(monkeypatch):
    monkeypatch.setattr(mcl, "MAX_ITERATIONS", 2)
    with pytest.warns(UserWarning, match="not converged"):
        clusters = wordkin.mcl(nx.path_graph(9))
    assert sorted(node for cluster in clusters for node in cluster) == list(range(9))
