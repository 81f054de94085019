"""One clustering from those of several random starts."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.groups import membership, merge_closest
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import k_means

_GROUPS = 64


def consensus(clusterings: Sequence[Indices], agreement: float, seed: int) -> Indices:
    """Groups of entities that fare alike, joined while their members are together in at least this share of starts."""
    votes = sparse.vstack([membership(labels) for labels in clusterings]).T.toarray()
    labels = k_means(votes, _GROUPS, seed)
    totals, sizes = membership(labels) @ votes, np.bincount(labels)

    def disagreement(groups: NDArray[np.float64]) -> NDArray[np.float64]:
        means = groups @ totals / (groups @ sizes)[:, None]
        return np.asarray(1 - means @ means.T / len(clusterings))

    return merge_closest(len(sizes), disagreement, 1 - agreement)[labels]
