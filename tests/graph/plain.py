"""Each algorithm as its paper states it, on dicts of names, and the random graphs on which kernels must agree."""

import math
from collections import Counter
from fractions import Fraction

import networkx as nx
import numpy as np

from wordkin.api import convert
from wordkin.graph.hashing import name_keys, salted, scramble


def random_graph(seed, size=40, weights="counts"):
    """Overlapping cliques with some stray edges, as in a dictionary."""
    random = np.random.default_rng(seed)
    draw = {
        "ones": lambda: 1,
        "counts": lambda: int(random.integers(1, 4)),
        "reals": lambda: random.uniform(0.1, 1),
        "magnitudes": lambda: 10 ** random.uniform(-6, 6),
    }[weights]
    graph = nx.Graph()
    graph.add_nodes_from(f"w{node}" for node in range(size))
    for members in [*random.integers(2, 6, size // 2), *[2] * (size // 4)]:
        for a, b in nx.complete_graph(random.choice(size, members, replace=False).tolist()).edges:
            graph.add_edge(f"w{a}", f"w{b}", weight=draw())
    return graph


def compiled(graph):
    return convert(graph)[0]


def as_sets(clusters):
    return {frozenset(cluster) for cluster in clusters}


def grouped(labels):
    return as_sets([node for node in labels if labels[node] == label] for label in set(labels.values()))


def chinese_whispers(graph, weighting, seed):
    divisor = {"top": lambda degree: 1, "lin": lambda degree: degree, "log": lambda degree: math.log(1 + degree)}
    keys = dict(zip(graph, salted(name_keys(list(graph)), seed).tolist(), strict=True))
    labels = {node: node for node in graph}
    unsettled, number = {node for node in graph if graph[node]}, 0
    while unsettled:
        for node in sorted(unsettled, key=lambda node: salted(np.array([keys[node]], np.uint64), number)[0]):
            tally = Counter()
            for other, edge in graph[node].items():
                tally[labels[other]] += edge["weight"] / divisor[weighting](graph.degree(other))
            best = max(tally, key=lambda label: (tally[label], scramble(np.uint64((keys[node] + keys[label]) % 2**64))))
            unsettled.remove(node)
            if best != labels[node]:
                labels[node] = best
                unsettled |= {other for other in graph[node] if labels[other] != best}
        number += 1
    return grouped(labels)


def mcl(graph, inflation):
    flow = nx.to_numpy_array(graph)
    np.fill_diagonal(flow, np.where(flow.any(axis=1), flow.max(axis=1), 1))
    flow /= flow.sum(axis=1, keepdims=True)
    for _ in range(200):
        flow = (flow @ flow) ** inflation
        flow /= flow.sum(axis=1, keepdims=True)
    return as_sets(nx.connected_components(nx.from_numpy_array(flow > 1e-3, nodelist=list(graph))))


def maxmax(graph):
    affinities = nx.DiGraph()
    affinities.add_nodes_from(graph)
    for node in graph:
        strongest = max((edge["weight"] for edge in graph[node].values()), default=0)
        affinities.add_edges_from((other, node) for other, edge in graph[node].items() if edge["weight"] == strongest)
    roots = [node for node in graph if nx.ancestors(affinities, node) <= nx.descendants(affinities, node)]
    return as_sets({root, *nx.descendants(affinities, root)} for root in roots)


def sense_edges(graph, senses, disambiguation):
    """`senses` maps each word to its list of contexts."""

    def vector(word, context):
        return {other: Fraction(graph[word][other]["weight"]) for other in context}

    def squared_cosine(x, y):
        product = sum(x[word] * y[word] for word in x.keys() & y.keys())
        return product**2 / sum(value**2 for value in x.values()) / sum(value**2 for value in y.values())

    edges = {}
    for word, contexts in senses.items():
        for number, context in enumerate(contexts):
            query = vector(word, context) | ({word: 1} if disambiguation == "original" else {})
            for other in context:
                if disambiguation == "simplified":
                    scores = [word in candidate for candidate in senses[other]]
                else:
                    scores = [squared_cosine(query, vector(other, candidate)) for candidate in senses[other]]
                if max(scores) > 0:
                    ends = frozenset({f"{word}#{number}", f"{other}#{scores.index(max(scores))}"})
                    edges[ends] = graph[word][other]["weight"]
    return edges


def edges_by_name(graph):
    return {frozenset({graph.names[a], graph.names[b]}): weight for a, b, weight in zip(*graph.edges(), strict=True)}
