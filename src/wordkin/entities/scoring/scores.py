"""The paper's measures, each as draws: on the names as they are, then on each resample (see `resampling`).

`classes` and `clusters` have a label for each name, and `weights` a row for each name.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordkin.entities.groups import codes, membership
from wordkin.resampling import Draws, harmonic_mean, ratio

Labels = NDArray[Any]
Weights = NDArray[np.floating]


def adjusted_rand_index(classes: Labels, clusters: Labels, weights: Weights, copies: Labels | None = None) -> Draws:
    """Equation 7. With `copies`, each name counts that many times, which gives the index over mentions."""
    sizes = np.ones((len(classes), 1)) if copies is None else copies[:, None].astype(float)
    counted = weights * sizes
    # Within a name, only the pairs of its own mentions count.
    within_names = (weights * sizes * (sizes - 1) - counted**2).sum(axis=0)

    def pairs(labels: Labels) -> Draws:
        return np.asarray(((_totals(labels, counted) ** 2).sum(axis=0) + within_names) / 2)

    index, in_class, in_cluster = pairs(_cells(classes, clusters)), pairs(classes), pairs(clusters)
    expected_index = ratio(in_class * in_cluster, pairs(np.zeros(len(classes))))
    max_index = (in_class + in_cluster) / 2
    return np.where(index == max_index, 1, ratio(index - expected_index, max_index - expected_index))


def bcubed(classes: Labels, clusters: Labels, weights: Weights) -> tuple[Draws, Draws, Draws]:
    """Equation 8 and Table 7: precision, recall and F, with a row for each class in sorted order."""

    def size_around_each_name(labels: Labels) -> Draws:
        return np.asarray(_totals(labels, weights)[codes(labels)] - weights + 1)

    def class_mean(values: Draws) -> Draws:
        return ratio(_totals(classes, weights * values), _totals(classes, weights))

    shared = size_around_each_name(_cells(classes, clusters))
    precision = class_mean(shared / size_around_each_name(clusters))
    recall = class_mean(shared / size_around_each_name(classes))
    return precision, recall, harmonic_mean(precision, recall)


def mean_bcubed_f(classes: Labels, clusters: Labels, weights: Weights) -> Draws:
    """The mean of Table 7's last column, over the classes that a resample has."""
    f_measures = bcubed(classes, clusters, weights)[2]
    return ratio(f_measures.sum(axis=0), np.count_nonzero(f_measures, axis=0))


def matched_f1(classes: Labels, clusters: Labels) -> float:
    """The classes' mean F1, when each gets one cluster of its own, the best pairs first.

    >>> matched_f1(np.array([0, 0, 0, 1]), np.array([5, 5, 5, 5])) == (6 / 7 + 0) / 2
    True
    """
    classes, clusters = codes(classes), codes(clusters)
    (in_class, in_cluster), shared = np.unique([classes, clusters], axis=1, return_counts=True)
    f1 = 2 * shared / (np.bincount(classes)[in_class] + np.bincount(clusters)[in_cluster])
    matched: dict[int, float] = {}
    taken = set()
    for cell in np.argsort(-f1, kind="stable"):
        if in_class[cell] not in matched and in_cluster[cell] not in taken:
            matched[in_class[cell]] = f1[cell]
            taken.add(in_cluster[cell])
    return float(sum(matched.values()) / (classes.max() + 1))


def best_node_f1(classes: Labels, leaves: Labels, parents: Labels) -> NDArray[np.float64]:
    """For each class in sorted order, the F1 of the node that fits it best. A node's number is above its parent's."""
    counts = np.zeros((len(parents), len(set(classes))))
    np.add.at(counts, (leaves, codes(classes)), 1)
    for node in range(len(parents) - 1, 0, -1):
        counts[parents[node]] += counts[node]
    return np.asarray((2 * counts / (counts.sum(axis=1, keepdims=True) + counts[0])).max(axis=0))


def _cells(classes: Labels, clusters: Labels) -> Labels:
    return codes(classes) * len(clusters) + codes(clusters)


def _totals(labels: Labels, weights: Weights) -> Draws:
    """The weight under each label."""
    return np.asarray(membership(codes(labels)) @ weights)
