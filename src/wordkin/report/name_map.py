"""Places on a plane for a corpus's names, with similar names close together."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy.spatial import KDTree
from sklearn.manifold import TSNE
from sklearn.preprocessing import normalize
from threadpoolctl import threadpool_limits

MOST_NAMES = 1000  # more would hide each other
_FEWEST_FOR_TSNE = 4
_NUDGES = 60


def name_map(names: pl.DataFrame, vectors: NDArray[np.float32], seed: int) -> pl.DataFrame:
    """`name, x, y`, from 0 to 1, for the most mentioned names. `vectors` has a row for each name in sorted order."""
    shown = names.sort("name").with_row_index().sort("mentions", descending=True, maintain_order=True).head(MOST_NAMES)
    places = _fitted(_spread(_fitted(_places(normalize(vectors[shown["index"].to_numpy()]), seed))))
    return shown.select("name", x=places[:, 0], y=places[:, 1])


def _fitted(places: NDArray[np.float64]) -> NDArray[np.float64]:
    spans = np.ptp(places, axis=0)
    fitted = np.full(places.shape, 0.5)
    np.divide(places - places.min(axis=0), spans, out=fitted, where=spans > 1e-9)
    return fitted


def _spread(places: NDArray[np.float64]) -> NDArray[np.float64]:
    """Nudges apart the marks that would cover each other, as a name's spellings do."""
    room = min(0.02, 0.42 / np.sqrt(len(places)))
    for _ in range(_NUDGES):
        one, other = KDTree(places).query_pairs(room, output_type="ndarray").T
        apart = places[one] - places[other]
        nudges = (room * normalize(apart) - apart) / 3 if len(apart) else apart
        np.add.at(places, one, nudges)
        np.subtract.at(places, other, nudges)
    return places


def _places(units: NDArray[np.float32], seed: int) -> NDArray[np.float64]:
    if len(units) < _FEWEST_FOR_TSNE:
        angles = np.linspace(0, 2 * np.pi, len(units), endpoint=False)
        return np.column_stack([np.cos(angles), np.sin(angles)])
    # Names with the same contexts would otherwise lie on one spot, and t-SNE needs two dimensions that vary.
    noise = np.random.default_rng(abs(seed)).normal(0, 0.01, (len(units), units.shape[1] + 2))
    tsne = TSNE(perplexity=min(30, len(units) / 3), max_iter=500, angle=0.7, random_state=0)
    with threadpool_limits(1):  # the order of a sum changes the map
        return np.asarray(tsne.fit_transform(np.pad(units, ((0, 0), (0, 2))) + noise / np.sqrt(units.shape[1])), float)
