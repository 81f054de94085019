"""The recommended method: join variants, gather evidence, cut finely, merge what is close, and reassign."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd
from threadpoolctl import threadpool_limits

from wordkin.entities.corpus import Corpus, Indices
from wordkin.entities.nearest import Vectors, unit_rows
from wordkin.entities.recommended.design import DEFAULT, WITH_ENCODER, Design
from wordkin.entities.recommended.evidence import Evidence, gather_evidence
from wordkin.entities.recommended.merging import merge_close
from wordkin.entities.recommended.mixture import reassign
from wordkin.entities.recommended.spellings import join_variants


class Clustering(NamedTuple):
    labels: Indices  # of each name
    vectors: Vectors  # of each name; their cosines say which are near


def recommend(
    corpus: Corpus, encoded: NDArray[np.floating] | None = None, seed: int = 0, design: Design | None = None
) -> Clustering:
    """Cluster the corpus's names. `encoded` has the encoder's vectors of each mention, if there is an encoder."""
    design = design or (DEFAULT if encoded is None else WITH_ENCODER)
    entities = join_variants(corpus.names) if design.joins_variants else np.arange(len(corpus.names))
    with threadpool_limits(1):  # sums in another order could move a name
        evidence = gather_evidence(corpus, entities, {*design.weights, *design.merging_weights}, encoded)
        vectors = _embed(evidence, design)
        count = min(design.starting_clusters, len(np.unique(vectors, axis=0)))
        labels = KMeans(count, n_init=1, random_state=seed).fit_predict(vectors)
        labels = reassign(labels, evidence, design, design.settling_rounds)
        labels = merge_close(
            labels, _points(evidence, design), np.minimum(evidence.mentions, 4) ** 0.5, design.merging_distance
        )
        labels = reassign(labels, evidence, design, design.rounds)
    return Clustering(labels[entities], vectors[entities])


def _weighted(counts: sparse.csr_array) -> sparse.csr_array:
    rarity = np.log(counts.shape[0] / np.bincount(counts.indices, minlength=counts.shape[1]))
    return counts @ sparse.diags_array(np.sqrt(rarity))


def _embed(evidence: Evidence, design: Design) -> Vectors:
    size = len(evidence.mentions)
    if "encoded name" in evidence.vectors:
        vectors = evidence.vectors["encoded name"][:, :64]
    else:
        blocks = [
            design.weights[kind] * normalize(_weighted(counts))
            for kind, counts in evidence.counts.items()
            if counts.nnz
        ]
        left, values, _ = randomized_svd(sparse.hstack([*blocks, np.ones((size, 1))]).tocsr(), 32, random_state=0)
        vectors = left * values
        vectors = vectors - vectors.mean(axis=0)
    links = sum(evidence.links.values(), sparse.csr_array((size, size)))
    smoothed = vectors
    for _ in range(2):
        smoothed = (vectors + links @ smoothed) / (1 + links.sum(axis=1)[:, None])
    return unit_rows(smoothed)


def _points(evidence: Evidence, design: Design) -> sparse.csr_array:
    blocks = []
    for kind, weight in design.merging_weights.items():
        if kind in evidence.vectors:
            block = sparse.csr_array(evidence.vectors[kind])
        else:
            counts = evidence.counts[kind]
            block = sparse.diags_array(1 / np.maximum(counts.sum(axis=1), 1)) @ _weighted(counts)
        blocks.append(block * np.sqrt(weight * block.shape[0] / max((block**2).sum(), 1e-9)))
    return sparse.hstack(blocks, format="csr") / np.sqrt(sum(design.merging_weights.values()))
