"""The recommended method's constants: one setting a tier, for every corpus."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Design:
    weights: Mapping[str, float]  # of each kind of evidence, in choosing a name's cluster
    merging_weights: Mapping[str, float]  # of each kind of evidence, in the distance between clusters
    merging_distance: float  # clusters that are closer than this are merged
    background: float  # how much of the corpus's distribution is mixed into a cluster's
    starting_clusters: int
    settling_rounds: int  # of reassignment before merging
    rounds: int  # of reassignment after it
    joins_variants: bool = True


DEFAULT = Design(
    weights={
        "word before": 1.2,
        "word after": 0.35,
        "second word before": 0.4,
        "words nearby": 0.45,
        "words": 1.2,
        "first word": 0.35,
        "last word": 0.6,
        "ending": 0.4,
        "case": 0.65,
        "shape": 0.9,
        "lists": 7,
        "spelling": 2.4,
    },
    merging_weights={"word before": 1, "word after": 0.6, "words": 0.3, "case": 0.2},
    merging_distance=0.04,
    background=0.07,
    starting_clusters=30,
    settling_rounds=16,
    rounds=16,
)
WITH_ENCODER = Design(
    weights={
        "word before": 0.9,
        "word after": 0.2,
        "words": 0.5,
        "case": 0.4,
        "lists": 6.5,
        "spelling": 3,
        "encoded name": 50,
        "encoded mask": 3,
    },
    merging_weights={"encoded name": 1, "encoded mask": 1.5, "word before": 0.25},
    merging_distance=0.15,
    background=0.15,
    starting_clusters=64,
    settling_rounds=0,
    rounds=8,
)
