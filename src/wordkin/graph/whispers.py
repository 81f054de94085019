"""Chinese Whispers (Biemann 2006): each node in turn takes the label that weighs most among its neighbours."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Labels, renumbered
from wordkin.graph.csr import Network, Nodes, Offsets, Weights
from wordkin.graph.exact import whole_numbers
from wordkin.graph.hashing import Keys, salted, scramble
from wordkin.graph.jit import kernel, prefetch

MAX_PASSES = 100

# What a neighbour's weight is divided by, given its degree.
WEIGHTINGS: dict[str, Callable[[Weights], Weights]] = {
    "top": np.ones_like,
    "lin": lambda degree: degree,
    "log": lambda degree: np.log2(1 + degree),
}


def chinese_whispers(graph: Network, *, weighting: str = "top", seed: int = 0, threads: int = 1) -> Labels:
    """Each node's cluster. Every step builds on the one before, so one thread is used whatever `threads` allows."""
    if weighting not in WEIGHTINGS:
        raise WordkinError(f"unknown weighting {weighting!r}; choose from {', '.join(WEIGHTINGS)}")
    divisors = WEIGHTINGS[weighting](graph.degrees().astype(float))
    votes = whole_numbers(graph.weights / divisors[graph.indices], graph.sources(), bits=30)
    keys = salted(graph.keys, int(seed))
    labels = np.arange(len(graph), dtype=np.int32)
    unsettled = graph.degrees() > 0
    tally, candidates = np.zeros(len(graph), np.int64), np.empty(len(graph), np.int32)
    for number in range(MAX_PASSES):
        nodes = np.flatnonzero(unsettled)
        if not len(nodes):
            break
        shuffled = nodes[np.argsort(salted(keys[nodes], number))]
        _whisper(graph.indptr, graph.indices, votes, keys, shuffled, labels, unsettled, tally, candidates)
    return renumbered(labels)


@kernel
def _whisper(
    indptr: Offsets,
    indices: Nodes,
    votes: NDArray[np.int32],
    keys: Keys,
    order: NDArray[np.intp],
    labels: Labels,
    unsettled: NDArray[np.bool_],
    tally: NDArray[np.int64],
    candidates: Labels,
) -> None:
    """One pass. A node is unsettled while a neighbour has left for another label since its last turn."""
    last = len(order) - 1
    for turn, node in enumerate(order):
        later, soon = order[min(turn + 16, last)], order[min(turn + 8, last)]
        prefetch(indptr, later)
        prefetch(labels, later)
        prefetch(keys, later)
        prefetch(indices, indptr[soon])
        prefetch(votes, indptr[soon])

        count = 0
        for arc in range(indptr[node], indptr[node + 1]):
            label = candidates[count] = labels[indices[arc]]
            count += tally[label] == 0
            tally[label] += votes[arc]

        best, best_tally, best_luck = labels[node], 0, np.uint64(0)
        for place in range(count):
            label = candidates[place]
            if tally[label] >= best_tally:
                # A node breaks a tie the same way in every pass, so that labels cannot swing for ever.
                luck = scramble(keys[node] + keys[label])
                if tally[label] > best_tally or luck > best_luck:
                    best, best_tally, best_luck = label, tally[label], luck
            tally[label] = 0

        unsettled[node] = False
        if best != labels[node]:
            labels[node] = best
            for arc in range(indptr[node], indptr[node + 1]):
                unsettled[indices[arc]] |= labels[indices[arc]] != best
