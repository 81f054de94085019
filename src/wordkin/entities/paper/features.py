"""The paper's contextual features (section 3.1) and their weights."""

from collections.abc import Iterable

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.errors import WordkinError


def context_ngrams(corpus: Corpus, n: int, window: int, unit: str = "word") -> list[pl.Series]:
    """For each place in the window on either side, each mention's n-gram there. The side is not part of it."""
    if n > window:
        raise WordkinError(f"entities.features: no n-gram of {n} tokens fits in a window of {window}")
    words = corpus.folded("lemma" if unit == "lemma" else "text")
    starts = [*range(-window, 1 - n), *range(1, window - n + 2)]
    return [ngram(corpus, words, range(start, start + n)) for start in starts]


def ngram(corpus: Corpus, words: pl.Series, offsets: Iterable[int], in_place: str = "") -> pl.Series:
    """The words at these offsets from each mention, with `in_place` at 0; null if one is beyond its sentence."""
    parts = [pl.lit(corpus.around(words, offset) if offset else in_place) for offset in offsets]
    return pl.select(pl.concat_str(parts, separator=" ")).to_series()


def count_features(columns: Iterable[pl.Series], rows: Indices, row_count: int) -> sparse.csr_array:
    """How often each row has each feature. Each of `columns` has one feature for each of `rows`."""
    pairs = pl.concat(pl.DataFrame({"row": rows, "feature": column}) for column in columns).drop_nulls()
    places = (pairs["row"].to_numpy(), pairs["feature"].rank("dense").to_numpy() - 1)
    return sparse.csr_array((np.ones(len(pairs)), places), (row_count, pairs["feature"].n_unique()))


def tf_idf(counts: sparse.csr_array) -> sparse.csr_array:
    """Each row is a document: count × log(rows / rows with the feature)."""
    rows_with_feature = np.bincount(counts.indices, minlength=counts.shape[1])
    weights = counts.copy()
    weights.data *= np.log(counts.shape[0] / rows_with_feature[counts.indices])
    weights.eliminate_zeros()
    return weights
