"""Delexicalised features: they describe a name and its neighbours without any word, so they carry across languages."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
import polars as pl

from wordkin.entities.groups import group_means
from wordkin.entities.recommended.features import NAME, word_shape, words_of
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.vectors import Vectors

_FUNCTION_WORD = 1 / 300  # a usual share of the tokens


def describe_entities(corpus: Corpus, mentioned: Indices, words: pl.Series) -> Vectors:
    """The mean over an entity's mentions of their descriptors, then how often it is mentioned."""
    columns = [np.array(list(_describe_names(corpus)), np.float32)[corpus.owners]]
    tokens, places = _describe_tokens(corpus, words), pl.int_range(len(words), eager=True)
    columns += [tokens.gather(corpus.around(places, offset)).fill_null(0).to_numpy() for offset in (-2, -1, 1, 2)]
    frequency = np.log(np.bincount(mentioned))
    means = group_means(np.hstack(columns), mentioned)
    return np.column_stack([means, frequency, frequency - frequency.mean()]).astype(np.float32)


def _describe_names(corpus: Corpus) -> Iterator[list[float]]:
    written = [words_of(name) for name in corpus.names]
    lowered = [[word.lower() for word in words] for words in written]
    ordinary = set(corpus.tokens.filter(pl.col("name").is_null())["text"])
    alone = {words[0] for words in lowered if len(words) == 1}
    firsts, lasts = (Counter(words[end] for words in lowered if words[1:]) for end in (0, -1))
    after_lower_case = {b.lower() for words in written for a, b in pairwise(words) if a.islower()}
    for name, words, lower in zip(corpus.names, written, lowered, strict=True):
        size, shapes, first, last = len(words), list(map(word_shape, words)), lower[0], lower[-1]
        length = [size == 1, size == 2, size == 3, *np.log([size, len(name), len(first), len(last)])]
        case = [set(shapes) == {"Aa"}, shapes == ["Aa", "Aa"], set(shapes) == {"AA"}, shapes[0] == "a"]
        case += [shapes[-1] == "a", *(shape in shapes for shape in ("a", "AA", "0"))]
        case += [any(word[1:] != word[1:].lower() and not word.isupper() for word in words)]
        signs = [bool(re.search(sign, name)) for sign in (r"\b\w\.", "-", "['’]", r"[^\w\s'’.-]")]
        common = [first in ordinary, last in ordinary, sum(word in ordinary for word in lower) / size]
        common += [words[0] in ordinary and not words[0].islower()]
        if size == 1:  # whether it is a part of longer names; else, whether it shares its ends with other names
            parts = [first in firsts, first in lasts, first in after_lower_case, 0, 0, 0, 0]
        else:
            parts = [0, 0, 0, first in alone, last in alone, *np.log([firsts[first], lasts[last]])]
        yield [*length, *case, *signs, *common, *parts]


def _describe_tokens(corpus: Corpus, words: pl.Series) -> pl.DataFrame:
    word, count = pl.col("word"), pl.len().over("word")
    is_word, length = word.str.contains(r"^\p{L}"), word.str.len_chars()
    is_name = words == NAME
    table = pl.DataFrame(
        {"word": words, "text": corpus.tokens["text"], "leads": is_name.shift(-1), "follows": is_name.shift(1)}
    )
    signs = (NAME, ",", "[.!?]", r"[(\[]", r"[)\]]", '["«»“”„‘`]', "[-–—:;/]", "0")
    return table.select(
        *(word.str.contains(f"^{sign}").alias(sign) for sign in signs),
        is_word=is_word,
        capital=is_word & pl.col("text").str.contains(r"^\p{Lu}"),
        short=is_word & (length <= 2),
        medium=is_word & (length == 3),
        long=is_word & (length >= 6),
        frequency=is_word * (count / pl.len() / _FUNCTION_WORD).log1p(),
        leads_names=is_word * pl.sum("leads").over("word") / (count + 2),
        follows_names=is_word * pl.sum("follows").over("word") / (count + 2),
    ).cast(pl.Float32)
