"""Scores a corpus's clusterings: the rows of the ARI table, of the table by class, and of the draws."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl

from wordkin.entities.scoring.scores import adjusted_rand_index, bcubed, best_node_f1, matched_f1, mean_bcubed_f
from wordkin.resampling import Draws, interval, resample_weights

SCORE_COLUMNS = {
    "ari": float,
    "ari_mentions": float,
    "clusters": int,
    "ci_low": float,
    "ci_high": float,
    "mean_bcubed_f": float,
    "matched_f1": float,
}
CLASS_COLUMNS = {"class": str, "names": int, "mentions": int, "precision": float, "recall": float, "f": float}
FEWEST_SCORED = 2  # names: every measure is about pairs of them


@dataclass(frozen=True)
class Scored:
    """One clustering's scores, in %."""

    row: dict[str, Any]  # of `SCORE_COLUMNS`; only `clusters` if too few names have a class
    classes: list[dict[str, Any]]  # of `CLASS_COLUMNS`: the paper's Tables 4 and 7
    draws: dict[str, Draws]  # by metric


def score_each(clusterings: pl.DataFrame, gold: pl.DataFrame) -> Iterator[tuple[dict[str, Any], Scored]]:
    """The key and the scores of each clustering in a table whose other columns are `name, cluster`."""
    key_columns = [column for column in clusterings.columns if column not in ("name", "cluster")]
    weights = resample_weights(gold["name"].to_list()).astype(float)
    for key, rows in clusterings.group_by(key_columns, maintain_order=True):
        yield dict(zip(key_columns, key, strict=True)), _score(rows, gold, weights)


def best_nodes(clusters: pl.DataFrame, tree: pl.DataFrame, gold: pl.DataFrame) -> dict[str, float]:
    """Each class's best F1 in % over all nodes, which shows what the tree holds apart from its cut."""
    if len(gold) < FEWEST_SCORED:
        return {}
    scored = gold.join(clusters.select("name", "leaf"), on="name")
    classes, parents = scored["class"].rank("dense").to_numpy(), tree["parent"].fill_null(0).to_numpy()
    f1 = 100 * best_node_f1(classes, scored["leaf"].to_numpy(), parents)
    return dict(zip(scored["class"].unique().sort(), f1.tolist(), strict=True))


def _score(clustering: pl.DataFrame, gold: pl.DataFrame, weights: Draws) -> Scored:
    row: dict[str, Any] = {"clusters": clustering["cluster"].n_unique()}
    if len(gold) < FEWEST_SCORED:
        return Scored(row, [], {})
    clusters = gold.join(clustering, on="name", maintain_order="left")["cluster"].rank("dense").to_numpy()
    classes, mentions = gold["class"].rank("dense").to_numpy(), gold["mentions"].to_numpy()
    draws = {
        "ari": 100 * adjusted_rand_index(classes, clusters, weights),
        "ari_mentions": 100 * adjusted_rand_index(classes, clusters, weights, mentions),
        "mean_bcubed_f": 100 * mean_bcubed_f(classes, clusters, weights),
    }
    row |= {metric: values[0] for metric, values in draws.items()}
    row["matched_f1"] = 100 * matched_f1(classes, clusters)
    row["ci_low"], row["ci_high"] = np.clip(interval(draws["ari"]), -100, 100).tolist()

    precision, recall, f = (100 * values for values in bcubed(classes, clusters, weights))
    sizes = gold.group_by("class").agg(pl.len().alias("names"), pl.sum("mentions")).sort("class")
    by_class = sizes.with_columns(precision=precision[:, 0], recall=recall[:, 0], f=f[:, 0])
    draws |= {f"bcubed_f:{label}": values for label, values in zip(sizes["class"], f, strict=True)}
    return Scored(row, by_class.sort("mentions", descending=True, maintain_order=True).to_dicts(), draws)
