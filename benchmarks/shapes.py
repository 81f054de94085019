"""Seeded graphs of the shapes that trouble clustering programs."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import polars as pl
from numpy.typing import ArrayLike

from wordkin.graph.csr import Graph


def edge_table(sources: ArrayLike, targets: ArrayLike, weights: ArrayLike) -> pl.DataFrame:
    return pl.DataFrame({"source": sources, "target": targets, "weight": weights})


def write_edges(edges: pl.DataFrame, path: Path) -> Path:
    edges.write_csv(path, separator="\t", include_header=False, quote_style="never")
    return path


def copies(graph: Graph, count: int) -> pl.DataFrame:
    """Disjoint copies, each with names of its own."""
    sources, targets, weights = graph.edges()
    renamed = [pl.Series(graph.names) + str(number or "") for number in range(count)]
    return pl.concat(edge_table(names[sources], names[targets], weights) for names in renamed)


def ring(size: int = 10) -> pl.DataFrame:
    nodes = np.arange(size)
    return edge_table(nodes, np.roll(nodes, 1), nodes + 1)


def similarities(size: int = 1500, groups: int = 30) -> pl.DataFrame:
    """Cubed cosines of noisy points: half of all pairs, with weights over many orders of magnitude."""
    random = np.random.default_rng(0)
    points = random.normal(size=(groups, 16))[random.integers(groups, size=size)] + random.normal(size=(size, 16))
    points /= np.linalg.norm(points, axis=1, keepdims=True)
    cosines = points @ points.T
    sources, targets = np.nonzero(np.triu(cosines > 0, 1))
    return edge_table(sources, targets, (cosines[sources, targets] ** 3).astype(np.float32))


def heavy_tailed(size: int = 10_000, edges: int = 40_000) -> pl.DataFrame:
    """One end of each edge is drawn by Zipf's law."""
    random = np.random.default_rng(0)
    odds = np.arange(1, size + 1) ** -0.8
    return edge_table(random.choice(size, edges, p=odds / odds.sum()), random.integers(size, size=edges), [1] * edges)


def hub(degree: int = 50_000) -> pl.DataFrame:
    return edge_table([0] * degree, np.arange(1, degree + 1), [1] * degree)


def communities(size: int = 1_000_000, edges: int = 10_000_000) -> pl.DataFrame:
    """Nine edges in ten stay within a group of 50 nodes. The lines are in no order."""
    random = np.random.default_rng(0)
    sources = random.integers(size, size=edges)
    near = sources // 50 * 50 + random.integers(50, size=edges)
    targets = np.where(random.random(edges) < 0.9, near, random.integers(size, size=edges))
    return edge_table(sources, targets, random.integers(1, 4, edges))


# Each shape, and whether `mcl` finishes it soon enough to be timed.
SHAPES: dict[str, tuple[Callable[[], pl.DataFrame], bool]] = {
    "10 edges": (ring, True),
    "dense similarities, 1,500 nodes": (similarities, True),
    "heavy-tailed degrees, 40,000 edges": (heavy_tailed, True),
    "a hub with 50,000 neighbours": (hub, False),
    "10 million edges": (communities, False),
}
