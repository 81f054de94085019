"""A score table's companion: every score with its resamples, from which differences get their intervals."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import polars as pl

from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.resampling import Draws

# A score's key is its row's naming columns, such as ("concepts", "cw-top", "pairwise_f1").
Scores = Mapping[tuple[str, ...], Draws]


def write_draws(scores: Scores, key_columns: tuple[str, ...], path: Path) -> None:
    rows = [(*key, " ".join(f"{draw:.6g}" for draw in draws)) for key, draws in scores.items()]
    write_tsv(pl.DataFrame(rows, dict.fromkeys((*key_columns, "draws"), pl.String), orient="row"), path)


def read_draws(path: Path) -> dict[tuple[str, ...], Draws]:
    rows = read_tsv(path).fill_null("").iter_rows()
    return {tuple(key): np.array(draws.split(), float) for *key, draws in rows}
