"""The table of all the pipeline's scores, and the paper's findings judged by them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

import numpy as np
import polars as pl

from wordkin.formats.scores import Scores
from wordkin.resampling import Draws, interval, share_or_count_interval, verdict

KEY_COLUMNS = ("stage", "method", "metric", "seed")


# The paper's three V-measures lie this far apart, and it calls them comparable.
_V_MARGIN = 0.031
_COMPARABLE = f"Concept discovery's V-measure is comparable to Chinese Whispers' (margin: at most {_V_MARGIN} lower)"
_MARGINS = {_COMPARABLE: _V_MARGIN}  # how far below 0 a finding's difference may be


def by_seed(stage: str, method: str, score: Callable[..., Mapping[str, Draws]], *tables: pl.DataFrame) -> Scores:
    """The score of each seed's rows of the tables. Tables with no `seed` column are one run."""
    seeds: list[int] = sorted(set(tables[0]["seed"])) if "seed" in tables[0].columns else []
    runs = {str(seed): [table.filter(seed=seed) for table in tables] for seed in seeds} or {"": list(tables)}
    return {(stage, method, metric, seed): draws for seed in runs for metric, draws in score(*runs[seed]).items()}


def over_seeds(scores: Scores) -> tuple[dict[tuple[str, ...], Draws], dict[tuple[str, ...], float]]:
    """Each score's draws, averaged over the seeds, and its deviation over them."""
    runs = defaultdict(list)
    for key, draws in scores.items():
        runs[key[:-1]].append(draws)
    deviations = {
        key: np.std([draws[0] for draws in all_draws], ddof=len(all_draws) > 1) for key, all_draws in runs.items()
    }
    return {key: np.mean(all_draws, axis=0) for key, all_draws in runs.items()}, deviations


def score_table(means: Scores, deviations: Mapping[tuple[str, ...], float], published: pl.DataFrame) -> pl.DataFrame:
    paper = {row[:-1]: float(row[-1]) for row in published.iter_rows()}
    rows = []
    for key, draws in means.items():
        rows.append((*key, draws[0], deviations[key], paper.get(key), *share_or_count_interval(draws)))
    columns = dict.fromkeys(KEY_COLUMNS[:-1], str) | dict.fromkeys(("value", "sd", "paper", "ci_low", "ci_high"), float)
    return pl.DataFrame(rows, columns, orient="row").with_columns(pl.col(pl.Float64).round(4))


def findings(means: Scores) -> pl.DataFrame:
    rows = [
        (finding, draws[0], *interval(draws), verdict(draws + _MARGINS.get(finding, 0)))
        for finding, draws in _differences(means)
    ]
    columns = {"finding": str, "difference": float, "ci_low": float, "ci_high": float, "verdict": str}
    return pl.DataFrame(rows, columns, orient="row").with_columns(pl.col(pl.Float64).round(4))


def _differences(means: Scores) -> Iterator[tuple[str, Draws]]:
    """Each finding that was measured, as a difference that the paper says is positive."""
    claims = [
        (
            f"Concept discovery beats {name} on pairwise {measure}",
            "concepts",
            "paper",
            rival,
            f"pairwise_{measure.lower()}",
        )
        for rival, name in (("cw-top", "Chinese Whispers"), ("maxmax", "MaxMax"))
        for measure in ("precision", "recall", "F1")
    ]
    claims += [
        ("MaxMax is worse than Chinese Whispers on pairwise F1", "concepts", "cw-top", "maxmax", "pairwise_f1"),
        ("MaxMax makes more oversized concepts", "concepts", "maxmax", "cw-top", "oversized_concepts"),
        ("Concept discovery loses words", "concepts", "cw-top", "paper", "words"),
        ("Projections give more matched links than pairs", "relations", "paper-projection", "paper-pairs", "matched"),
        ("Projections give more correct links than pairs", "relations", "paper-projection", "paper-pairs", "correct"),
        ("Projected links are less often correct", "relations", "paper-pairs", "paper-projection", "precision"),
    ]
    for finding, stage, higher, lower, metric in claims:
        made = (
            means.get((stage, method, "links" if stage == "relations" else "concepts")) for method in (higher, lower)
        )
        if (stage, higher, metric) in means and all(count is not None and count[0] for count in made):
            yield finding, means[stage, higher, metric] - means[stage, lower, metric]
    ours, theirs = (means.get(("concepts", method, "v_measure")) for method in ("paper", "cw-top"))
    if ours is not None and theirs is not None:
        yield _COMPARABLE, ours - theirs
