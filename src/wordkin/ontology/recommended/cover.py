"""From scored pairs to overlapping concepts: cover the likely pairs with groups that are likely throughout."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.graph.jit import kernel
from wordkin.ontology.incidence import best_columns, filled_cells, incidence, inverse, pair_matrix, scaled, symmetric
from wordkin.ontology.recommended.products import Indices, Values, unit_sum

# A pair this likely that is in no concept yet starts one, which gives its words another sense.
_FOUNDING = 0.25
# A word joins if its mean score with the members is this. A pair raises expected F1 from about half the F1 on.
_JOINING = 0.115


def cover_table(pairs: pl.DataFrame, words: pl.Series) -> pl.DataFrame:
    """`concept, word` from `a, b, score`."""
    concepts, members, _ = filled_cells(cover(pair_matrix(pairs, words, pairs["score"])))
    return pl.DataFrame({"concept": concepts.astype(int), "word": words[members]})


def cover(scores: sparse.csr_array) -> sparse.csr_array:
    """Concept × word, from word × word scores above the diagonal. Every word is in a concept."""
    affinity = _relative(symmetric(scores))
    first, second, values = filled_cells(sparse.triu(affinity, k=1, format="csr"))
    order = np.argsort(-values, kind="stable")
    arrays = affinity.indptr.astype(np.int64), affinity.indices.astype(np.int32), affinity.data
    numbers, members = _grow_concepts(*arrays, first[order], second[order], values[order])
    concepts = incidence(numbers, members, (int(numbers.max(initial=-1)) + 1, scores.shape[0]))
    return without_subsets(_with_leftovers(concepts, affinity))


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
    ends: NDArray[np.int64], neighbours: Indices, scores: Values, first: Indices, second: Indices, seeds: Values
) -> tuple[Indices, Indices]:
    size = len(ends) - 1
    covered = np.zeros(len(neighbours), np.bool_)  # arcs inside a concept
    placed, inside = np.zeros(size, np.bool_), np.zeros(size, np.bool_)
    # Of each word near the growing concept: its scores with the members, and those that other concepts cover.
    total, covered_total, covered_count = np.zeros(size), np.zeros(size), np.zeros(size)
    near, members = np.empty(size, np.int32), np.empty(len(neighbours) + size, np.int32)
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
                if total[other] == 0:
                    near[near_count] = other
                    near_count += 1
                total[other] += scores[arc]
                covered_total[other] += scores[arc] * covered[arc]
                covered_count[other] += covered[arc]
            count, word, best = filled - start, -1, 0.0
            for other in near[:near_count]:
                if inside[other] or (weak and placed[other]) or total[other] <= best:
                    continue
                new_total, new_count = total[other] - covered_total[other], count - covered_count[other]
                if total[other] >= _JOINING * count and new_count > 0 and new_total >= _JOINING * new_count:
                    word, best = other, total[other]
            if count == 1:
                word = partner
        for member in members[start:filled]:
            for arc in range(ends[member], ends[member + 1]):
                covered[arc] |= inside[neighbours[arc]]
        for member in members[start:filled]:
            placed[member], inside[member] = True, False
        for other in near[:near_count]:
            total[other] = covered_total[other] = covered_count[other] = 0
        concept += 1
    return numbers[:filled], members[:filled]


@kernel
def _arc(ends: NDArray[np.int64], neighbours: Indices, word: int, other: int) -> int:
    low, high = ends[word], ends[word + 1]
    while neighbours[low] != other:
        middle = (low + high) // 2
        low, high = (middle, high) if neighbours[middle] <= other else (low, middle)
    return int(low)
