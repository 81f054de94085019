"""Each vector's nearest others by cosine."""

import numpy as np
from numpy.typing import NDArray
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import normalize

Vectors = NDArray[np.float32]


def unit_rows(vectors: NDArray[np.floating]) -> Vectors:
    return np.asarray(normalize(vectors), np.float32)


def nearest(vectors: Vectors, count: int) -> tuple[NDArray[np.int64], Vectors]:
    """A row for each vector: the places of the others and their cosines, best first; fewer if there are fewer."""
    count = min(count, len(vectors) - 1)
    if count == 0:
        return np.zeros((1, 0), np.int64), np.zeros((1, 0), np.float32)
    units = unit_rows(vectors)
    places = NearestNeighbors(n_neighbors=count, algorithm="brute").fit(units).kneighbors(return_distance=False)
    return places, np.stack([(units * units[column]).sum(axis=1) for column in places.T], axis=1)
