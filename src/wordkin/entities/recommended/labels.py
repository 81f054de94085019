"""A label for each node, from the corpus's own words: `party: Labour Party, Greens, CDU`."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse
from spacy.util import get_lang_class

from wordkin.entities.paper.features import count_features
from wordkin.entities.recommended.features import words_of
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import Entities
from wordkin.entities.vectors import Vectors, unit_rows

_WORD = re.compile(r"[^\W\d_]{3,}")
# The share of a node's entities that have a word × their share of the word's uses.
_LEAST_ASSOCIATION = 0.05
_EXAMPLES, _LONGEST_EXAMPLE = 3, 32


def node_labels(corpus: Corpus, entities: Entities, vectors: Vectors, nodes: Iterable[NDArray[np.bool_]]) -> list[str]:
    """The word most peculiar to each node's entities, if one is; then its most typical and familiar entities."""
    words, having, uses = _words(corpus, entities)
    familiarity = np.log1p(np.bincount(entities.of_name[corpus.owners]))
    familiarity /= np.maximum(np.array([len(name) for name in entities.canonical]) / _LONGEST_EXAMPLE, 1) ** 2
    labels = []
    for inside in nodes:
        members = np.flatnonzero(inside)
        typicality = 1 + vectors[members] @ unit_rows(vectors[members].sum(axis=0, keepdims=True))[0]
        best = members[np.argsort(-typicality * familiarity[members], kind="stable")[:_EXAMPLES]]
        label = ", ".join(_shortened(entities.canonical[entity]) for entity in best)
        hits = having[members].sum(axis=0)
        association = (hits > 1) * hits**2 / (len(members) * uses)
        if association.max(initial=0) >= _LEAST_ASSOCIATION:
            label = f"{words[int(association.argmax())]}: {label}"
        labels.append(label)
    return labels


def _words(corpus: Corpus, entities: Entities) -> tuple[list[str], sparse.csr_array, NDArray[np.float64]]:
    """The words in or just before names; which entities have each; and how often it is used, there or elsewhere.

    A first name says nothing of a class, so a word must also occur outside the names, or in lower case within one.
    """
    text = corpus.tokens["text"].set(corpus.tokens["name"].is_not_null(), None).str.to_lowercase()
    ordinary, before = Counter(text.drop_nulls()), corpus.around(text, -1)
    inside = [(entity, word) for entity, name in enumerate(entities.canonical) for word in words_of(name)]
    usable = {word for word in (*ordinary, *(word for _, word in inside)) if _WORD.fullmatch(word) and word.islower()}
    usable -= get_lang_class(corpus.language).Defaults.stop_words
    uses = [*zip(entities.of_name[corpus.owners].tolist(), before, strict=True), *((e, w.lower()) for e, w in inside)]
    pairs = pl.DataFrame([use for use in uses if use[1] in usable], {"entity": int, "word": str}, orient="row")
    having = count_features([pairs["word"]], pairs["entity"].to_numpy(), len(entities.canonical)).sign()
    words, elsewhere = pairs["word"].unique().sort().to_list(), ordinary - Counter(before)
    return words, having, having.sum(axis=0) + np.array([elsewhere[word] for word in words])


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_EXAMPLE else f"{name[: _LONGEST_EXAMPLE - 1].rstrip()}…"
