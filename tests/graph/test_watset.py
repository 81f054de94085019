import itertools
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from graph import plain

import wordkin
from wordkin.graph import neighbourhoods
from wordkin.graph.algorithms import find_clusters
from wordkin.graph.csr import Graph
from wordkin.graph.senses import Senses
from wordkin.graph.watset import DISAMBIGUATIONS, SenseGraph, cluster_senses, induce_senses, sense_graph, watset

RIVER, MONEY = ["bank", "coast", "shore"], ["bank", "fund", "lender"]


def with_a_hub(seed, weights):
    graph = plain.random_graph(seed, 80, weights)
    random = np.random.default_rng(seed)
    graph.add_weighted_edges_from(("hub", node, random.uniform(0.1, 1)) for node in list(graph)[3:])
    return graph


@pytest.mark.parametrize("disambiguation", DISAMBIGUATIONS)
@pytest.mark.parametrize("algorithm", ["cw-top", "cw-lin", "cw-log", "mcl"])
def test_an_ambiguous_word_joins_both_its_concepts(algorithm, disambiguation):
    edges = [*itertools.combinations(RIVER, 2), *itertools.combinations(MONEY, 2)]
    assert wordkin.watset(edges, local=algorithm, global_=algorithm, disambiguation=disambiguation) == [RIVER, MONEY]


def test_only_the_2016_method_loses_an_edge_outside_triangles():
    edges = [*itertools.combinations(RIVER, 2), ("bank", "lender")]
    assert wordkin.watset(edges, disambiguation="ustalov2016") == [RIVER, ["lender"]]
    assert wordkin.watset(edges, disambiguation="original") == [RIVER, ["bank", "lender"]]


@pytest.mark.parametrize("seed", range(4))
def test_senses_are_the_clusters_of_each_neighbourhood(seed):
    graph = with_a_hub(seed, "reals")
    found = {word: plain.as_sets(contexts) for word, contexts in wordkin.senses(graph, local="mcl").items()}
    assert found == {word: plain.as_sets(wordkin.mcl(graph.subgraph(graph[word]))) for word in graph}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("disambiguation", DISAMBIGUATIONS)
@pytest.mark.parametrize("make", [plain.random_graph, with_a_hub])
def test_the_sense_graph_agrees_with_the_plain_version(make, disambiguation, seed, monkeypatch):
    monkeypatch.setattr(neighbourhoods, "_BATCH_COMPARISONS", 200)
    graph = make(seed, weights="ones" if seed % 2 else "reals")
    words = plain.compiled(graph)
    linked = sense_graph(words, induce_senses(words), disambiguation, threads=2)
    assert plain.edges_by_name(linked.graph) == plain.sense_edges(graph, wordkin.senses(graph), disambiguation)
    assert [name.partition("#")[0] for name in linked.graph.names] == [words.names[word] for word in linked.words]
    assert set(linked.words) == set(range(len(words)))


def test_steps_may_pass_through_files_in_any_order():
    graph, random = plain.compiled(plain.random_graph(0, 200)), np.random.default_rng(0)
    rows = random.permutation(np.column_stack(induce_senses(graph).to_arrays(graph)))
    linked = sense_graph(graph, Senses.from_arrays(graph, *rows.T))
    order = random.permutation(len(linked.words))
    shuffled = Graph.from_matrix([linked.graph.names[n] for n in order], linked.graph.to_matrix()[order][:, order])
    clusters = cluster_senses(SenseGraph(shuffled, linked.words[order]))
    assert clusters.named(graph.names) == watset(graph).named(graph.names)
    with pytest.raises(wordkin.WordkinError, match="not this graph's"):
        Senses.from_arrays(graph, *rows[1:].T)


def test_a_graph_too_dense_is_refused_at_once(monkeypatch):
    monkeypatch.setattr(neighbourhoods, "MAX_COMPARISONS", 1000)
    with pytest.raises(wordkin.WordkinError, match="too dense for Watset"):
        wordkin.watset(nx.complete_graph(12))


def test_pairwise_f1_is_that_of_the_reference_programs(shared):
    graph = wordkin.read_graph(shared / "graphs" / "russian-synonyms.tsv.gz")
    files = [ElementTree.parse(path) for path in (shared / "mirror" / "ruwordnet").glob("synsets.*.xml")]

    def folded(words):
        return [word.lower().replace("ё", "е").strip() for word in words]

    gold = [folded(sense.text for sense in synset.iter("sense")) for file in files for synset in file.getroot()]
    names = folded(graph.names)
    common = set(names) & {word for synset in gold for word in synset}

    def pairs(clusters):
        return {pair for cluster in clusters for pair in itertools.combinations(sorted(common & set(cluster)), 2)}

    def f1(clusters):
        found, right = pairs(cluster for cluster in clusters.named(names) if len(cluster) <= 300), pairs(gold)
        return 2 * len(found & right) / (len(found) + len(right))

    assert f1(find_clusters(graph, "mcl")) == pytest.approx(0.097, abs=0.001)
    assert f1(watset(graph, disambiguation="original")) == pytest.approx(0.154, abs=0.01)
    assert f1(watset(graph)) == pytest.approx(0.165, abs=0.01)
    assert f1(watset(graph, local="cw-lin", global_="mcl")) == pytest.approx(0.199, abs=0.01)
