"""The paper's findings (sections 5.3 and 5.4), each as a difference between scores that it says is positive."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from wordkin.entities.paper.similarity import BEST_CELL, REPRESENTATIONS, SIMILARITIES
from wordkin.entities.scoring.clusterings import PAPERS_BEST, RANDOM
from wordkin.resampling import Draws, interval, verdict

# One corpus's draws, by method, similarity, representation and metric.
Scores = Mapping[tuple[str, ...], Draws]

_BAGS = [representation for representation in REPRESENTATIONS if representation != "BoF"]
_CLASSIC = ["cosine", "jaccard", "scalar"]
_BUT_COSINE = ["jaccard", "scalar", "power_scalar"]


def findings(scores: Scores) -> Iterator[tuple[str, float, float, float, str]]:
    """Each finding, its difference, the difference's 95% interval, and the verdict."""
    for finding, difference in _differences(scores):
        yield finding, difference[0], *interval(difference), verdict(difference)


def _differences(scores: Scores) -> Iterator[tuple[str, Draws]]:
    def mean_ari(similarities: Sequence[str], representations: Sequence[str]) -> Draws:
        cells = [scores["paper", one, other, "ari"] for one in similarities for other in representations]
        return np.asarray(np.mean(cells, axis=0))

    def gain(similarities: Sequence[str], better: Sequence[str], worse: Sequence[str]) -> Draws:
        return mean_ari(similarities, better) - mean_ari(similarities, worse)

    cells = {key[1:3]: draws for key, draws in scores.items() if key[0] == "paper" and key[3] == "ari"}
    best = cells.pop(BEST_CELL)
    yield "The paper's best cell beats random clusters", best - scores[RANDOM.method, "", "", "ari"]
    yield "Power scalar under SSPK beats every other cell", best - np.max(list(cells.values()), axis=0)
    for similarity in SIMILARITIES:
        yield f"Bags of vectors beat BoF with {similarity.replace('_', ' ')}", gain([similarity], _BAGS, ["BoF"])
    yield (
        "Scalar product is the best similarity under BoF",
        cells["scalar", "BoF"] - np.max([cells[other, "BoF"] for other in SIMILARITIES if other != "scalar"], axis=0),
    )
    yield "Sum-of-sum beats sum-of-max, cosine apart", gain(_BUT_COSINE, ["SS", "SSPK"], ["SM", "SMPK"])
    yield "Sum-of-max beats sum-of-sum with cosine", gain(["cosine"], ["SM", "SMPK"], ["SS", "SSPK"])
    yield "The power kernel helps power scalar", gain(["power_scalar"], ["SSPK", "SMPK"], ["SS", "SM"])
    yield "The power kernel harms the other similarities", gain(_CLASSIC, ["SS", "SM"], ["SSPK", "SMPK"])

    by_class = {key[3]: draws for key, draws in scores.items() if key[:3] == PAPERS_BEST and "bcubed_f:" in key[3]}
    for label, sign, finding in (("player", 1, "Players are the best"), ("stadium", -1, "Stadiums are the worst")):
        others = {metric: sign * draws for metric, draws in by_class.items()}
        if (own := others.pop(f"bcubed_f:{label}", None)) is not None and others:
            yield f"{finding} clustered class", own - np.max(list(others.values()), axis=0)
