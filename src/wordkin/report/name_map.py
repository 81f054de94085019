"""Places on a plane for a corpus's names, with similar names close together."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from sklearn.manifold import TSNE
from sklearn.preprocessing import normalize
from threadpoolctl import threadpool_limits



MOST_NAMES = 1000  # more would hide each other
_FEWEST_FOR_TSNE = 4


def name_map(names: pl.DataFrame, vectors: NDArray[np.float32], seed: int) -> pl.DataFrame:
    """`name, x, y`, from 0 to 1, for the most mentioned names. `vectors` has a row for each name in sorted order."""
    shown = names.sort("name").with_row_index().sort("mentions", descending=True, maintain_order=True).head(MOST_NAMES)
    places = _places(normalize(vectors[shown["index"].to_numpy()]), seed)
    spans = np.ptp(places, axis=0)
    places = np.divide(places - places.min(axis=0), spans, out=np.full(places.shape, 0.5), where=spans > 0)
    return shown.select("name", x=places[:, 0], y=places[:, 1])


def _places(units: NDArray[np.float32], seed: int) -> NDArray[np.float64]:
    if len(units) < _FEWEST_FOR_TSNE:
        angles = np.linspace(0, 2 * np.pi, len(units), endpoint=False)
        return np.column_stack([np.cos(angles), np.sin(angles)])
    # Names with the same contexts would otherwise lie on one spot, and t-SNE needs two dimensions that vary.
    noise = np.random.default_rng(abs(seed)).normal(0, 0.01, (len(units), units.shape[1] + 2))
    tsne = TSNE(perplexity=min(30, len(units) / 3), max_iter=500, angle=0.7, random_state=0)
    with threadpool_limits(1):  # the order of a sum changes the map
        return np.asarray(tsne.fit_transform(np.pad(units, ((0, 0), (0, 2))) + noise / np.sqrt(units.shape[1])), float)
