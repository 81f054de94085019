"""All that a corpus tells of each entity. A *view* is one kind of evidence, and has a weight of its own."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.preprocessing import normalize

from wordkin.entities.groups import group_means, membership
from wordkin.entities.recommended.descriptors import describe_entities
from wordkin.entities.recommended.features import counted_views, hashed_features, masked_words
from wordkin.entities.recommended.lists import listed_together
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import Entities
from wordkin.entities.vectors import Vectors, principal_components, unit_rows

_COMPONENTS = 48


@dataclass(frozen=True)
class Observed:
    """What is read off the corpus, with no fitted weight. Each matrix has a row for each entity."""

    counts: dict[str, sparse.csr_array]
    lists: sparse.csr_array  # of entities by entities
    descriptors: Vectors
    hashed: sparse.csr_array
    encoded: Vectors | None  # the encoder's unit vectors, side by side

    @cached_property
    def components(self) -> Vectors:
        """The encoder's vectors on this corpus's own principal axes."""
        assert self.encoded is not None
        return unit_rows(principal_components(self.encoded, _COMPONENTS))


@dataclass(frozen=True)
class Evidence:
    """The views by which entities are compared."""

    counts: dict[str, sparse.csr_array]
    vectors: dict[str, Vectors]
    lists: sparse.csr_array

    def with_types(self, types: Vectors) -> "Evidence":
        """The square roots of probabilities are unit vectors, whose distance is Hellinger's."""
        return replace(self, vectors=self.vectors | {"types": np.sqrt(types)})

    @cached_property
    def tf_idf(self) -> dict[str, sparse.csr_array]:
        """The counted views as unit rows, weighted by the square root of each feature's inverse document frequency."""
        return {
            view: normalize(counts @ sparse.diags_array(_root_idf(counts))) if counts.nnz else counts
            for view, counts in self.counts.items()
        }


def observe(corpus: Corpus, entities: Entities, encoded: NDArray[np.floating] | None = None) -> Observed:
    """`encoded` is an array of names × vectors × width."""
    words, names = masked_words(corpus), membership(entities.of_name)
    listed = names @ listed_together(corpus, words.to_list()) @ names.T
    lists = (sparse.triu(listed, 1) + sparse.tril(listed, -1)).tocsr().sign()
    return Observed(
        counted_views(corpus, entities, words),
        (sparse.diags_array(np.maximum(lists.sum(axis=1), 1) ** -0.5) @ lists).astype(np.float32),
        describe_entities(corpus, entities.of_name[corpus.owners], words),
        hashed_features(corpus, entities, words),
        None if encoded is None else _encoded_entities(encoded, entities),
    )


def _encoded_entities(encoded: NDArray[np.floating], entities: Entities) -> Vectors:
    parts = [unit_rows(part.astype(np.float32)) for part in encoded.swapaxes(0, 1)]
    return np.hstack([unit_rows(group_means(part, entities.of_name)) for part in parts])


def _root_idf(counts: sparse.csr_array) -> Vectors:
    having = np.bincount(counts.indices, minlength=counts.shape[1])
    return np.asarray(np.log1p(counts.shape[0] / having) ** 0.5, np.float32)
