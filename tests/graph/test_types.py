import threading
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from wordkin.errors import WordkinError
from wordkin.graph import csr
from wordkin.graph.clusters import Clusters, renumbered
from wordkin.graph.csr import Graph
from wordkin.graph.exact import whole_numbers
from wordkin.graph.threads import batches, map_in_threads

NAMES = list("fbdace")
seeded = settings(derandomize=True, deadline=None, database=None)
nodes = st.integers(0, len(NAMES) - 1)


@seeded
@given(st.lists(st.tuples(nodes, nodes, st.sampled_from([0, 0.5, 1, 7]))))
def test_a_graph_keeps_each_pairs_largest_weight_and_no_loops(edges):
    expected = np.zeros((6, 6))
    for a, b, weight in edges:
        expected[a, b] = expected[b, a] = max(expected[a, b], weight) * (a != b)
    graph = Graph.from_edges(NAMES, *np.reshape(edges, (-1, 3)).T)
    matrix = sparse.csr_array(expected)
    assert (graph.indptr.tolist(), graph.indices.tolist()) == (matrix.indptr.tolist(), matrix.indices.tolist())
    assert np.array_equal(graph.to_matrix().toarray(), expected)
    assert np.array_equal(graph.strongest_weights(), expected.max(axis=1))
    assert len(graph.edges()[0]) == matrix.nnz // 2


@pytest.mark.parametrize("kind", [np.array, sparse.csr_array, sparse.coo_matrix, sparse.lil_array])
def test_a_matrix_keeps_the_larger_direction(kind):
    graph = Graph.from_matrix("abc", kind(np.array([[9, 1, 0], [2, 0, 0], [0, 3, 0]])))
    assert graph.to_matrix().toarray().tolist() == [[0, 2, 0], [2, 0, 3], [0, 3, 0]]


@pytest.mark.parametrize(
    ("edges", "message"),
    [
        (([0], [1], [-1]), "'f' and 'b' weighs -1"),
        (([0], [1], [np.nan]), "weighs nan"),
        (([0], [1], [np.inf]), "weighs inf"),
        (([0], [6], [1]), "not one of the 6 nodes"),
        (([-1], [0], [1]), "not one of the 6 nodes"),
        (([0, 1], [1], [1]), "equally long"),
        (([0] * 3, [1] * 3, [1] * 3), "3 edges are more than the 2"),
    ],
)
def test_bad_edges_are_refused(edges, message, monkeypatch):
    monkeypatch.setattr(csr, "MAX_EDGES", 2)
    with pytest.raises(WordkinError, match=message):
        Graph.from_edges(NAMES, *edges)


@seeded
@given(st.lists(st.tuples(st.integers(0, 9), nodes)))
def test_clusters_are_distinct_sorted_sets(pairs):
    sets = {frozenset(NAMES[node] for number, node in pairs if number == wanted) for wanted, _ in pairs}
    clusters = Clusters.from_pairs(*np.reshape(pairs, (-1, 2)).T)
    assert clusters.named(NAMES) == sorted(map(sorted, sets), key=lambda names: (-len(names), names))
    assert Clusters.from_pairs(*clusters.pairs()).named(NAMES) == clusters.named(NAMES)


def test_labels_are_numbered_as_they_first_occur():
    assert renumbered(np.array([4, 4, 0, 3, 0], np.int32)).tolist() == [0, 0, 1, 2, 1]


def test_whole_numbers_keep_ratios_at_any_scale():
    values, groups = np.array([1, 3, 1e300, 1e-300, 2.0**-900]), np.array([0, 0, 1, 1, 2], np.int32)
    assert whole_numbers(values, groups, 4).tolist() == [4, 12, 12, 1, 8]


@seeded
@given(st.lists(st.integers(0, 30)))
def test_batches_cover_all_items_within_the_budget(costs):
    parts = batches(np.array(costs, int), 10)
    assert [cost for part in parts for cost in costs[part]] == costs
    assert all(sum(costs[part][1:]) <= 10 for part in parts)


@pytest.mark.parametrize("threads", [1, 3])
def test_no_more_threads_than_allowed(threads):
    def worker(item):
        time.sleep(0.002)
        return item, threading.get_ident()

    items, workers = zip(*map_in_threads(worker, range(20), threads), strict=True)
    assert list(items) == list(range(20))
    assert len(set(workers)) <= threads
