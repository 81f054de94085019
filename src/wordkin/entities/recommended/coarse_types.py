"""Soft coarse types: guessed by linear classifiers that were fitted on other corpora, then adapted to this one.

The types are no output. They are one more view, which tells that a surname and a full name are of one kind.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.recommended.mixture import Shares, Terms, mixture_terms, posterior, weighted_sum

# Each type, and the tags that may stand for it in the usual taggers' schemes.
TYPES = {
    "person": ("PER", "PERSON", "PERSNAME", "PRS", "PS"),
    "place": ("LOC", "LOCATION", "GPE", "GPE_LOC", "GPE_ORG", "FAC", "PLACENAME", "GEOGNAME", "LC"),
    "organisation": ("ORG", "ORGANIZATION", "ORGNAME", "OG"),
    "event": ("MISC", "EVENT", "EVT", "EVN"),
    "work": ("MISC", "WORK_OF_ART", "PRODUCT", "PROD", "LAW", "WRK"),
    "other": ("MISC", "NORP", "LANGUAGE", "DRV"),
}

Priors = Mapping[str, Shares]  # by classifier


def first_guess(priors: Priors, tagged: NDArray[np.float32] | float = 0) -> Shares:
    """Half of what a classifier says of the whole corpus is put down to its being from another domain."""
    logits = np.mean([np.log(prior) for prior in priors.values()], axis=0)
    return posterior(logits - logits.mean(axis=0) / 2 + tagged)


def type_terms(evidence: Evidence, priors: Priors, types: Shares) -> Terms:
    yield from mixture_terms(evidence, types)
    for classifier, prior in priors.items():
        yield classifier, (logits := np.log(prior))
        yield f"{classifier}'s mean", np.broadcast_to(logits.mean(axis=0), logits.shape)


def adapt_types(
    evidence: Evidence, priors: Priors, rounds: Sequence[Mapping[str, float]], tagged: NDArray[np.float32] | float = 0
) -> Shares:
    """Self-training: an entity takes after those that share its contexts and its words in this corpus."""
    types = first_guess(priors, tagged)
    for weights in rounds:
        types = posterior(weighted_sum(type_terms(evidence, priors, types), weights) + tagged)
    return types
