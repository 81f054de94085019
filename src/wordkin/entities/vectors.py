"""Dense row vectors: scikit-learn's tools, made to take any number of rows from one up."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from wordkin.entities.groups import codes

Vectors = NDArray[np.float32]

_LARGEST_SEARCH = 8192


def unit_rows(vectors: NDArray[np.floating]) -> Vectors:
    return np.asarray(normalize(vectors), np.float32)


def principal_components(vectors: Vectors, count: int) -> Vectors:
    left, values, _ = randomized_svd(vectors - vectors.mean(axis=0), count, n_iter=3, random_state=0)
    return np.asarray(left * values)


def k_means(vectors: Vectors, count: int, seed: int) -> NDArray[np.int64]:
    """Labels of at most `count` clusters."""
    distinct = len({row.tobytes() for row in vectors})
    return codes(KMeans(min(count, distinct), n_init=1, random_state=seed).fit_predict(vectors))


def nearest(vectors: Vectors, count: int) -> tuple[NDArray[np.int64], Vectors]:
    """A row for each vector: the places of the others and their cosines, best first; fewer if there are fewer.

    Many vectors are first halved along their principal axes, and each is compared only with its own part.
    """
    units, places = unit_rows(vectors), np.zeros((len(vectors), min(count, len(vectors) - 1)), np.int64)
    if not places.size:
        return places, places.astype(np.float32)
    search = NearestNeighbors(n_neighbors=places.shape[1], algorithm="brute")
    for part in _halved(units, np.arange(len(units))):
        places[part] = part[search.fit(units[part]).kneighbors(return_distance=False)]
    return places, np.stack([(units * units[column]).sum(axis=1) for column in places.T], axis=1)


def _halved(vectors: Vectors, places: NDArray[np.int64]) -> Iterator[NDArray[np.int64]]:
    if len(places) <= _LARGEST_SEARCH:
        yield places
    else:
        order = np.argsort(principal_components(vectors[places], 1)[:, 0], kind="stable")
        for half in np.array_split(places[order], 2):
            yield from _halved(vectors, half)
