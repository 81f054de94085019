"""The recommended method's constants: one setting a tier, for every corpus. Weights go by kind of evidence."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pass:
    """One run of the mixture model."""

    rounds: int
    size_weight: float  # of the log of a cluster's size, which draws entities to large clusters
    link_weight: float = 1  # scales the weights of all links
    temperature: float = 1  # divides the first round's log-probabilities, and falls to 1; lets the doubtful move


@dataclass(frozen=True)
class Design:
    starting_weights: Mapping[str, float]  # in the vectors that k-means cuts
    dimensions: int  # of those vectors
    neighbours: int  # over which each of them is averaged
    starting_clusters: int
    fitting_weights: Mapping[str, float]  # in the mixture model
    background: float  # how much of the corpus's distribution is mixed into a cluster's
    before_merging: Pass
    merging_weights: Mapping[str, float]  # in the distance between clusters
    merging_distance: float  # clusters that are closer are merged
    after_merging: Pass
    agreement: float  # the share of the starts that must put two groups together
    starts: int = 16
    shrinkage: float = 6  # draws a cluster's mean vector to the corpus's, as this many entities would
    phrase_overlap: float = 0.22  # clusters whose phrases overlap more are merged at the end
    joins_variants: bool = True

    @property
    def kinds(self) -> set[str]:
        return {*self.starting_weights, *self.fitting_weights, *self.merging_weights, "phrases"}


DEFAULT = Design(
    starting_weights={
        "word before": 1,
        "word after": 0.4,
        "second word before": 0.3,
        "words nearby": 0.7,
        "words": 1,
        "ending": 0.4,
        "case": 0.5,
        "shape": 0.3,
    },
    dimensions=16,
    neighbours=0,
    starting_clusters=40,
    fitting_weights={
        "word before": 1,
        "word after": 0.16,
        "second word before": 0.3,
        "two words before": 0.2,
        "words nearby": 0.35,
        "words": 1.5,
        "first word": 0.4,
        "last word": 0.4,
        "ending": 0.55,
        "case": 0.45,
        "shape": 1.1,
        "common words": 1.3,
        "frequency": 0.55,
        "lists": 7,
        "spelling": 2.5,
    },
    background=0.06,
    before_merging=Pass(rounds=6, size_weight=1.7, link_weight=0.7),
    merging_weights={"word before": 1, "word after": 1.1, "words nearby": 0.2, "words": 0.25, "case": 0.23},
    merging_distance=0.07,
    after_merging=Pass(rounds=6, size_weight=0.5),
    agreement=0.45,
)
WITH_ENCODER = Design(
    starting_weights={"encoded name": 1},
    dimensions=36,
    neighbours=8,
    starting_clusters=80,
    fitting_weights={
        "encoded name": 35,
        "encoded word before": 1.8,
        "word before": 1,
        "word after": 0.45,
        "words nearby": 0.35,
        "words": 0.3,
        "lists": 3.7,
        "spelling": 2.3,
    },
    background=0.2,
    before_merging=Pass(rounds=0, size_weight=1),
    merging_weights={
        "encoded name": 1,
        "encoded word before": 0.9,
        "word before": 0.18,
        "word after": 0.27,
        "words nearby": 0.27,
        "words": 0.3,
    },
    merging_distance=0.16,
    after_merging=Pass(rounds=8, size_weight=1.4, temperature=2.2),
    agreement=0.4,
)
