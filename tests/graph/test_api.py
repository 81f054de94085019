import re
import subprocess
import sys
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from graph import plain
from sklearn.datasets import make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.utils.estimator_checks import parametrize_with_checks

import wordkin


def test_importing_loads_nothing_heavy():
    code = "import sys, wordkin; print(*(name for name in sys.modules if name.startswith(('numpy', 'wordkin.'))))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "\n"


def test_every_public_name_exists():
    assert [getattr(wordkin, name).__name__ for name in dir(wordkin)] == wordkin.__all__
    assert not hasattr(wordkin, "whatset")


def test_nodes_come_back_as_they_went_in():
    assert wordkin.mcl([(10, 2), (2, 3), (3, 10)]) == [[2, 3, 10]]
    assert wordkin.watset([((0, 1), None), ("a", 1.5)]) == [[(0, 1), None], [1.5, "a"]]
    assert wordkin.maxmax(np.array([[0, 0, 1], [0, 0, 0], [0, 0, 0]])) == [[0, 2], [1]]


def test_a_mapping_gives_each_pair_its_weight():
    assert wordkin.mcl({("a", "b"): 1, ("b", "c"): 9, ("c", "d"): 1, ("a", "d"): 9}) == [["a", "d"], ["b", "c"]]


def test_the_kernels_import_nothing_of_the_pipelines():
    imported = {
        name
        for module in Path(wordkin.__file__).with_name("graph").glob("*.py")
        for name in re.findall(r"(?:from|import) wordkin\.(\w+)", module.read_text("utf-8"))
    }
    assert imported == {"graph", "errors", "progress", "cache"}


@pytest.mark.parametrize(
    ("graph", "options", "message"),
    [
        ({"a": ["b", "c"]}, {}, "a mapping gives each pair"),
        ({("a", "b"): {"weight": 2}}, {}, "a mapping gives each pair"),
        ("edges.tsv", {}, "read_graph"),
        (["ab"], {}, "not 'ab'"),
        ([("a", "b", "heavy")], {}, "an edge is"),
        ([("a", "b", -1)], {}, "'a' and 'b' weighs -1"),
        ([(1, "1")], {}, "several nodes are called '1'"),
        (np.ones((3, 2)), {}, "square matrix"),
        (np.ones((2, 2)), {"names": "abc"}, "3 nodes need"),
        (np.array([["a", "b"], ["c", "d"]]), {}, "real numbers"),
        ([("a", "b")], {"names": "ab"}, "for a matrix"),
        ([("a", "b")], {"local": "maxmax"}, "unknown local algorithm"),
        ([("a", "b")], {"global_": "kmeans"}, "unknown algorithm"),
        ([("a", "b")], {"disambiguation": "none"}, "unknown disambiguation"),
        ([("a", "b")], {"global_": "mcl", "inflation": 1}, "inflation must be"),
        ([("a", "b")], {"threads": 0}, "threads must be"),
    ],
)
def test_bad_arguments_are_explained(graph, options, message):
    with pytest.raises(wordkin.WordkinError, match=message):
        wordkin.watset(graph, **options)


@parametrize_with_checks([wordkin.ChineseWhispers(), wordkin.MarkovClustering()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("estimator", [wordkin.ChineseWhispers, wordkin.MarkovClustering])
def test_estimators_find_blobs(estimator):
    points, classes = make_blobs(90, centers=[[0, 0], [9, 0], [0, 9]], random_state=0)
    assert adjusted_rand_score(classes, estimator(n_neighbors=20).fit_predict(points)) == 1


def test_estimators_agree_with_the_functions():
    matrix = nx.to_scipy_sparse_array(plain.random_graph(0, 100))
    for estimator, clusters in [
        (wordkin.MarkovClustering(inflation=3, n_jobs=-1), wordkin.mcl(matrix, inflation=3)),
        (wordkin.ChineseWhispers(random_state=7), wordkin.chinese_whispers(matrix, seed=7)),
    ]:
        estimator.set_params(affinity="precomputed").fit(matrix)
        assert plain.grouped(dict(enumerate(estimator.labels_))) == plain.as_sets(clusters)
        assert estimator.n_clusters_ == len(clusters)
