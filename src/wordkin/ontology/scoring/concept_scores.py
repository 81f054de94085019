"""The measures of the paper's Table 1, and one that matches whole synsets.

Concepts and gold synsets are matrices of group × word over the *scored words*: those that the gold and the
input share. A scored word that a method lost counts as a concept of its own.
"""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import best_columns, inverse, membership, scaled, with_singletons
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
        self.gold_pairs = word_pairs(self.gold)
        self.gold_pair_count = _count_pairs(self.gold_pairs, self.weights)
        all_gold_pairs = word_pairs(membership(gold["synset"], gold["word"], gold_words))
        self.all_gold_pair_count = _count_pairs(all_gold_pairs, resample_weights(gold_words.to_list()))

    def __call__(self, concepts: pl.DataFrame) -> dict[str, Draws]:
        kept = concepts.filter(pl.len().over("concept") <= self.largest_concept)
        found = _distinct_rows(with_singletons(membership(kept["concept"], kept["word"], self.words)))
        pairs = word_pairs(found)
        right = _count_pairs(pairs * self.gold_pairs, self.weights)
        precision, recall = ratio(right, _count_pairs(pairs, self.weights)), ratio(right, self.gold_pair_count)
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


def _count_pairs(pairs: sparse.csr_array, weights: Weights) -> Draws:
    return np.asarray((pairs @ weights * weights).sum(axis=0, dtype=np.float64))


def _mean(by_word: NDArray[np.floating], weights: Weights) -> Draws:
    return ratio(np.einsum("w,wr->r", by_word, weights, dtype=np.float64), weights.sum(axis=0, dtype=np.float64))


def _distinct_rows(groups: sparse.csr_array) -> sparse.csr_array:
    """No empty or repeated group, and an order that does not depend on how the groups were numbered."""
    groups = groups.sorted_indices()
    words, ends = groups.indices.tolist(), groups.indptr.tolist()
    rows = {tuple(words[ends[row] : ends[row + 1]]): row for row in np.flatnonzero(np.diff(ends))}
    return groups[np.array([rows[key] for key in sorted(rows)], int)]
