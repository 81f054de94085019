"""Fits the weights step by step, each on the output of the steps before."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.preprocessing import normalize

from wordkin.entities.groups import membership
from wordkin.entities.recommended.affinity import pair_terms
from wordkin.entities.recommended.coarse_types import Priors, adapt_types, type_terms
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.recommended.leaves import embed, fine_clusters
from wordkin.entities.recommended.mixture import Terms, mixture_terms
from wordkin.entities.recommended.transfer import ANY_ENCODER, KNOWN_ENCODER, TEXT, transferred
from wordkin.entities.recommended.weights import Tier, Weights, name_hashes
from wordkin.entities.training.classifiers import corpus_weights, fit_transfer
from wordkin.entities.training.corpora import WHOLE, Labelled
from wordkin.entities.training.regressions import Choices, conditional_logit

_ADAPTATION_ROUNDS = 2
_MOST_CASES = 600  # entities of one corpus that a regression sees
_PENALTY = 1e-3
_WHOLE_WEIGHT = 3  # of a corpus, beside 1 for each of its parts


def fit_weights(
    corpora: Sequence[Labelled], left_out: str | None, tiers: Collection[str] = (TEXT, ANY_ENCODER, KNOWN_ENCODER)
) -> Weights:
    """The weights that have seen nothing of the family `left_out`."""
    training = [labelled for labelled in corpora if labelled.family != left_out]
    return Weights(
        list(dict.fromkeys(labelled.name for labelled in training)),
        fit_transfer(_wholes(training)),
        {tier: fit_tier(training, tier) for tier in tiers},
        name_hashes(name for labelled in corpora if labelled.family == left_out for name in labelled.corpus.names),
    )


class _Case(NamedTuple):
    labelled: Labelled
    evidence: Evidence
    priors: Priors
    weight: float


def fit_tier(corpora: Sequence[Labelled], tier: str) -> Tier:
    cases = list(_cases(corpora, tier))
    rounds: list[dict[str, float]] = []
    for _ in range(_ADAPTATION_ROUNDS):
        rounds.append(conditional_logit((_choices_of_type(case, rounds) for case in cases), _PENALTY))
    cases = [
        case._replace(evidence=case.evidence.with_types(adapt_types(case.evidence, case.priors, rounds)))
        for case in cases
    ]
    mixture = conditional_logit(map(_choices_of_class, cases), _PENALTY)
    return Tier(rounds, mixture, conditional_logit((_choices_of_pairs(case, mixture) for case in cases), _PENALTY))


def _cases(corpora: Sequence[Labelled], tier: str) -> Iterator[_Case]:
    """A user's text may be far from the training corpora or near them, so each corpus is seen both ways.

    Far, its types are guessed by classifiers that never saw its family; near, by ones that saw its other names.
    """
    halves = [fit_transfer(_wholes(corpora), without_half) for without_half in (0, 1)]
    for labelled, weight in zip(corpora, corpus_weights(corpora), strict=True):
        weight *= _WHOLE_WEIGHT if labelled.kind == WHOLE else 1
        far = fit_transfer(_wholes(corpora, labelled.family))
        yield _Case(labelled, *transferred(labelled.observed, far, tier), weight)
        (evidence, first), (_, second) = (transferred(labelled.observed, half, tier) for half in halves)
        priors = {name: np.where(labelled.halves[:, None] == 0, first[name], second[name]) for name in first}
        yield _Case(labelled, evidence, priors, weight)


def _wholes(corpora: Sequence[Labelled], without: str | None = None) -> tuple[Labelled, ...]:
    return tuple(labelled for labelled in corpora if labelled.kind == WHOLE and labelled.family != without)


def _choices_of_type(case: _Case, rounds: Sequence[Mapping[str, float]]) -> Choices:
    types = adapt_types(case.evidence, case.priors, rounds)
    return _choices(type_terms(case.evidence, case.priors, types), case.labelled.types, case.weight)


def _choices_of_class(case: _Case) -> Choices:
    """Each entity's choice of a class, when all the other entities are in their true ones."""
    classes = case.labelled.classes
    return _choices(mixture_terms(case.evidence, normalize(classes, "l1")), classes, case.weight)


def _choices_of_pairs(case: _Case, mixture: Mapping[str, float]) -> Choices:
    """For each two clusters, the choice between one class and two, as often as their pairs of names are so."""
    clusters = fine_clusters(embed(case.evidence, mixture), case.evidence, mixture, seed=0)
    counts = membership(clusters) @ case.labelled.classes
    pairs = np.triu_indices(len(counts), 1)
    same, every = (counts @ counts.T)[pairs], np.outer(counts.sum(axis=1), counts.sum(axis=1))[pairs]
    terms = {name: np.outer(values[pairs], [1, 0]) for name, values in pair_terms(case.evidence, clusters, mixture)}
    return Choices(terms, case.weight * np.column_stack([same, every - same]) / every.sum())


def _choices(terms: Terms, right: NDArray[np.float32], weight: float) -> Choices:
    rows = slice(None, None, len(right) // _MOST_CASES + 1)
    return Choices({name: values[rows] for name, values in terms}, weight * right[rows] / right[rows].sum())
