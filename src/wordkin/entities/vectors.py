"""Dense row vectors: scikit-learn's tools, made to take any number of rows from one up."""

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

from wordkin.entities.groups import codes

Vectors = NDArray[np.float32]


def unit_rows(vectors: NDArray[np.floating]) -> Vectors:
    return np.asarray(normalize(vectors), np.float32)


def principal_components(vectors: Vectors, count: int) -> Vectors:
    centred = vectors - vectors.mean(axis=0)
    return np.asarray(centred @ np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :count])


def k_means(vectors: Vectors, count: int, seed: int) -> NDArray[np.int64]:
    """Labels of at most `count` clusters."""
    distinct = len({row.tobytes() for row in vectors})
    return codes(KMeans(min(count, distinct), n_init=1, random_state=seed).fit_predict(vectors))


def nearest(vectors: Vectors, count: int) -> tuple[NDArray[np.int64], Vectors]:
    """A row for each vector: the places of the others and their cosines, best first; fewer if there are fewer."""
    count = min(count, len(vectors) - 1)
    if count == 0:
        return np.zeros((len(vectors), 0), np.int64), np.zeros((len(vectors), 0), np.float32)
    units = unit_rows(vectors)
    places = NearestNeighbors(n_neighbors=count, algorithm="brute").fit(units).kneighbors(return_distance=False)
    return places, np.stack([(units * units[column]).sum(axis=1) for column in places.T], axis=1)
