"""The recommended method: join variants, gather evidence, cut finely, merge what is close, reassign, and vote."""

from typing import NamedTuple

import numpy as np
import polars as pl
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from wordkin.entities.recommended.consensus import consensus
from wordkin.entities.recommended.design import DEFAULT, WITH_ENCODER, Design
from wordkin.entities.recommended.embedding import embed, starting_points
from wordkin.entities.recommended.evidence import Evidence, gather_evidence
from wordkin.entities.recommended.merging import merge_close, merge_same_phrases
from wordkin.entities.recommended.mixture import reassign
from wordkin.entities.recommended.spellings import join_variants
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.vectors import Vectors, k_means
from wordkin.progress import progress


class Clustering(NamedTuple):
    labels: Indices  # of each name
    vectors: Vectors  # of each name; their cosines say which are near


def recommend(
    corpus: Corpus, encoded: NDArray[np.floating] | None = None, seed: int = 0, design: Design | None = None
) -> Clustering:
    """Cluster the corpus's names. `encoded` has the encoder's vectors of each name, if there is an encoder."""
    design = design or (DEFAULT if encoded is None else WITH_ENCODER)
    entities = join_variants(corpus.names) if design.joins_variants else np.arange(len(corpus.names))
    with threadpool_limits(1):  # sums in another order could move a name
        evidence = gather_evidence(corpus, entities, design.kinds, encoded)
        vectors = embed(evidence, design)
        points, seeds = starting_points(vectors, design), np.random.SeedSequence(seed).generate_state(design.starts)
        starts = [one_start(points, evidence, design, start) for start in progress(seeds.tolist(), "Starts")]
        labels = consensus(starts, design.agreement, seed)
    unknown = _without_evidence(corpus, entities, evidence)
    labels[unknown] = len(labels) + np.flatnonzero(unknown)
    return Clustering(labels[entities], vectors[entities])


def one_start(points: Vectors, evidence: Evidence, design: Design, seed: int) -> Indices:
    """The entities' clusters, from one random cut of their points."""
    labels = k_means(points, min(design.starting_clusters, len(points) // 4 + 2), seed)
    labels = reassign(labels, evidence, design, design.before_merging)
    labels = merge_close(labels, evidence, design)
    labels = reassign(labels, evidence, design, design.after_merging)
    return merge_same_phrases(labels, evidence, design)


def _without_evidence(corpus: Corpus, entities: Indices, evidence: Evidence) -> NDArray[np.bool_]:
    """Entities that share no sentence with a word, and have no link, get a cluster of their own and not a guess."""
    words = np.bincount(corpus.sentences, corpus.tokens.select(pl.col("text").str.contains(r"\w")).to_series())
    company = np.bincount(entities[corpus.owners], words[corpus.sentences[corpus.positions]] > 1)
    return np.asarray(company + sum(np.diff(links.indptr) for links in evidence.links.values()) == 0)
