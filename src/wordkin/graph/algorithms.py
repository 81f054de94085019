"""The algorithms by name. Each can cluster a graph of words or, as Watset's global step, one of senses."""

from collections.abc import Callable
from dataclasses import dataclass

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Clusters, Labels
from wordkin.graph.csr import Network
from wordkin.graph.maxmax import maxmax
from wordkin.graph.mcl import mcl
from wordkin.graph.whispers import chinese_whispers


@dataclass(frozen=True)
class Options:
    """Each algorithm takes what applies to it."""

    seed: int = 0
    inflation: float = 2.0
    threads: int = 1


Algorithm = Callable[[Network, Options], Labels | Clusters]

ALGORITHMS: dict[str, Algorithm] = {
    "cw-top": lambda graph, options: chinese_whispers(graph, weighting="top", seed=options.seed),
    "cw-lin": lambda graph, options: chinese_whispers(graph, weighting="lin", seed=options.seed),
    "cw-log": lambda graph, options: chinese_whispers(graph, weighting="log", seed=options.seed),
    "mcl": lambda graph, options: mcl(graph, inflation=options.inflation, threads=options.threads),
    "maxmax": lambda graph, _: maxmax(graph),
}
# Those that put each node in exactly one cluster, as Watset's local step must.
PARTITIONS = tuple(name for name in ALGORITHMS if name != "maxmax")


def find_clusters(
    graph: Network, algorithm: str, *, seed: int = 0, inflation: float = 2.0, threads: int = 1
) -> Clusters:
    if algorithm not in ALGORITHMS:
        raise WordkinError(f"unknown algorithm {algorithm!r}; choose from {', '.join(ALGORITHMS)}")
    found = ALGORITHMS[algorithm](graph, Options(seed, inflation, threads))
    return found if isinstance(found, Clusters) else Clusters.from_labels(found)
