"""One set of leaves, and their affinities, from those of several random starts."""

from collections.abc import Sequence

import numpy as np

from wordkin.entities.groups import group_means
from wordkin.entities.recommended.affinity import Square
from wordkin.entities.recommended.leaves import leaf_count
from wordkin.entities.text.corpus import Indices
from wordkin.entities.vectors import k_means


def consensus(starts: Sequence[tuple[Indices, Square]], seed: int) -> tuple[Indices, Square]:
    """A leaf's entities have like affinities to all others. Those of two leaves are averaged over the starts."""
    profiles = np.hstack([(square * np.sqrt(np.bincount(clusters)))[clusters] for clusters, square in starts])
    leaves = k_means(profiles.astype(np.float32), leaf_count(len(profiles)), seed)
    shares = [(group_means(np.eye(len(square))[clusters], leaves), square) for clusters, square in starts]
    return leaves, np.mean([share @ square @ share.T for share, square in shares], axis=0)
