"""Chinese Whispers and MCL as scikit-learn clusterers."""

from abc import ABC, abstractmethod
from numbers import Integral
from typing import Any, Literal, Self

import numpy as np
from joblib import effective_n_jobs
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.neighbors import kneighbors_graph
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_non_negative, validate_data

from wordkin.api import convert
from wordkin.errors import WordkinError
from wordkin.graph.clusters import Labels
from wordkin.graph.csr import Graph
from wordkin.graph.mcl import PRUNING, SELECTION, mcl
from wordkin.graph.whispers import chinese_whispers

Affinity = Literal["nearest_neighbors", "precomputed"]


class _GraphClusterer(ClusterMixin, BaseEstimator, ABC):  # type: ignore[misc]
    affinity: Affinity
    n_neighbors: int
    metric: str

    def fit(self, X: Any, y: None = None) -> Self:
        """Set `labels_`, a cluster's number for each row of `X`, and `n_clusters_`."""
        X = validate_data(self, X, accept_sparse="csr")
        self.labels_ = self._cluster(convert(self._affinities(X))[0])
        self.n_clusters_ = int(self.labels_.max()) + 1
        return self

    def _affinities(self, X: Any) -> Any:
        if self.affinity == "precomputed":
            check_non_negative(X, type(self).__name__)
            return X
        if self.affinity != "nearest_neighbors":
            raise WordkinError(f"unknown affinity {self.affinity!r}; choose from nearest_neighbors, precomputed")
        others = X.shape[0] - 1
        return kneighbors_graph(X, min(self.n_neighbors, others), metric=self.metric) if others else np.zeros((1, 1))

    @abstractmethod
    def _cluster(self, graph: Graph) -> Labels: ...

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = True
        tags.input_tags.pairwise = tags.input_tags.positive_only = self.affinity == "precomputed"
        return tags


class ChineseWhispers(_GraphClusterer):
    """Chinese Whispers (Biemann 2006) on the graph that joins each sample to its `n_neighbors` nearest by `metric`.

    With `affinity="precomputed"`, `X` is a square matrix of similarities. An integer `random_state` is the `seed` of
    `wordkin.chinese_whispers`.
    """

    def __init__(
        self,
        *,
        weighting: Literal["top", "lin", "log"] = "top",
        affinity: Affinity = "nearest_neighbors",
        n_neighbors: int = 10,
        metric: str = "euclidean",
        random_state: int | np.random.RandomState | None = 0,
    ) -> None:
        self.weighting = weighting
        self.affinity = affinity
        self.n_neighbors = n_neighbors
        self.metric = metric
        self.random_state = random_state

    def _cluster(self, graph: Graph) -> Labels:
        state = self.random_state
        seed = state if isinstance(state, Integral) else check_random_state(state).randint(2**31 - 1)
        return chinese_whispers(graph, weighting=self.weighting, seed=int(seed))


class MarkovClustering(_GraphClusterer):
    """MCL (van Dongen 2000) on the graph that joins each sample to its `n_neighbors` nearest by `metric`.

    With `affinity="precomputed"`, `X` is a square matrix of similarities. The other parameters are `wordkin.mcl`'s.
    """

    def __init__(
        self,
        *,
        inflation: float = 2.0,
        pruning: float = PRUNING,
        selection: int = SELECTION,
        affinity: Affinity = "nearest_neighbors",
        n_neighbors: int = 10,
        metric: str = "euclidean",
        n_jobs: int | None = None,
    ) -> None:
        self.inflation = inflation
        self.pruning = pruning
        self.selection = selection
        self.affinity = affinity
        self.n_neighbors = n_neighbors
        self.metric = metric
        self.n_jobs = n_jobs

    def _cluster(self, graph: Graph) -> Labels:
        threads = effective_n_jobs(self.n_jobs)
        return mcl(graph, inflation=self.inflation, pruning=self.pruning, selection=self.selection, threads=threads)
