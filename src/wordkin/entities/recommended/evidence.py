"""All that is known of each entity, of three sorts: counted features, an encoder's vectors, and links to others."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.groups import membership
from wordkin.entities.recommended.cues import count_cues, masked_words
from wordkin.entities.recommended.lists import listed_together
from wordkin.entities.recommended.spellings import spelled_alike
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.vectors import Vectors, principal_components, unit_rows

_DIMENSIONS = 128
# Chosen so that an entity mentioned once has vectors of about length 1.
_BEFORE_SCALE = 1.4


@dataclass(frozen=True)
class Evidence:
    """Each matrix has a row for each entity, and is filed under its kind of evidence."""

    mentions: Indices
    counts: dict[str, sparse.csr_array]
    vectors: dict[str, Vectors]
    links: dict[str, sparse.csr_array]


def gather_evidence(
    corpus: Corpus, entities: Indices, kinds: Collection[str], encoded: NDArray[np.floating] | None = None
) -> Evidence:
    """`entities` has each name's entity, and `encoded` each name's two vectors."""
    mentioned, links, vectors = entities[corpus.owners], {}, {}
    if "lists" in kinds:
        links["lists"] = _between_entities(listed_together(corpus, masked_words(corpus).to_list()), entities)
    if "spelling" in kinds:
        links["spelling"] = _between_entities(spelled_alike(corpus.names), entities)
    if encoded is not None:
        names = principal_components(unit_rows(_entity_means(encoded[:, 0], entities)), _DIMENSIONS)
        vectors["encoded name"] = names * len(names) ** 0.5 / max(float(np.linalg.norm(names)), 1e-6)
        before = principal_components(_entity_means(encoded[:, 1], entities), _DIMENSIONS)
        vectors["encoded word before"] = _BEFORE_SCALE * before
    return Evidence(np.bincount(mentioned), dict(count_cues(corpus, entities, kinds)), vectors, links)


def _between_entities(links: sparse.csr_array, entities: Indices) -> sparse.csr_array:
    """Links of names as links of their entities. Those of an entity with many count less."""
    joined = membership(entities) @ links @ membership(entities).T
    others = (sparse.triu(joined, 1) + sparse.tril(joined, -1)).tocsr()
    return (sparse.diags_array(np.maximum(np.diff(others.indptr), 1) ** -0.5) @ others).astype(np.float32)


def _entity_means(vectors: NDArray[np.floating], mentioned: Indices) -> Vectors:
    """An encoder's vectors all point much the same way, so each counts by its direction from their mean."""
    units = unit_rows(vectors.astype(np.float32))
    units -= units.mean(axis=0)
    members = membership(mentioned)
    return np.asarray(members @ unit_rows(units) / members.sum(axis=1)[:, None])
