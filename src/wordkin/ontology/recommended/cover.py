"""From scored pairs to overlapping concepts: cover the likely pairs with groups that are likely throughout."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.graph.jit import kernel
from wordkin.ontology.incidence import best_columns, filled_cells, incidence, inverse, pair_matrix, scaled, symmetric
from wordkin.ontology.recommended.products import Indices, Values, kernel_arrays, unit_sum

# A pair this likely that is in no concept yet starts one, which gives its words another sense.
_FOUNDING = 0.25
# A word joins if its mean score with the members is this much of the median listed pair's, within bounds. A dictionary
# whose pairs are nearly all likely was made with care, and what it leaves out means more.
_SHARE_OF_LISTED, _LEAST_JOINING, _MOST_JOINING = 0.6, 0.1, 0.18
# And this much of its best score, so that mere likeness does not merge sure concepts. At exactly 1/n, rounding would
# decide for a word that is tied to one member of n.
_SHARE_OF_BEST = 0.21
_BESIDES_ONE = 0.6  # of the joining score, for the mean with the closest member left out

# A word's scores with a concept's members: their sum and the largest, and those of pairs that other concepts have.
_TOTAL, _STRONGEST, _COVERED_TOTAL, _COVERED_COUNT = range(4)


def cover_table(pairs: pl.DataFrame, words: pl.Series) -> pl.DataFrame:
    """`concept, word` from `a, b, score, listed`."""
    usual = pairs.select(pl.col("score").filter("listed").median().fill_null(0)).item()
    joining = min(max(_SHARE_OF_LISTED * usual, _LEAST_JOINING), _MOST_JOINING)
    concepts, members, _ = filled_cells(cover(pair_matrix(pairs, words, pairs["score"]), joining))
    return pl.DataFrame({"concept": concepts.astype(int), "word": words[members]})


def cover(scores: sparse.csr_array, joining: float) -> sparse.csr_array:
    """Concept × word, from word × word scores above the diagonal. Every word is in a concept."""
    affinity = _relative(symmetric(scores))
    return without_subsets(_with_leftovers(grown(affinity, joining), affinity))


def grown(affinity: sparse.csr_array, joining: float) -> sparse.csr_array:
    """Concept × word, from a symmetric matrix with sorted indices."""
    first, second, values = filled_cells(sparse.triu(affinity, k=1, format="csr"))
    order, best_scores = np.argsort(-values, kind="stable"), affinity.max(axis=1).toarray()
    founders = first[order], second[order], values[order]
    numbers, members = _grow_concepts(*kernel_arrays(affinity), best_scores, *founders, joining)
    return incidence(numbers, members, (int(numbers.max(initial=-1)) + 1, affinity.shape[0]))


def without_subsets(concepts: sparse.csr_array) -> sparse.csr_array:
    """Less each concept that is empty or lies wholly in another; of equal ones the first stays."""
    sizes = concepts.sum(axis=1)
    inner, outer, shared = filled_cells(concepts @ concepts.T)
    contained = inner[(shared == sizes[inner]) & ((sizes[outer] > sizes[inner]) | (outer < inner))]
    return concepts[np.setdiff1d(np.flatnonzero(sizes), contained)]


def _relative(scores: sparse.csr_array) -> sparse.csr_array:
    """Partly relative to each word's best score, so that thinly documented words form concepts too."""
    factors = inverse(2 * scores.max(axis=1).toarray()) ** 0.25
    return symmetric(scaled(scores, factors, factors)).sorted_indices()


def _with_leftovers(concepts: sparse.csr_array, affinity: sparse.csr_array) -> sparse.csr_array:
    """A word in no concept joins its closest one, or pairs with its closest word if that is twice as close."""
    left = np.flatnonzero(concepts.sum(axis=0) == 0)
    to_word = best_columns(affinity[left])
    to_concept = best_columns(affinity[left] @ unit_sum(concepts).T)
    joins = 2 * to_concept.sum(axis=1) > to_word.sum(axis=1)
    themselves = incidence(np.arange(len(left)), left, to_word.shape)
    joined = concepts + to_concept[joins].sign().T @ themselves[joins]
    return sparse.vstack([joined, (themselves + to_word.sign())[~joins]], "csr")


@kernel
def _grow_concepts(
    ends: NDArray[np.int64],
    neighbours: Indices,
    scores: Values,
    best_scores: Values,
    first: Indices,
    second: Indices,
    seeds: Values,
    joining: float,
) -> tuple[Indices, Indices]:
    """Concept numbers and words. Each of the pairs, best first, may found a concept, which grows a word at a time."""
    size = len(ends) - 1
    covered = np.zeros(len(neighbours), np.bool_)  # arcs inside a concept
    placed, inside = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    ties, near = np.zeros((size, 4)), np.empty(size, np.int32)  # of the words near the growing concept
    members = np.empty(len(neighbours) + size, np.int32)
    numbers, filled, concept = np.empty_like(members), 0, 0
    for seed in range(len(seeds)):
        word, partner, weak = first[seed], second[seed], seeds[seed] < _FOUNDING
        if (weak and (placed[word] or placed[partner])) or covered[_arc(ends, neighbours, word, partner)]:
            continue
        start, near_count = filled, 0
        while word >= 0:
            numbers[filled], members[filled], inside[word] = concept, word, True
            filled += 1
            for arc in range(ends[word], ends[word + 1]):
                other = neighbours[arc]
                if ties[other, _TOTAL] == 0:
                    near[near_count] = other
                    near_count += 1
                ties[other, _TOTAL] += scores[arc]
                ties[other, _STRONGEST] = max(ties[other, _STRONGEST], scores[arc])
                ties[other, _COVERED_TOTAL] += scores[arc] * covered[arc]
                ties[other, _COVERED_COUNT] += covered[arc]
            word, best = -1, 0.0
            for other in near[:near_count]:
                rival = not inside[other] and not (weak and placed[other]) and ties[other, _TOTAL] > best
                if rival and _may_join(ties[other], filled - start, best_scores[other], joining):
                    word, best = other, ties[other, _TOTAL]
            if filled - start == 1:
                word = partner
        for member in members[start:filled]:
            for arc in range(ends[member], ends[member + 1]):
                covered[arc] |= inside[neighbours[arc]]
        for member in members[start:filled]:
            placed[member], inside[member] = True, False
        for other in near[:near_count]:
            ties[other] = 0
        concept += 1
    return numbers[:filled], members[:filled]


@kernel
def _may_join(ties: NDArray[np.float64], members: int, best_score: float, joining: float) -> bool:
    new_total, new_pairs = ties[_TOTAL] - ties[_COVERED_TOTAL], members - ties[_COVERED_COUNT]
    least = max(joining, _SHARE_OF_BEST * best_score)
    likely = ties[_TOTAL] >= least * members and new_pairs > 0 and new_total >= joining * new_pairs
    # Tied by one member alone, and closer to a word elsewhere: that member has another sense, and this word is of it.
    by_one = ties[_TOTAL] - ties[_STRONGEST] < _BESIDES_ONE * joining * (members - 1)
    bridged = by_one and ties[_STRONGEST] < 0.9 * best_score
    return bool(likely and not bridged)


@kernel
def _arc(ends: NDArray[np.int64], neighbours: Indices, word: int, other: int) -> int:
    low, high = ends[word], ends[word + 1]
    while neighbours[low] != other:
        middle = (low + high) // 2
        low, high = (middle, high) if neighbours[middle] <= other else (low, middle)
    return int(low)
