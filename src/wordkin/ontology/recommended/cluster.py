"""Group senses into concepts, by greedy correlation clustering in which a word may be in several clusters.

Joining two groups gains Σ (score × fit × fit − LEAST_SCORE) over the pairs of words that it makes synonyms. The score
is the probability that the two words are synonyms, and each fit says whether it is in these senses.
"""

from collections import defaultdict
from itertools import combinations
from math import inf

import polars as pl

from wordkin.ontology.incidence import filled_cells
from wordkin.ontology.model import Senses, Wordnet
from wordkin.ontology.recommended.align import Alignments
from wordkin.ontology.recommended.concepts import make_concepts
from wordkin.ontology.recommended.groups import Group, Groups
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import Synonyms
from wordkin.ontology.recommended.synonyms.sense_features import stated_synonyms

# benchmarks/concepts.py shows what each of these is worth.
LEAST_SCORE = 0.12
LEAST_INFERRED = 0.35  # the mean score of the pairs that a join makes and that no source lists
LEAST_INFERRED_VERBS = 0.25  # lower, since a verb's synonyms are shared out among its aspects
NEW_SENSE = 0.1  # the cost of an induced sense of a word that has stated ones
FIT_POWER = 0.35  # softens the fits, whose product would leave too few pairs above LEAST_SCORE
LEAST_FIT = 0.6  # softened; a sense that fits a synonym less is not tried for it, and an induced one never fits less

Option = tuple[Group, float]  # a sense of a word, and its cost


def cluster(evidence: Evidence, alignments: Alignments, synonyms: Synonyms, infer: bool = True) -> Wordnet:
    """With `infer` false, any two words of a concept are listed together by some source."""
    clustering = _Clustering(evidence, synonyms, infer)
    clustering.join_synsets(evidence.inventory.senses)
    senses, synonyms_of_senses, _ = filled_cells(stated_synonyms(evidence))
    stated = list(zip(senses.tolist(), synonyms_of_senses.tolist(), strict=True))
    clustering.add_stated_synonyms(stated)
    for alignment in alignments:
        clustering.join_senses(alignment.first, alignment.second)
    clustering.resolve_stated_synonyms(stated)
    clustering.join_likely_pairs()
    clustering.join_lone_words()
    if infer:
        clustering.join_duplicates()
    return make_concepts(clustering.groups.members(), evidence, synonyms.pairs)


class _Clustering:
    def __init__(self, evidence: Evidence, synonyms: Synonyms, infer: bool) -> None:
        self.groups, self.infer = Groups(evidence.inventory, evidence.lexemes), infer
        self.owners: list[int] = evidence.owners.tolist()
        self.defined = set(self.owners)
        self.least_inferred = [
            LEAST_INFERRED_VERBS if pos == "v" else LEAST_INFERRED for pos in evidence.lexemes["pos"]
        ]
        self.pairs = _relative(synonyms.pairs).sort("score", descending=True, maintain_order=True).rows()
        self.scores: list[dict[int, tuple[float, bool]]] = [{} for _ in range(len(evidence.lexemes))]
        for first, second, score, listed in self.pairs:
            self.scores[first][second] = self.scores[second][first] = score, listed
        self.fits: list[dict[int, float]] = [{} for _ in self.owners]
        self.induced_fits: list[dict[int, float]] = [{} for _ in self.scores]
        for lexeme, sense, synonym, fit in synonyms.fits.with_columns(pl.col("fit") ** FIT_POWER).iter_rows():
            if sense is None:
                self.induced_fits[lexeme][synonym] = max(fit, LEAST_FIT)
            else:
                self.fits[sense][synonym] = fit

    def join_synsets(self, senses: Senses) -> None:
        of_sense = self.groups.of_sense
        for first, *others in senses.frame.group_by("synset", maintain_order=True).agg("number")["number"].to_list():
            for other in others:
                if of_sense[first].agrees_with(of_sense[other]):
                    self.groups.join(of_sense[first], of_sense[other])

    def add_stated_synonyms(self, stated: list[tuple[int, int]]) -> None:
        """A synonym that a source lists for this very sense is kept, however unlikely it seems."""
        for sense, synonym in stated:
            group, induced = self.groups.of_sense[sense], self.groups.induced(synonym)
            is_own_entry = sum(map(len, group.members.values())) == 1
            listed = self.infer or is_own_entry or self.gain(group, induced) > -inf
            if synonym not in group.members and listed and group.may_join(induced):
                self.groups.join(group, induced)

    def join_senses(self, first: int, second: int) -> None:
        one, other = self.groups.of_sense[first], self.groups.of_sense[second]
        if one.may_join(other) and (self.infer or self.gain(one, other) > -inf):
            self.groups.join(one, other)

    def resolve_stated_synonyms(self, stated: list[tuple[int, int]]) -> None:
        """Each to its sense that lists the word in turn, if there is just one, or else to a sense that fits."""
        listing = defaultdict(list)
        for sense, synonym in stated:
            listing[self.owners[sense], synonym].append(sense)
        for sense, synonym in stated:
            there, back = listing[self.owners[sense], synonym], listing[synonym, self.owners[sense]]
            if len(there) == len(back) == 1:
                self.join_senses(sense, back[0])
        for sense, synonym in stated:
            group = self.groups.of_sense[sense]
            if group.members.get(synonym) == []:
                self.join_best([(group, 0)], self.options(synonym, self.owners[sense]), 0)

    def join_likely_pairs(self) -> None:
        for first, second, score, listed in self.pairs:
            if (
                score > (LEAST_SCORE if listed else self.least_inferred[first])
                and second not in self.groups.mates[first]
            ):
                self.join_best(self.options(first, second), self.options(second, first), 0)

    def join_lone_words(self) -> None:
        """A word that is listed with others keeps at least its likeliest synonym."""
        for first, second, _, listed in self.pairs:
            if listed and not (self.groups.mates[first] and self.groups.mates[second]):
                self.join_best(self.options(first, second), self.options(second, first), -inf)

    def join_duplicates(self) -> None:
        """Two concepts that share most of their words are one, if their other words are at all likely synonyms."""
        for lexeme in range(len(self.scores)):
            for one, other in combinations(self.groups.of_lexeme[lexeme], 2):
                shared = len(one.words & other.words)
                overlap = 2 * shared > min(len(one.words), len(other.words)) and shared > 1
                current = overlap and {one, other} <= set(self.groups.of_lexeme[lexeme])
                if current and self.gain(one, other, least_inferred=LEAST_SCORE) > 0 and one.may_join(other):
                    self.groups.join(one, other)

    def options(self, lexeme: int, synonym: int) -> list[Option]:
        groups = self.groups.of_lexeme[lexeme]
        fitting = [(group, 0.0) for group in groups if self.fit(lexeme, group.members[lexeme], synonym) >= LEAST_FIT]
        return [*fitting, (self.groups.induced(lexeme), self.cost(lexeme))]

    def join_best(self, ones: list[Option], others: list[Option], least_gain: float) -> bool:
        joins = [(self.gain(one, other) - cost - more, one, other) for one, cost in ones for other, more in others]
        for gain, one, other in sorted(joins, key=lambda join: -join[0]):
            if gain > least_gain and one.may_join(other):
                self.groups.join(one, other)
                return True
        return False

    def gain(self, one: Group, other: Group, least_inferred: float | None = None) -> float:
        """−∞ if the join would infer unlikely pairs."""
        total = inferred = 0.0
        for first, first_senses in one.members.items():
            if first in other.members:
                total += 0 if first_senses and other.members[first] else self.cost(first)  # an induced sense is saved
                continue
            scores, mates = self.scores[first], self.groups.mates[first]
            for second, second_senses in other.members.items():
                if second in one.members:
                    continue
                score, listed = scores.get(second, (0.0, False))
                if not listed and second not in mates:
                    inferred += score - (least_inferred or self.least_inferred[first]) if self.infer else -inf
                if score:
                    score *= self.fit(first, first_senses, second) * self.fit(second, second_senses, first)
                # A pair that another concept has already gains nothing.
                total += min(score - LEAST_SCORE, 0) if second in mates else score - LEAST_SCORE
        return total if inferred >= 0 else -inf

    def fit(self, lexeme: int, senses: list[int], synonym: int) -> float:
        if not senses:
            return self.induced_fits[lexeme].get(synonym, 1.0)
        return max([self.fits[sense].get(synonym, 1.0) for sense in senses])

    def cost(self, lexeme: int) -> float:
        """Any further sense costs a little, so that a tie goes to the sense that there is."""
        return NEW_SENSE if lexeme in self.defined else NEW_SENSE / 4 * bool(self.groups.of_lexeme[lexeme])


def _relative(pairs: pl.DataFrame) -> pl.DataFrame:
    """A listed pair of two words that have no synonym as likely as 1/2 counts more, so that they form concepts too."""
    ends = pl.concat([pairs.select("score", lexeme=end) for end in ("first", "second")])
    best = ends.group_by("lexeme").agg(pl.col("score").max())
    first, second = (
        2 * pl.col(end).replace_strict(best["lexeme"], best["score"], default=1) for end in ("first", "second")
    )
    scale = pl.when("listed").then((first * second).sqrt().clip(1e-6, 1)).otherwise(1)
    return pairs.with_columns(pl.col("score") / scale)
