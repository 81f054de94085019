"""Make scored links a hierarchy: no cycles, and no link that a longer path implies."""

import networkx as nx
import polars as pl


def acyclic(links: pl.DataFrame) -> nx.DiGraph:
    """The links in their order, less each that would close a cycle. An edge's `row` is its place in `links`."""
    hierarchy = nx.DiGraph()
    hierarchy.add_edges_from((lower, upper, {"row": row}) for row, (lower, upper) in _numbered(links))
    for tangle in [nodes for nodes in nx.strongly_connected_components(hierarchy) if len(nodes) > 1]:
        edges = sorted(hierarchy.subgraph(tangle).edges(data=True), key=lambda edge: edge[2]["row"])
        hierarchy.remove_edges_from(edges)
        for lower, upper, attributes in edges:
            if not nx.has_path(hierarchy, upper, lower):
                hierarchy.add_edge(lower, upper, **attributes)
    return hierarchy


def reduced(hierarchy: nx.DiGraph, links: pl.DataFrame) -> pl.DataFrame:
    """The rows of `links` that are in the hierarchy and that no longer path implies."""
    rows = []
    for uppers in hierarchy.adj.values():
        implied = set().union(*(nx.descendants(hierarchy, upper) for upper in uppers)) if len(uppers) > 1 else ()
        rows += [attributes["row"] for upper, attributes in uppers.items() if upper not in implied]
    return links[pl.Series(rows, dtype=pl.Int64)].sort("lower", "upper")


def strongest_first(links: pl.DataFrame, threshold: float) -> pl.DataFrame:
    return links.filter(pl.col("score") >= threshold).sort("score", "lower", "upper", descending=[True, False, False])


def _numbered(links: pl.DataFrame) -> list[tuple[int, tuple[int, int]]]:
    """Last first, so that a link given twice keeps its first row."""
    return list(enumerate(links.select("lower", "upper").iter_rows()))[::-1]
