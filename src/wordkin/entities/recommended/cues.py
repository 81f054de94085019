"""The features that are counted: of the words around each mention, and of each name's own spelling."""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import chain

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.entities.paper.features import count_features
from wordkin.entities.recommended.spellings import bare, words_of
from wordkin.entities.text.corpus import Corpus, Indices

_TOUCHING = {"word before": [-1], "word after": [1], "second word before": [-2], "two words before": [-2, -1]}
_NEARBY = [*range(-8, 0), *range(1, 9)]
# An entity's counts are scaled down to this power of their total, since its mentions are far from independent.
_TOUCHING_POWER, _NEARBY_POWER = 0.8, 0.3


def masked_words(corpus: Corpus) -> pl.Series:
    """Each token, folded, with all names alike and all numbers alike."""
    return corpus.folded().str.replace_all(r"\d+", "0").set(corpus.tokens["name"].is_not_null(), "<name>")


def count_cues(corpus: Corpus, entities: Indices, kinds: Collection[str]) -> Iterator[tuple[str, sparse.csr_array]]:
    """For each of `kinds` that is counted, a matrix of entities by features."""
    size, mentioned, words = int(entities.max()) + 1, entities[corpus.owners], masked_words(corpus)
    for kind, offsets in _TOUCHING.items():
        if kind in kinds:
            ngrams = _touching(corpus, words, offsets)
            yield kind, _shared(count_features([ngrams], mentioned, size).sqrt(), _TOUCHING_POWER)
    if "phrases" in kinds:
        # Those of nothing but names and signs are left out, since lists of every class have them.
        sides = ["< " + _touching(corpus, words, [-2, -1]), "> " + _touching(corpus, words, [1, 2])]
        phrases = [side.set(~side.str.contains(r" \w"), None) for side in sides]
        yield "phrases", _shared(count_features(phrases, mentioned, size).sqrt(), _TOUCHING_POWER)
    if "words nearby" in kinds:
        nearby = [corpus.around(words, offset) for offset in _NEARBY]
        yield "words nearby", _shared(count_features(nearby, mentioned, size).sign(), _NEARBY_POWER)
    if "frequency" in kinds:
        bands = pl.Series(np.digitize(np.bincount(mentioned), [2, 4]))
        yield "frequency", _shared(count_features([bands], np.arange(size), size), 0)
    for kind, cue in _name_cues(set(corpus.tokens.filter(pl.col("name").is_null())["text"])).items():
        if kind in kinds:
            features = [cue(name) for name in corpus.names]
            rows = np.repeat(entities, [len(own) for own in features])
            yield kind, _shared(count_features([pl.Series([*chain(*features)])], rows, size).sign(), 0)


def _touching(corpus: Corpus, words: pl.Series, offsets: list[int]) -> pl.Series:
    parts = [pl.lit(corpus.around(words, offset).fill_null("<edge>")) for offset in offsets]
    return pl.select(pl.concat_str(parts, separator=" ")).to_series()


def _name_cues(other_words: set[str]) -> dict[str, Callable[[str], list[str]]]:
    return {
        "words": _bare_words,
        "first word": lambda name: _bare_words(name)[:1],
        "last word": lambda name: _bare_words(name)[-1:],
        "ending": lambda name: [_bare_words(name)[-1][-3:]],
        # Whether it has a number or a word in lower case, and whether it starts in lower case.
        "case": lambda name: [f"{sorted(set(map(_shape, words_of(name))) & {'0', 'a'})} {name[0].islower()}"],
        # As in "Aa a Aa", with at most three alike in a row.
        "shape": lambda name: [re.sub(r"(\b\w+)( \1\b){2,}", r"\1 \1 \1", " ".join(map(_shape, name.split()[:6])))],
        # Whether its first and its last word also occur as ordinary words.
        "common words": lambda name: [f"{end} {words_of(name)[end].lower() in other_words}" for end in (0, -1)],
    }


def _bare_words(name: str) -> list[str]:
    return words_of(re.sub(r"\d", "0", bare(name)))


def _shape(word: str) -> str:
    return "0" if word[0].isdigit() else "a" if word.islower() else "AA" if word.isupper() and word[1:] else "Aa"


def _shared(counts: sparse.csr_array, power: float) -> sparse.csr_array:
    """Only the features of several entities, with each row's total brought down to this power of it."""
    shared = counts[:, np.bincount(counts.indices, minlength=counts.shape[1]) > 1]
    return (sparse.diags_array(np.maximum(shared.sum(axis=1), 1) ** (power - 1.0)) @ shared).astype(np.float32)
