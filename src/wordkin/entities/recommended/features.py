"""The features that are counted: of the words around each mention, and of each entity's own name."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain

import numpy as np
import polars as pl
from scipy import sparse
from sklearn.feature_extraction import FeatureHasher
from sklearn.preprocessing import normalize

from wordkin.entities.groups import membership
from wordkin.entities.paper.features import count_features
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import Entities

NAME = "<name>"
BUCKETS = 2**15  # of the hashed features

_CONTEXTS = {
    "word before": [-1],
    "word after": [1],
    "second word before": [-2],
    "two words before": [-2, -1],
    "two words after": [1, 2],
    "both sides": [-1, 1],
}


def masked_words(corpus: Corpus) -> pl.Series:
    """Each token, folded, with all names alike and all numbers alike."""
    return corpus.folded().str.replace_all(r"\d+", "0").set(corpus.tokens["name"].is_not_null(), NAME)


def counted_views(corpus: Corpus, entities: Entities, words: pl.Series) -> dict[str, sparse.csr_array]:
    """For each view, a matrix of entities by the features that several of them have."""
    size, mentioned = len(entities.canonical), entities.of_name[corpus.owners]
    # An entity's mentions are far from independent, so repeats count for less, or not at all.
    views = {view: count_features([found], mentioned, size).sqrt() for view, found in _contexts(corpus, words).items()}
    views["sentence"] = count_features([pl.Series(corpus.sentences[corpus.positions])], mentioned, size).sign()

    names = [_bare_words(name) for name in entities.canonical]
    spellings = {
        "words": names,
        "first word": [name[:1] for name in names],
        "last word": [name[-1:] for name in names],
        "ending": [[name[-1][-3:]] for name in names],
        "letters": [_character_ngrams(name, [4]) for name in names],
        "shape": [[_name_shape(name)] for name in entities.canonical],
    }
    for view, features in spellings.items():
        rows = np.repeat(np.arange(size), [len(own) for own in features])
        views[view] = count_features([pl.Series([*chain(*features)], dtype=pl.String)], rows, size).sign()
    return {view: _shared(counts) for view, counts in views.items()}


def hashed_features(corpus: Corpus, entities: Entities, words: pl.Series) -> sparse.csr_array:
    """Each entity's letters, words and contexts, in columns that mean the same in every corpus."""
    hasher = FeatureHasher(BUCKETS, input_type="string", alternate_sign=False, dtype=np.float32)
    names, contexts = [_bare_words(name) for name in entities.canonical], _contexts(corpus, words)
    letters = hasher.transform(_character_ngrams(name, [2, 3, 4]) for name in names)
    own_words = hasher.transform(
        [f"first {name[0]}", f"last {name[-1]}", *(f"word {w}" for w in name)] for name in names
    )
    around = hasher.transform(zip(*(view + " " + found for view, found in contexts.items()), strict=True))
    around = membership(entities.of_name[corpus.owners]) @ around
    return sparse.csr_array(normalize(letters.sign()) + normalize(own_words.sign()) + normalize(around.sqrt()))


def words_of(name: str) -> list[str]:
    """The name's runs of letters and digits, or else the name itself."""
    return re.findall(r"\w+", name) or [name]


def word_shape(word: str) -> str:
    return "0" if word[0].isdigit() else "a" if word.islower() else "AA" if word.isupper() and word[1:] else "Aa"


def _name_shape(name: str) -> str:
    """As in "Aa a Aa", with at most three alike in a row."""
    return re.sub(r"(\b\w+)( \1\b){2,}", r"\1 \1 \1", " ".join(map(word_shape, name.split()[:6])))


def _contexts(corpus: Corpus, words: pl.Series) -> dict[str, pl.Series]:
    near = pl.DataFrame({str(at): corpus.around(words, at).fill_null("<edge>") for at in (-2, -1, 1, 2)})
    joined = {view: pl.concat_str(map(str, offsets), separator=" ") for view, offsets in _CONTEXTS.items()}
    return near.select(**joined).to_dict()


def _bare_words(name: str) -> list[str]:
    """Without case or accents, and with all numbers alike."""
    letters = unicodedata.normalize("NFD", re.sub(r"\d+", "0", name.lower()))
    return words_of("".join(letter for letter in letters if not unicodedata.combining(letter)) or name)


def _character_ngrams(words: Sequence[str], sizes: Sequence[int]) -> list[str]:
    padded = [f" {word} " for word in words]
    return [word[start : start + n] for word in padded for n in sizes for start in range(len(word) - n + 1)]


def _shared(counts: sparse.csr_array) -> sparse.csr_array:
    """Only the features of several entities, with each row's total brought down to its square root."""
    shared = counts[:, np.bincount(counts.indices, minlength=counts.shape[1]) > 1]
    return (sparse.diags_array(np.maximum(shared.sum(axis=1), 1) ** -0.5) @ shared).astype(np.float32)
