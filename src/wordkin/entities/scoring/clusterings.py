"""Clusterings of names as rows of a table: the form in which every method's result is scored."""

import logging
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.entities.groups import by_size
from wordkin.entities.paper.similarity import BEST_CELL
from wordkin.entities.text.corpus import Indices
from wordkin.errors import InputError
from wordkin.spelling import fold

log = logging.getLogger(__name__)


class Method(NamedTuple):
    """What names a row of the ARI table."""

    method: str
    similarity: str | None = None
    representation: str | None = None


PAPERS_BEST = Method("paper", *BEST_CELL)
RECOMMENDED = Method("recommended")
RANDOM = Method("random")
SINGLETONS = Method("singletons")


def clustering_rows(names: Sequence[str], labels: NDArray[Any], **key: object) -> pl.DataFrame:
    """The columns of `key`, then `name, cluster`."""
    constants = {column: pl.lit(None if value is None else str(value), pl.String) for column, value in key.items()}
    return pl.DataFrame({"name": names, "cluster": by_size(labels)}).select(**constants, name="name", cluster="cluster")


def shuffled(names: Sequence[str], labels: NDArray[Any], seed: int) -> NDArray[Any]:
    """A random baseline: clusters of the same sizes, dealt out by a hash of the seed and the name."""
    return labels[np.argsort([sha256(f"{seed} {name}".encode()).hexdigest() for name in names])]


def labels_of(names: Sequence[str], clusters: Iterable[Collection[str]], language: str, origin: str) -> Indices:
    """Another tool's clusters as labels. A name is in the first cluster that has it, or else alone."""
    exact: dict[str, int] = {}
    folded: dict[str, int] = {}
    for label, cluster in enumerate(clusters):
        if isinstance(cluster, str) or not isinstance(cluster, Collection):
            raise InputError(origin, None, f"a cluster must be a collection of names, not {cluster!r}")
        for name in map(str, cluster):
            exact.setdefault(name, label)
            folded.setdefault(fold(name, language), label)
    labels = np.array([exact.get(name, folded.get(fold(name, language), ~place)) for place, name in enumerate(names)])
    if (found := np.count_nonzero(labels >= 0)) == 0:
        raise InputError(origin, None, f"its clusters have none of the corpus's names, such as {names[0]!r}")
    log.info("%s: its clusters have %d of the corpus's %d names; each other name is alone", origin, found, len(names))
    return labels
