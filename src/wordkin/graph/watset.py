"""Watset (Ustalov 2016; Ustalov, Panchenko, Biemann and Ponzetto 2019): clusters that share their ambiguous words.

Three steps: `induce_senses` splits each word, `sense_graph` joins the senses, and `cluster_senses` groups them.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import cast

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.algorithms import ALGORITHMS, PARTITIONS, Options, find_clusters
from wordkin.graph.clusters import Clusters, Labels
from wordkin.graph.csr import Graph, Nodes, row_numbers
from wordkin.graph.disambiguation import by_cosine, by_reverse_arc
from wordkin.graph.neighbourhoods import Neighbourhoods, map_neighbourhoods
from wordkin.graph.senses import Senses, number_senses

# For each arc (u, v), the sense of v that u means, or -1 for none.
DISAMBIGUATIONS: dict[str, Callable[[Graph, Senses, int], NDArray[np.int32]]] = {
    "simplified": by_reverse_arc,
    "original": partial(by_cosine, own_weight=1.0),
    "ustalov2016": partial(by_cosine, own_weight=0.0),
}


@dataclass(frozen=True, eq=False)
class SenseGraph:
    """Node `s` of `graph`, named like `bank#1`, is a sense of the word `words[s]`. Every word has at least one."""

    graph: Graph
    words: Nodes


def watset(
    graph: Graph,
    *,
    local: str = "cw-top",
    global_: str = "cw-top",
    disambiguation: str = "simplified",
    seed: int = 0,
    inflation: float = 2.0,
    threads: int = 1,
) -> Clusters:
    senses = induce_senses(graph, local, seed=seed, inflation=inflation, threads=threads)
    linked = sense_graph(graph, senses, disambiguation, threads=threads)
    return cluster_senses(linked, global_, seed=seed, inflation=inflation, threads=threads)


def induce_senses(
    graph: Graph, algorithm: str = "cw-top", *, seed: int = 0, inflation: float = 2.0, threads: int = 1
) -> Senses:
    """The local step: each cluster of a word's neighbours, the word itself removed, is one of its senses."""
    if algorithm not in PARTITIONS:
        raise WordkinError(f"unknown local algorithm {algorithm!r}; choose from {', '.join(PARTITIONS)}")

    def induce(neighbourhoods: Neighbourhoods) -> Labels:
        labels = cast(Labels, ALGORITHMS[algorithm](neighbourhoods, Options(seed, inflation)))
        return number_senses(neighbourhoods.centres, labels, neighbourhoods.keys)

    return Senses(np.concatenate([np.empty(0, np.int32), *map_neighbourhoods(induce, graph, "senses", threads)]))


def sense_graph(graph: Graph, senses: Senses, disambiguation: str = "simplified", *, threads: int = 1) -> SenseGraph:
    """Each arc (u, v) joins the sense of u that holds v to the sense of v that the disambiguation picks.

    A sense that is left without an edge is dropped, unless its word would then have none.
    """
    if disambiguation not in DISAMBIGUATIONS:
        raise WordkinError(f"unknown disambiguation {disambiguation!r}; choose from {', '.join(DISAMBIGUATIONS)}")
    meant = DISAMBIGUATIONS[disambiguation](graph, senses, threads)
    first_senses, words = senses.offsets(graph), graph.sources()
    # The reverse arc would give the same edge again.
    arcs = np.flatnonzero(words < graph.indices if disambiguation == "simplified" else meant >= 0)
    sources = first_senses[words[arcs]] + senses.numbers[arcs]
    targets = first_senses[graph.indices[arcs]] + meant[arcs]

    kept = np.zeros(first_senses[-1], bool)
    kept[sources] = kept[targets] = True
    kept[first_senses[:-1]] |= ~np.logical_or.reduceat(kept, first_senses[:-1])
    nodes, words = np.cumsum(kept, dtype=np.int32) - 1, row_numbers(first_senses)[kept]
    numbers = np.flatnonzero(kept) - first_senses[words]
    names = [f"{graph.names[word]}#{number}" for word, number in zip(words.tolist(), numbers.tolist(), strict=True)]
    return SenseGraph(Graph.from_edges(names, nodes[sources], nodes[targets], graph.weights[arcs]), words)


def cluster_senses(
    senses: SenseGraph, algorithm: str = "cw-top", *, seed: int = 0, inflation: float = 2.0, threads: int = 1
) -> Clusters:
    """The global step: cluster the senses, and put their words in their place."""
    clusters, members = find_clusters(senses.graph, algorithm, seed=seed, inflation=inflation, threads=threads).pairs()
    return Clusters.from_pairs(clusters, senses.words[members])
