"""Make scored links a hierarchy: no cycles, no mixed parts of speech, and no link that a longer path implies."""

import networkx as nx
import polars as pl
from scipy.cluster.hierarchy import DisjointSet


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
    """The rows of `links` that are in the hierarchy, less one of any two hypernyms that lie on the same path.

    The stronger stays, so that a sure link does not give way to a doubtful detour. Links that a person wrote are all
    equally sure, and of equals the lower stays, since it implies the other.
    """
    written = pl.col("evidence").str.contains("dictionary|correction")
    strengths = links.select(pl.when(written).then(2.0).otherwise("score")).to_series().to_list()
    depths = {concept: depth for depth, concept in enumerate(nx.topological_sort(hierarchy.reverse(copy=False)))}
    kept = nx.DiGraph()
    kept.add_nodes_from(hierarchy)
    for lower in depths:  # from the top, so that the paths above are final
        uppers = hierarchy.adj[lower]
        for upper in sorted(uppers, key=lambda upper: (-strengths[uppers[upper]["row"]], -depths[upper])):
            if not any(nx.has_path(kept, upper, other) or nx.has_path(kept, other, upper) for other in kept[lower]):
                kept.add_edge(lower, upper, **uppers[upper])
    return links[pl.Series([row for *_, row in kept.edges(data="row")], dtype=pl.Int64)].sort("lower", "upper")


def strongest_first(links: pl.DataFrame, threshold: float) -> pl.DataFrame:
    return links.filter(pl.col("score") >= threshold).sort("score", "lower", "upper", descending=[True, False, False])


def within_parts_of_speech(links: pl.DataFrame, pos: pl.Series) -> tuple[pl.DataFrame, pl.Series]:
    """A concept with no part of speech takes that of its strongest link, and loses the links that then disagree."""
    groups, letters, kept = DisjointSet(range(len(pos))), pos.to_list(), []
    for ends in links.select("lower", "upper").iter_rows():
        known = {letters[groups[end]] for end in ends} - {None}
        kept.append(len(known) < 2)
        if kept[-1] and groups.merge(*ends):
            letters[groups[ends[0]]] = min(known, default=None)
    spread = pl.Series([letters[groups[concept]] for concept in range(len(pos))], dtype=pl.String)
    return links.filter(pl.Series(kept, dtype=pl.Boolean)), spread


def _numbered(links: pl.DataFrame) -> list[tuple[int, tuple[int, int]]]:
    """Last first, so that a link given twice keeps its first row."""
    return list(enumerate(links.select("lower", "upper").iter_rows()))[::-1]
