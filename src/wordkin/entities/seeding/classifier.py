"""Each name's likeliest seeded class, by ridge regression on the names' vectors, and the chance that it is right."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.linear_model import Ridge

from wordkin.entities.groups import group_means
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import Vectors, unit_rows
from wordkin.running.home import HOME

CALIBRATION = HOME / "resources/seed_calibration.json"
LEAST_CONFIDENCE = 0.2  # below it, a name fits no seeded class


class Guesses(NamedTuple):
    classes: Indices  # of each name
    terms: dict[str, NDArray[np.floating]]  # what tells whether each guess is right

    def confidence(self, weights: Mapping[str, float] | None = None) -> NDArray[np.float64]:
        """By a logistic regression that was fitted on simulated seeds, of all or only some of a corpus's classes."""
        weights = weights or json.loads(CALIBRATION.read_text())["weights"]
        return np.asarray(expit(sum(weights[name] * values for name, values in self.terms.items())))


def guess_classes(vectors: Vectors, clusters: Indices, seeds: Indices, classes: Indices) -> Guesses:
    """`clusters` are those of the tree's default cut. `classes` numbers the seeds' classes from 0."""
    names, targets = np.arange(len(vectors)), np.eye(classes.max() + 2)[classes]  # the last class has no seed
    scores = Ridge(alpha=0.5, fit_intercept=False).fit(vectors[seeds].astype(float), targets).predict(vectors)
    best = scores[:, :-1].argmax(axis=1)
    top = scores[names, best]
    scores[names, best] = -np.inf
    centres = unit_rows(group_means(vectors[seeds], classes))
    votes = np.zeros((clusters.max() + 1, targets.shape[1]))
    np.add.at(votes, clusters[seeds], targets)
    own_votes, all_votes = votes[clusters, best], votes.sum(axis=1)[clusters]
    terms = {
        "intercept": np.ones(len(names)),
        "score": top,
        "margin": top - scores.max(axis=1),
        "cosine with the class's seeds": (vectors * centres[best]).sum(axis=1),
        "log seeds of the class": np.log(np.bincount(classes))[best],
        "log classes": np.full(len(names), np.log(len(centres))),
        "log seeds of the class in the cluster": np.log1p(own_votes),
        "log other seeds in the cluster": np.log1p(all_votes - own_votes),
        "share of the names in the class": np.bincount(best)[best] / len(names),
    }
    return Guesses(best, terms)
