"""The measures of the paper's Table 1, and one that matches whole synsets.

Concepts and gold synsets are matrices of group × word over the *scored words*: those that the gold and the
input share. A scored word that a method lost counts as a concept of its own.
"""

from functools import reduce
from itertools import pairwise
from operator import mul

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import best_columns, incidence, inverse, membership, scaled, with_singletons
from wordkin.resampling import Draws, harmonic_mean, ratio, resample_weights

Weights = NDArray[np.float32]


class ConceptScorer:
    """Scores tables of `concept, word` against a gold table of `synset, word`."""

    def __init__(self, gold: pl.DataFrame, input_words: pl.Series, largest_concept: int) -> None:
        self.largest_concept = largest_concept
        gold_words = gold["word"].unique().sort()
        self.words = gold_words.filter(gold_words.is_in(input_words.implode()))
        self.weights = resample_weights(self.words.to_list())
        self.gold = _distinct_rows(membership(gold["synset"], gold["word"], self.words))
        self.gold_pair_count = count_pairs(self.weights, self.gold)
        whole_gold = membership(gold["synset"], gold["word"], gold_words)
        self.all_gold_pair_count = count_pairs(resample_weights(gold_words.to_list()), whole_gold)

    def __call__(self, concepts: pl.DataFrame) -> dict[str, Draws]:
        # A word's sense that has no synonym says nothing of its others, and a word with none at all comes back below.
        kept = concepts.filter(pl.len().over("concept").is_between(2, self.largest_concept))
        found = _distinct_rows(with_singletons(membership(kept["concept"], kept["word"], self.words)))
        right = count_pairs(self.weights, found, self.gold)
        precision, recall = ratio(right, count_pairs(self.weights, found)), ratio(right, self.gold_pair_count)
        purity = _mean(purity_by_word(found, self.gold, fewest_words=2), self.weights)
        inverse_purity = _mean(purity_by_word(self.gold, found, fewest_words=1), self.weights)
        return {
            "pairwise_precision": precision,
            "pairwise_recall": recall,
            "pairwise_f1": harmonic_mean(precision, recall),
            "pairwise_recall_unrestricted": ratio(right, self.all_gold_pair_count),
            "v_measure": v_measure(found, self.gold, self.weights),
            "synset_purity": purity,
            "synset_inverse_purity": inverse_purity,
            "synset_f1": harmonic_mean(purity, inverse_purity),
        }


def concept_counts(concepts: pl.DataFrame, largest_concept: int) -> dict[str, int]:
    sizes = concepts["concept"].unique_counts()
    oversized = int((sizes > largest_concept).sum())
    return {"words": concepts["word"].n_unique(), "concepts": len(sizes), "oversized_concepts": oversized}


def word_pairs(groups: sparse.csr_array) -> sparse.csr_array:
    """Word × word, 1 above the diagonal where two words share a group."""
    return sparse.triu(groups.T @ groups, k=1, format="csr").sign()


def count_pairs(weights: Weights, *groupings: sparse.csr_array) -> Draws:
    """The pairs of words that share a group in each of the groupings.

    Words that are in just the same groups are counted as one kind, so that a large class costs no more than its size.
    """
    groups = sparse.vstack(groupings, "csc").sorted_indices()
    kind_of: dict[bytes, int] = {}
    own_groups = (groups.indices[start:end].tobytes() for start, end in pairwise(groups.indptr.tolist()))
    kinds = np.array([kind_of.setdefault(key, len(kind_of)) for key in own_groups], int)
    words_of = incidence(kinds, np.arange(len(kinds)), (len(kind_of), len(kinds)))
    by_kind = [(grouping @ words_of.T).sign() for grouping in groupings]
    totals, squares = (words_of @ weights).astype(float), (words_of @ weights**2).astype(float)
    grouped = np.all([grouping.sum(axis=0) > 0 for grouping in by_kind], axis=0)
    between = reduce(mul, map(word_pairs, by_kind)) @ totals * totals
    return np.asarray(between.sum(axis=0) + (totals**2 - squares)[grouped].sum(axis=0) / 2)


def purity_by_word(groups: sparse.csr_array, others: sparse.csr_array, fewest_words: int) -> NDArray[np.floating]:
    """Normalised purity (Kawahara et al. 2014): how much of each word lies in its groups' best matches.

    A group of fewer words earns nothing, which is what *modified* purity asks of one-word concepts.
    """
    shares = scaled(_shares(groups), rows=groups.sum(axis=1) >= fewest_words)
    best_matches = best_columns(shares @ others.T).sign()
    return np.asarray((shares * (best_matches @ others)).sum(axis=0))


def v_measure(concepts: sparse.csr_array, gold: sparse.csr_array, weights: Weights) -> Draws:
    """V-measure, with each word spread evenly over its concepts and, independently, over its synsets."""
    concept_shares, gold_shares = _shares(concepts), _shares(gold)
    surprise = concept_shares @ gold_shares.T
    surprise.data = -np.log(surprise.data / len(weights))
    joint = _mean((concept_shares * (surprise @ gold_shares)).sum(axis=0), weights)
    marginal = _mean(_entropy_by_word(concept_shares) + _entropy_by_word(gold_shares), weights)
    return ratio(2 * (marginal - joint), marginal)


def _entropy_by_word(shares: sparse.csr_array) -> NDArray[np.floating]:
    return np.asarray(-np.log(shares.sum(axis=1) / shares.shape[1]) @ shares)


def _shares(groups: sparse.csr_array) -> sparse.csr_array:
    return scaled(groups, columns=inverse(groups.sum(axis=0)))


def _mean(by_word: NDArray[np.floating], weights: Weights) -> Draws:
    return ratio(np.einsum("w,wr->r", by_word, weights, dtype=np.float64), weights.sum(axis=0, dtype=np.float64))


def _distinct_rows(groups: sparse.csr_array) -> sparse.csr_array:
    """No empty or repeated group, and an order that does not depend on how the groups were numbered."""
    groups = groups.sorted_indices()
    words, ends = groups.indices.tolist(), groups.indptr.tolist()
    rows = {tuple(words[ends[row] : ends[row + 1]]): row for row in np.flatnonzero(np.diff(ends))}
    return groups[np.array([rows[key] for key in sorted(rows)], int)]
