"""All that is known of each entity, of three sorts: counted features, vectors, and links to other entities."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.corpus import Corpus, Indices
from wordkin.entities.features import count_features
from wordkin.entities.nearest import Vectors, unit_rows
from wordkin.entities.recommended.lists import listed_together
from wordkin.entities.recommended.spellings import bare, spelled_alike, words_of

_NEARBY = 8  # tokens on each side
_DIMENSIONS = 128


def _bare_words(name: str) -> list[str]:
    return words_of(re.sub(r"\d", "0", bare(name)))


def _shape(word: str) -> str:
    return "0" if word[0].isdigit() else "a" if word.islower() else "AA" if word.isupper() and word[1:] else "Aa"


# The offsets of the tokens around each mention.
CONTEXT_CUES: dict[str, list[int]] = {
    "word before": [-1],
    "word after": [1],
    "second word before": [-2],
    "words nearby": [*range(-_NEARBY, 0), *range(1, _NEARBY + 1)],
}
# The features of a name itself.
NAME_CUES: dict[str, Callable[[str], list[str]]] = {
    "words": _bare_words,
    "first word": lambda name: _bare_words(name)[:1],
    "last word": lambda name: _bare_words(name)[-1:],
    "ending": lambda name: [_bare_words(name)[-1][-3:]],
    "case": lambda name: [f"{sorted({_shape(word) for word in words_of(name)} - {'AA', 'Aa'})}{name[0].islower()}"],
    "shape": lambda name: [re.sub(r"(\b\w+)( \1\b){2,}", r"\1 \1 \1", " ".join(map(_shape, name.split()[:6])))],
}


@dataclass(frozen=True)
class Evidence:
    """Each matrix has a row for each entity."""

    mentions: NDArray[np.float32]
    counts: dict[str, sparse.csr_array]
    vectors: dict[str, Vectors]
    links: dict[str, sparse.csr_array]


def gather_evidence(
    corpus: Corpus, entities: Indices, kinds: Collection[str], encoded: NDArray[np.floating] | None = None
) -> Evidence:
    """`entities` has each name's entity, and `encoded` each mention's two vectors."""
    size, mentioned = int(entities.max()) + 1, entities[corpus.owners]
    words = corpus.folded().str.replace_all(r"\d+", "0").set(corpus.tokens["name"].is_not_null(), "<name>")
    counts = {}
    for kind in sorted(CONTEXT_CUES.keys() & kinds):
        columns = [corpus.around(words, offset) for offset in CONTEXT_CUES[kind]]
        if len(columns) == 1:
            counts[kind] = _damped(count_features([columns[0].fill_null("<edge>")], mentioned, size)[0].sqrt(), 0.8)
        else:
            counts[kind] = _damped(count_features(columns, mentioned, size)[0].sign(), 0.3)
    for kind in sorted(NAME_CUES.keys() & kinds):
        features = [NAME_CUES[kind](name) for name in corpus.names]
        rows = np.repeat(entities, [len(own) for own in features])
        counts[kind] = _damped(count_features([pl.Series(features).explode()], rows, size)[0].sign(), 0)

    members = _membership(entities)
    links = {}
    if "lists" in kinds:
        links["lists"] = _between_entities(listed_together(corpus, words.to_list()), members)
    if "spelling" in kinds:
        links["spelling"] = _between_entities(spelled_alike(corpus.names), members)
    vectors = {}
    if encoded is not None:
        for kind, view in (("encoded name", 0), ("encoded mask", 1)):
            vectors[kind] = _principal_components(_mean(_centred(encoded[:, view]), mentioned), view == 0)
    return Evidence(np.bincount(mentioned).astype(np.float32), counts, vectors, links)


def _damped(counts: sparse.csr_array, power: float) -> sparse.csr_array:
    """Only features that entities share, and each row's total brought down to this power of it."""
    shared = counts[:, np.bincount(counts.indices, minlength=counts.shape[1]) > 1]
    return (sparse.diags_array(np.maximum(shared.sum(axis=1), 1) ** (power - 1.0)) @ shared).astype(np.float32)


def _membership(groups: Indices) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(groups), np.float32), (groups, np.arange(len(groups)))))


def _between_entities(links: sparse.csr_array, members: sparse.csr_array) -> sparse.csr_array:
    """Links of names as links of their entities. Those of an entity with many count less."""
    joined = members @ links @ members.T
    others = (sparse.triu(joined, 1) + sparse.tril(joined, -1)).tocsr()
    return (sparse.diags_array(np.maximum(np.diff(others.indptr), 1) ** -0.5) @ others).astype(np.float32)


def _centred(vectors: NDArray[np.floating]) -> Vectors:
    units = unit_rows(vectors.astype(np.float32))
    return unit_rows(units - units.mean(axis=0))


def _mean(vectors: Vectors, groups: Indices) -> Vectors:
    members = _membership(groups)
    return np.asarray(members @ vectors / members.sum(axis=1)[:, None])


def _principal_components(vectors: Vectors, to_units: bool) -> Vectors:
    """Scaled to a mean squared length of 1."""
    centred = _centred(vectors) if to_units else vectors
    centred = centred - centred.mean(axis=0)
    components = centred @ np.linalg.eigh(centred.T @ centred)[1][:, : -_DIMENSIONS - 1 : -1]
    return np.asarray(components / max(np.sqrt((components**2).sum(axis=1).mean()), 1e-6), np.float32)
