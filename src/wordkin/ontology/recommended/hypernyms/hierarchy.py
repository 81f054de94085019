"""Make scored links a hierarchy: no cycles, no doubtful link above many concepts, and none that a path implies."""

from collections import defaultdict

import networkx as nx
import polars as pl

DOUBTFUL = "its score is under link_threshold"
CYCLE = "it would close a cycle"
MUCH_BELOW = "it is too doubtful for the number of concepts below it"
SAME_PATH = "another hypernym on the same path is surer"
IMPLIED = "a longer path implies it"

CAUTION = 0.3  # the odds that a link needs grow as this power of the number of concepts below it


def prune(links: pl.DataFrame, threshold: float) -> pl.DataFrame:
    """The distinct links `hyponym, hypernym, score, inferred, instance`, with the `reason` why any is left out.

    Stated links come before inferred ones, and then the surer before the less sure.
    """
    links = links.sort("inferred", -pl.col("score"), "hyponym", "hypernym")
    graph = nx.DiGraph()
    rows = enumerate(links.select("hyponym", "hypernym", "score", "inferred", "instance").iter_rows())
    graph.add_edges_from(
        (low, high, {"row": row, "score": score, "inferred": inferred, "instance": instance})
        for row, (low, high, score, inferred, instance) in rows
        if score >= threshold
    )
    reasons: list[str | None] = [None if score >= threshold else DOUBTFUL for score in links["score"]]

    def drop(low: int, high: int, reason: str) -> None:
        reasons[graph.edges[low, high]["row"]] = reason
        graph.remove_edge(low, high)

    for edge in _closing_cycles(graph):
        drop(*edge, CYCLE)
    upwards = list(nx.topological_sort(graph))
    for edge in _misleading(graph, upwards, threshold):
        drop(*edge, MUCH_BELOW)
    for low, high, reason in _redundant(graph, upwards):
        drop(low, high, reason)
    return links.with_columns(reason=pl.Series(reasons, dtype=pl.String)).sort("hyponym", "hypernym")


def _closing_cycles(graph: nx.DiGraph) -> list[tuple[int, int]]:
    """The links that close a cycle when those of each strongly connected component are added in their order."""
    closing = []
    for component in nx.strongly_connected_components(graph):
        inner = [
            (data["row"], low, high) for low in component for high, data in graph[low].items() if high in component
        ]
        if not inner:
            continue
        kept = nx.empty_graph(component, nx.DiGraph)
        for _, low, high in sorted(inner):
            if nx.has_path(kept, high, low):
                closing.append((low, high))
            else:
                kept.add_edge(low, high)
    return closing


def _misleading(graph: nx.DiGraph, upwards: list[int], threshold: float) -> list[tuple[int, int]]:
    """A link puts its hypernym above n concepts, and is right for one of them if every link on the way is.

    With p the mean probability of that, it stays if odds(p) ≥ odds(threshold) · n^caution.
    """
    count: defaultdict[int, float] = defaultdict(lambda: 1)  # the concept, and those below it
    right: defaultdict[int, float] = defaultdict(lambda: 1)  # how many of them are expected to belong there
    misleading = []
    for low in upwards:
        for high, link in graph[low].items():
            p = link["score"] * right[low] / count[low]
            if p * (1 - threshold) < (1 - p) * threshold * count[low] ** CAUTION:
                misleading.append((low, high))
            elif not link["instance"]:  # a list of a thousand towns does not make "town" a more general word
                count[high] += count[low] / len(graph[low])
                right[high] += right[low] * link["score"] / len(graph[low])
    return misleading


def _redundant(graph: nx.DiGraph, upwards: list[int]) -> list[tuple[int, int, str]]:
    """Of two hypernyms on one path the lower stays, unless it is inferred and a less sure detour to the other."""
    above: dict[int, frozenset[int]] = {}
    redundant = []
    for low in reversed(upwards):
        links, kept = graph[low], list[int]()
        for high in sorted(links, key=lambda high: links[high]["row"]):
            if any(high in above[other] for other in kept):
                redundant.append((low, high, IMPLIED))
            elif (higher := [other for other in kept if other in above[high]]) and links[high]["inferred"]:
                redundant.append((low, high, SAME_PATH))
            else:
                redundant += [(low, other, IMPLIED) for other in higher]
                kept = [other for other in kept if other not in higher] + [high]
        if graph.in_degree(low):
            above[low] = frozenset(kept).union(*(above[high] for high in kept))
    return redundant
