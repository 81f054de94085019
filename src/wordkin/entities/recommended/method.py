"""The recommended method: gather evidence, guess coarse types, cluster finely, and join the clusters into a tree."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from wordkin.entities.model import NAME_COLUMNS, NODE_COLUMNS, ClassTree
from wordkin.entities.recommended.affinity import affinities
from wordkin.entities.recommended.agglomeration import average_linkage
from wordkin.entities.recommended.coarse_types import adapt_types
from wordkin.entities.recommended.consensus import consensus
from wordkin.entities.recommended.evidence import observe
from wordkin.entities.recommended.labels import node_labels
from wordkin.entities.recommended.leaves import embed, fine_clusters, with_profiles
from wordkin.entities.recommended.tags import tagger_log_odds
from wordkin.entities.recommended.transfer import tier_of, transferred
from wordkin.entities.recommended.weights import Weights, weights_for
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import Entities
from wordkin.progress import progress

_STARTS = 6


def fit_classes(
    corpus: Corpus,
    entities: Entities,
    encoded: NDArray[np.floating] | None = None,
    seed: int = 0,
    weights: Weights | None = None,
) -> ClassTree:
    """The tree of the corpus's names. `encoded` has an encoder's vectors of each name, if there is an encoder."""
    weights = weights or weights_for(corpus.names)
    with threadpool_limits(1):  # sums in another order could move a name
        observed = observe(corpus, entities, encoded)
        tier = weights.tiers[kind := tier_of(observed, weights.transfer)]
        evidence, priors = transferred(observed, weights.transfer, kind)
        tagged = tagger_log_odds(corpus, entities.of_name[corpus.owners])
        evidence = evidence.with_types(adapt_types(evidence, priors, tier.types, tagged))

        points, starts = embed(evidence, tier.mixture), []
        for start in progress(np.random.SeedSequence(seed).generate_state(_STARTS).tolist(), "Starts"):
            clusters = fine_clusters(points, evidence, tier.mixture, start)
            starts.append((clusters, affinities(evidence, clusters, tier)))
        leaves, between = consensus(starts, seed)
        vectors = with_profiles(points, leaves, evidence, tier.mixture)

        hierarchy = average_linkage(between, np.bincount(leaves))
        members = hierarchy.members()
        labels = node_labels(corpus, entities, vectors, (under[leaves] for under in members))

    of_name = entities.of_name
    names = [corpus.names, pl.Series(entities.canonical).gather(of_name), hierarchy.leaves[leaves[of_name]]]
    nodes = [
        range(len(labels)),
        hierarchy.parents,
        labels,
        members @ np.bincount(leaves[of_name]),
        hierarchy.affinities,
    ]
    return ClassTree(
        pl.DataFrame(dict(zip(NAME_COLUMNS, names, strict=True)), NAME_COLUMNS),
        pl.DataFrame(dict(zip(NODE_COLUMNS, nodes, strict=True)), NODE_COLUMNS).with_columns(
            pl.col("affinity").round(3)
        ),
        vectors[of_name],
    )
