"""Simulate a user's seeds: entities_seeds.py RUN_FOLDER [--fit]

Each corpus's tree and its confidences come from weights that left it and its sisters out.
With --fit, the calibration on all corpora is written to the resources.
"""

import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

from wordkin.entities.groups import codes
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.seeding.classifier import CALIBRATION, LEAST_CONFIDENCE, Guesses, guess_classes
from wordkin.entities.seeding.review import worth_asking
from wordkin.entities.training.corpora import WHOLE, Labelled, read_run
from wordkin.entities.training.regressions import Choices, conditional_logit

COUNTS, DRAWS, FEWEST_NAMES, ROUNDS = (1, 2, 5, 10, 20), 3, 10, 3
random = np.random.default_rng(0)


class Fitted:
    def __init__(self, labelled: Labelled, tier: str) -> None:
        tree = fit_classes(labelled.corpus, labelled.entities, labelled.encoded if tier == "encoder" else None)
        self.name, self.family, self.tier, self.entities = (
            labelled.name,
            labelled.family,
            tier,
            labelled.entities.of_name,
        )
        self.vectors, self.clusters = tree.vectors, tree.cut().clusters.sort("name")["cluster"].to_numpy()
        self.gold = np.array([labelled.gold.get(name, "") for name in labelled.corpus.names])
        labels, sizes = np.unique(self.gold[self.gold != ""], return_counts=True)
        self.classes = labels[sizes >= FEWEST_NAMES]

    def draw(self, classes: np.ndarray, count: int) -> np.ndarray:
        """At most half of a class's names are seeds."""
        members = [np.flatnonzero(self.gold == label) for label in classes]
        return np.concatenate([random.permutation(own)[: min(count, len(own) // 2)] for own in members])

    def others(self, seeds: np.ndarray) -> np.ndarray:
        """The names that are scored: neither the seeds nor their variants."""
        return np.isin(self.gold, self.classes) & ~np.isin(self.entities, self.entities[seeds])

    def guess(self, seeds: np.ndarray) -> tuple[Guesses, np.ndarray]:
        guesses = guess_classes(self.vectors, self.clusters, seeds, codes(self.gold[seeds]))
        return guesses, np.unique(self.gold[seeds])[guesses.classes]

    def macro_f1(self, seeds: np.ndarray, labels: np.ndarray) -> float:
        others = self.others(seeds)
        return 100 * f1_score(self.gold[others], labels[others], labels=self.classes, average="macro", zero_division=0)


class Trial(NamedTuple):
    family: str
    guesses: Guesses
    right: np.ndarray


def trials(fitted: Fitted) -> Iterator[Trial]:
    """Users seed all classes, or only those that they care for."""
    for count, every in product(COUNTS, (True, True, False)):
        some = random.permutation(fitted.classes)[: random.integers(1, len(fitted.classes))]
        guesses, labels = fitted.guess(seeds := fitted.draw(fitted.classes if every else some, count))
        rows = random.choice(np.flatnonzero(fitted.others(seeds)), 200)
        terms = {name: values[rows] for name, values in guesses.terms.items()}
        yield Trial(fitted.family, Guesses(guesses.classes[rows], terms), (labels == fitted.gold)[rows])


def calibrate(some: list[Trial]) -> dict[str, float]:
    batches = (
        Choices({name: np.outer(x, [1, 0]) for name, x in guesses.terms.items()}, np.column_stack([right, ~right]))
        for _, guesses, right in some
    )
    return conditional_logit(batches, 1e-4)


def steered(fitted: Fitted, seeds: np.ndarray) -> tuple[float, np.ndarray]:
    guesses, labels = fitted.guess(seeds)
    confidence = guesses.confidence(calibrations[fitted.family])
    return fitted.macro_f1(seeds, np.where(confidence >= LEAST_CONFIDENCE, labels, "")), confidence


def beside_baseline(fitted: Fitted, count: int) -> tuple[float, float]:
    seeds = fitted.draw(fitted.classes, count)
    plain = LogisticRegression(C=10).fit(fitted.vectors[seeds], fitted.gold[seeds]).predict(fitted.vectors)
    return steered(fitted, seeds)[0], fitted.macro_f1(seeds, plain)


def review_beside_random(fitted: Fitted) -> list[tuple[float, float]]:
    """From one seed a class, the scores after each table of answers."""
    asked = drawn = fitted.draw(fitted.classes, 1)
    scores = []
    for _ in range(ROUNDS):
        doubt = (1 - steered(fitted, asked)[1]) * fitted.others(asked)
        asked = np.append(asked, worth_asking(fitted.vectors, doubt))
        drawn = np.append(drawn, random.permutation(np.flatnonzero(fitted.others(drawn)))[: len(asked) - len(drawn)])
        scores.append((steered(fitted, asked)[0], steered(fitted, drawn)[0]))
    return scores


corpora = [labelled for labelled in read_run(Path(sys.argv[1])) if labelled.kind == WHOLE]
trees = [Fitted(labelled, tier) for tier in ("default", "encoder") for labelled in corpora]
simulated = [trial for fitted in trees for trial in trials(fitted)]
families = dict.fromkeys(labelled.family for labelled in corpora)
calibrations = {family: calibrate([trial for trial in simulated if trial.family != family]) for family in families}
if "--fit" in sys.argv:
    record = {"trained_on": [labelled.name for labelled in corpora], "weights": calibrate(simulated)}
    CALIBRATION.write_text(json.dumps(record, indent=1) + "\n")

stated = np.concatenate([trial.guesses.confidence(calibrations[trial.family]) for trial in simulated])
right, bands = np.concatenate([trial.right for trial in simulated]), (stated * 5).astype(int)
print(
    "confidence, and share right:",
    *(f"{stated[bands == b].mean():.2f} {right[bands == b].mean():.2f};" for b in range(5)),
)
for tier in ("default", "encoder"):
    own = [fitted for fitted in trees if fitted.tier == tier]
    curve = np.mean([[beside_baseline(one, count) for count in COUNTS] for one in own * DRAWS], axis=0)
    print(f"{tier}, {COUNTS} seeds, ours / logistic regression:", *(f"{a:.1f} / {b:.1f};" for a, b in curve))
    curve = np.mean([review_beside_random(one) for one in own], axis=0)
    print(f"{tier}, after each review table / at random:", *(f"{a:.1f} / {b:.1f};" for a, b in curve), flush=True)
