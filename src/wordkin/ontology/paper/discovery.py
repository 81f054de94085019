"""The clustering methods of the paper's Table 1 and their successors, between tables and graphs."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np
import polars as pl

from wordkin.graph.algorithms import find_clusters
from wordkin.graph.clusters import Clusters
from wordkin.graph.csr import Graph
from wordkin.graph.senses import Senses
from wordkin.graph.watset import SenseGraph, cluster_senses, induce_senses, sense_graph, watset
from wordkin.ontology.incidence import places
from wordkin.ontology.words.neighbours import Matrix, paired_products

# An edge whose words have no vectors, or point apart, must not vanish.
_LEAST_COSINE = 0.05


def unclustered(graph: Graph, **_: int) -> Clusters:
    """The baseline: each edge is a concept."""
    sources, targets, _weights = graph.edges()
    return Clusters.from_pairs(np.tile(np.arange(len(sources)), 2), np.concatenate([sources, targets]))


# Each takes a graph, `seed` and `threads`. The paper's own method has three steps of its own, below.
METHODS: dict[str, Callable[..., Clusters]] = {
    "unclustered": unclustered,
    **{name: partial(find_clusters, algorithm=name) for name in ("cw-top", "cw-lin", "cw-log", "maxmax")},
    "watset-original": partial(watset, disambiguation="original"),
    "watset-cw-cw": watset,
    "watset-cw-mcl": partial(watset, local="cw-lin", global_="mcl"),
    "watset-mcl-cw": partial(watset, local="mcl"),
    "watset-mcl-mcl": partial(watset, local="mcl", global_="mcl"),
}
SEEDLESS = ("unclustered", "maxmax", "watset-mcl-mcl")


def weigh_edges(edges: pl.DataFrame, scheme: str, vectors_of: Callable[[pl.Series], Matrix]) -> pl.DataFrame:
    """`a, b, weight` by ones, count or cosine. An edge with no cosine gets the median one."""
    if scheme != "cosine":
        return edges.select("a", "b", weight="count" if scheme == "count" else 1.0)
    words = _ends(edges)
    cosines = pl.Series(paired_products(vectors_of(words), places(edges["a"], words), places(edges["b"], words)))
    known = cosines.replace(0, None)
    return edges.select("a", "b", weight=known.fill_null(known.median() or 1).clip(_LEAST_COSINE).round(4))


def to_graph(edges: pl.DataFrame, words: pl.Series | None = None) -> Graph:
    words = _ends(edges) if words is None else words
    return Graph.from_edges(words.to_list(), places(edges["a"], words), places(edges["b"], words), edges["weight"])


def concept_table(clusters: Clusters, words: pl.Series) -> pl.DataFrame:
    numbers, members = clusters.pairs()
    return pl.DataFrame({"concept": numbers.astype(int), "word": words[members]})


def for_each_seed(seeds: Iterable[int], make: Callable[[int], pl.DataFrame]) -> pl.DataFrame:
    return pl.concat([make(seed).select(pl.lit(seed, pl.Int64).alias("seed"), pl.all()) for seed in seeds])


def sense_table(graph: Graph, seed: int, threads: int) -> pl.DataFrame:
    """Sense induction: `word, sense, neighbour`, a row for each arc of the graph, in its order."""
    words, senses = pl.Series(graph.names, dtype=pl.String), induce_senses(graph, seed=seed, threads=threads)
    return pl.DataFrame({"word": words[graph.sources()], "sense": senses.numbers, "neighbour": words[graph.indices]})


def disambiguate(graph: Graph, senses: pl.DataFrame, threads: int) -> pl.DataFrame:
    """The edges `a, b, weight` between senses, which are named like `bank#1`."""
    numbers = Senses(senses["sense"].to_numpy().astype(np.int32))
    linked = sense_graph(graph, numbers, "ustalov2016", threads=threads).graph
    names, (sources, targets, weights) = pl.Series(linked.names, dtype=pl.String), linked.edges()
    return pl.DataFrame({"a": names[sources], "b": names[targets], "weight": weights})


def recluster(sense_edges: pl.DataFrame, seed: int, threads: int) -> pl.DataFrame:
    """Concepts from the sense graph. A word none of whose senses kept an edge is lost, as in the paper."""
    senses = _ends(sense_edges)
    word_of_sense = senses.str.replace(r"#\d+$", "")
    words = word_of_sense.unique().sort()
    linked = SenseGraph(to_graph(sense_edges, senses), places(word_of_sense, words))
    return concept_table(cluster_senses(linked, seed=seed, threads=threads), words)


def _ends(edges: pl.DataFrame) -> pl.Series:
    return pl.concat([edges["a"], edges["b"]]).unique().sort()
