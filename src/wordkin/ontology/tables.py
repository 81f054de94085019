"""The pipeline's intermediate files, read back with their types."""

from pathlib import Path

import numpy as np
import polars as pl

from wordkin.formats.tsv import read_tsv

# No two tables use one column name for different things, so one list of types serves them all.
_TYPES: dict[str, type] = {
    **dict.fromkeys(("synset", "concept", "lower", "upper", "seed", "sense", "rank", "k", "line"), int),
    **dict.fromkeys(("weight", "count", "score"), float),
    **dict.fromkeys(
        ("headword", "has_synonym", "name", "instance", "corrected", "listed", "scored", "inflected"), bool
    ),
}


def read(path: Path) -> pl.DataFrame:
    return pl.read_parquet(path, glob=False) if path.suffix == ".parquet" else read_tsv(path, **_TYPES)


def read_vectors(paths: list[Path]) -> tuple[pl.DataFrame, np.ndarray]:
    table, matrix = paths
    return read(table), np.load(matrix, mmap_mode="r")


def read_pairs(path: Path) -> pl.DataFrame:
    """The distinct is-a pairs to learn from: not those of proper names, which would swamp the rest."""
    return read(path).filter(~pl.col("instance")).select("hyponym", "hypernym").unique(maintain_order=True)
