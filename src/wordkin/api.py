"""The clustering functions of `import wordkin`. They take any kind of graph, and answer in its own nodes."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph import maxmax as _maxmax
from wordkin.graph import mcl as _mcl
from wordkin.graph import watset as _watset
from wordkin.graph import whispers as _whispers
from wordkin.graph.clusters import Clusters
from wordkin.graph.csr import Graph

if TYPE_CHECKING:
    import networkx
    from scipy.sparse import sparray, spmatrix

Edge: TypeAlias = tuple[Hashable, Hashable] | tuple[Hashable, Hashable, float]
EdgeWeights: TypeAlias = Mapping[tuple[Any, Any], float]
GraphLike: TypeAlias = "Graph | networkx.Graph[Any] | sparray | spmatrix | NDArray[Any] | Iterable[Edge] | EdgeWeights"
Names: TypeAlias = Iterable[Hashable] | None
Partition: TypeAlias = Literal["cw-top", "cw-lin", "cw-log", "mcl"]


def watset(
    graph: GraphLike,
    *,
    names: Names = None,
    local: Partition = "cw-top",
    global_: Partition | Literal["maxmax"] = "cw-top",
    disambiguation: Literal["simplified", "original", "ustalov2016"] = "simplified",
    inflation: float = 2.0,
    seed: int = 0,
    threads: int = 1,
) -> list[list[Any]]:
    """Watset (Ustalov et al. 2019): clusters in which an ambiguous node appears once for each of its senses.

    `local` splits the nodes into senses, `disambiguation` joins the senses, and `global_` clusters them.

    >>> watset([("bank", "shore"), ("bank", "coast"), ("shore", "coast"), ("bank", "lender")])
    [['bank', 'coast', 'shore'], ['bank', 'lender']]
    """
    converted, nodes = convert(graph, names)
    options: dict[str, Any] = {"inflation": inflation, "seed": seed, "threads": threads}
    clusters = _watset.watset(converted, local=local, global_=global_, disambiguation=disambiguation, **options)
    return _in_nodes(clusters, converted, nodes)


def senses(
    graph: GraphLike,
    *,
    names: Names = None,
    local: Partition = "cw-top",
    inflation: float = 2.0,
    seed: int = 0,
    threads: int = 1,
) -> dict[Any, list[list[Any]]]:
    """Watset's first step alone: each node's neighbours, grouped by its senses.

    >>> senses([("bank", "shore"), ("bank", "coast"), ("shore", "coast")])["bank"]
    [['coast', 'shore']]
    """
    converted, nodes = convert(graph, names)
    induced = _watset.induce_senses(converted, local, inflation=inflation, seed=seed, threads=threads)
    node_of = dict(zip(converted.names, nodes, strict=True))
    contexts: dict[Any, list[list[Any]]] = {node: [] for node in nodes}
    for word, _, context in induced.named(converted):
        contexts[node_of[word]].append([node_of[name] for name in context])
    return contexts


def chinese_whispers(
    graph: GraphLike, *, names: Names = None, weighting: Literal["top", "lin", "log"] = "top", seed: int = 0
) -> list[list[Any]]:
    """Chinese Whispers (Biemann 2006). `lin` and `log` divide a neighbour's weight by its degree, or its logarithm.

    >>> chinese_whispers([("a", "b", 3), ("b", "c", 1), ("c", "d", 3)])
    [['a', 'b'], ['c', 'd']]
    """
    converted, nodes = convert(graph, names)
    labels = _whispers.chinese_whispers(converted, weighting=weighting, seed=seed)
    return _in_nodes(Clusters.from_labels(labels), converted, nodes)


def mcl(
    graph: GraphLike,
    *,
    names: Names = None,
    inflation: float = 2.0,
    pruning: float = _mcl.PRUNING,
    selection: int = _mcl.SELECTION,
    threads: int = 1,
) -> list[list[Any]]:
    """Markov clustering (van Dongen 2000). A larger `inflation` gives smaller clusters.

    >>> mcl([("a", "b", 3), ("b", "c", 1), ("c", "d", 3)])
    [['a', 'b'], ['c', 'd']]
    """
    converted, nodes = convert(graph, names)
    labels = _mcl.mcl(converted, inflation=inflation, pruning=pruning, selection=selection, threads=threads)
    return _in_nodes(Clusters.from_labels(labels), converted, nodes)


def maxmax(graph: GraphLike, *, names: Names = None) -> list[list[Any]]:
    """MaxMax (Hope and Keller 2013): each node joins the clusters of its strongest neighbours.

    >>> maxmax([("a", "b", 3), ("b", "x", 1), ("x", "c", 1), ("c", "d", 3)])
    [['a', 'b', 'x'], ['c', 'd', 'x']]
    """
    converted, nodes = convert(graph, names)
    return _in_nodes(_maxmax.maxmax(converted), converted, nodes)


def convert(graph: Any, names: Names = None) -> tuple[Graph, Sequence[Any]]:
    """The graph in the library's own type, whose names are `str(node)`, and the caller's nodes in the same order."""
    if isinstance(graph, np.ndarray) or hasattr(graph, "tocoo"):
        nodes = list(range(graph.shape[0] if graph.shape else 0) if names is None else names)
        return Graph.from_matrix(_as_text(nodes), graph), nodes
    if names is not None:
        raise WordkinError("`names` is for a matrix's rows; other graphs name their own nodes")
    if isinstance(graph, Graph):
        return graph, graph.names
    if hasattr(graph, "is_multigraph"):
        return _from_edge_list(graph.edges(data="weight", default=1.0), graph.nodes)
    if isinstance(graph, Mapping):
        return _from_mapping(graph)
    if isinstance(graph, str) or not isinstance(graph, Iterable):
        raise WordkinError(f"{graph!r} is not a graph, a matrix or a list of edges; `wordkin.read_graph` reads files")
    return _from_edge_list(graph, ())


def _from_mapping(weights: Mapping[Any, Any]) -> tuple[Graph, Sequence[Any]]:
    for pair, weight in weights.items():
        if not (isinstance(pair, tuple) and len(pair) == 2 and isinstance(weight, Real)):
            raise WordkinError(f"a mapping gives each pair of nodes its weight, not {pair!r}: {weight!r}")
    return _from_edge_list(((*pair, weight) for pair, weight in weights.items()), ())


def _from_edge_list(edges: Iterable[Any], known_nodes: Iterable[Hashable]) -> tuple[Graph, Sequence[Any]]:
    numbers = {node: number for number, node in enumerate(known_nodes)}
    sources, targets, weights = [], [], []
    for edge in edges:
        try:
            fields = [edge] if isinstance(edge, str) else edge  # "ab" is not the edge from a to b
            source, target, weight = (*fields, 1.0) if len(fields) == 2 else fields
            sources.append(numbers.setdefault(source, len(numbers)))
            targets.append(numbers.setdefault(target, len(numbers)))
            weights.append(float(weight))
        except (TypeError, ValueError):
            raise WordkinError(f"an edge is (node, node) or (node, node, weight), not {edge!r}") from None
    nodes = list(numbers)
    return Graph.from_edges(_as_text(nodes), sources, targets, weights), nodes


def _as_text(nodes: Sequence[Hashable]) -> list[str]:
    names = list(map(str, nodes))
    if len(set(names)) < len(names):
        repeated = next(name for name, times in Counter(names).items() if times > 1)
        raise WordkinError(f"several nodes are called {repeated!r}; each needs a `str` of its own")
    return names


def _in_nodes(clusters: Clusters, graph: Graph, nodes: Sequence[Any]) -> list[list[Any]]:
    if all(isinstance(node, str) for node in nodes) or all(isinstance(node, Integral) for node in nodes):
        return clusters.named(nodes)
    node_of = dict(zip(graph.names, nodes, strict=True))  # other nodes may have no order, so their names are sorted
    return [[node_of[name] for name in cluster] for cluster in clusters.named(graph.names)]
