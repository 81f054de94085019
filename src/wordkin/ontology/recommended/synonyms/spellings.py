"""What the letters of two words say about them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.graph.csr import offsets
from wordkin.graph.jit import kernel
from wordkin.ontology.incidence import bag_matrix
from wordkin.ontology.recommended.products import Indices, row_products, tf_idf

_LONGEST_COMPARED = 48  # letters; the comparison is quadratic
_HASH_STEP = 1_000_003


@dataclass(frozen=True)
class Alternations:
    """How each pair of words differs around its longest common part, as `(по)смотр(еть)` from `смотр(еть)`."""

    stem: Indices  # letters in the common part
    before: Indices  # letters of both words before it
    after: Indices  # and after it
    kind: NDArray[np.int64]  # the same number for pairs that differ by the same letters


def spelling_features(
    words: pl.Series, others: dict[str, Any], first: Indices, second: Indices
) -> Iterator[tuple[str, NDArray[Any]]]:
    letters = words.str.len_chars().to_numpy()
    grams, differences = tf_idf(letter_grams(words, 3)), alternations(words, first, second)
    related = (differences.stem >= 3) & (2 * differences.stem >= np.minimum(letters[first], letters[second]))
    yield "spelling_known", np.ones(len(first))
    yield "spelling_cosine", row_products(grams, grams, first, second)
    yield "spelling_stem_min", differences.stem / np.maximum(letters[first], letters[second])
    yield "spelling_stem_max", differences.stem / np.minimum(letters[first], letters[second])
    yield "spelling_related", related
    for side, differing in (("before", differences.before), ("after", differences.after)):
        yield f"spelling_same_{side}", related & (differing == 0)
        yield f"spelling_letters_{side}", related * np.log1p(differing)

    # Whether an alternation keeps the meaning shows in the other pairs that have it.
    kinds = np.unique(differences.kind * related, return_inverse=True)[1]
    yield "spelling_affix_count", related * np.log(np.bincount(kinds)[kinds])
    for name, values, known, prior_pairs in (
        ("listed", others["listing_sources"] > 0, related, 3),
        ("context", others["context_cosine"], related, 3),
        ("vector", others["vector_cosine"], related * others["vector_known"], 1),
        ("definition", others["definition_cosine"], related * others["definition_known"], 1),
    ):
        total, count = (np.bincount(kinds, own)[kinds] - own for own in (1.0 * values * known, 1.0 * known))
        yield f"spelling_affix_{name}", related * total / (count + prior_pairs)


def letter_grams(words: pl.Series, size: int) -> sparse.csr_array:
    """Word × run of `size` letters; a space marks each end."""
    padded = pl.DataFrame({"text": " " + words.str.slice(0, _LONGEST_COMPARED) + " "}).with_row_index("row")
    starts = pl.int_ranges(0, (pl.col("text").str.len_chars().cast(int) - size + 1).clip(1))
    grams = padded.with_columns(start=starts).explode("start", empty_as_null=False)
    return bag_matrix(grams["row"], grams.select(pl.col("text").str.slice("start", size)).to_series(), len(words))


def alternations(words: pl.Series, first: Indices, second: Indices) -> Alternations:
    words = words.str.slice(0, _LONGEST_COMPARED)
    letters = np.frombuffer("".join(words).encode("utf-32-le"), np.int32).copy()
    lengths, kinds = np.zeros((3, len(first)), np.int32), np.zeros(len(first), np.int64)
    _compare(letters, offsets(words.str.len_chars().to_numpy()), first, second, lengths, kinds)
    return Alternations(lengths[0], lengths[1], lengths[2], kinds)


@kernel
def _compare(
    letters: Indices,
    ends: NDArray[np.int64],
    first: Indices,
    second: Indices,
    lengths: Indices,
    kinds: NDArray[np.int64],
) -> None:
    for pair in range(len(first)):
        a_start, a_end = ends[first[pair]], ends[first[pair] + 1]
        b_start, b_end = ends[second[pair]], ends[second[pair] + 1]
        stem, a_stem, b_stem = 0, a_start, b_start
        for a in range(a_start, a_end):
            for b in range(b_start, b_end):
                run = 0
                while a + run < a_end and b + run < b_end and letters[a + run] == letters[b + run]:
                    run += 1
                if run > stem:
                    stem, a_stem, b_stem = run, a, b
        lengths[0, pair] = stem
        lengths[1, pair] = a_stem - a_start + b_stem - b_start
        lengths[2, pair] = a_end - a_stem + b_end - b_stem - 2 * stem
        a_affixes = _hash_around(letters, a_start, a_stem, a_stem + stem, a_end)
        b_affixes = _hash_around(letters, b_start, b_stem, b_stem + stem, b_end)
        kinds[pair] = min(a_affixes, b_affixes) * _HASH_STEP * _HASH_STEP + max(a_affixes, b_affixes) * 7919


@kernel
def _hash_around(letters: Indices, start: int, stem_start: int, stem_end: int, end: int) -> int:
    value = 1
    for place in range(start, stem_start):
        value = value * _HASH_STEP + letters[place]
    value = value * _HASH_STEP + 1
    for place in range(stem_end, end):
        value = value * _HASH_STEP + letters[place]
    return value
