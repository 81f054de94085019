"""Group senses into concepts."""

from collections import defaultdict
from dataclasses import dataclass
from math import inf

import polars as pl

from wordkin.ontology.model import Inventory, Wordnet
from wordkin.ontology.recommended.align import Alignments
from wordkin.ontology.recommended.concepts import make_concepts
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import Synonyms

LISTED, INFERRED, NEW_SENSE, INDUCED_FIT, POWER, GHOST, PASSES, LEFT = 0.15, 0.25, 0.1, 0.7, 0.5, 0.2, 1, 1


@dataclass(eq=False, slots=True)
class Group:
    """A concept in the making."""

    members: dict[int, list[int]]  # by lexeme, its stated senses here; none if the sense is induced
    pos: str | None
    words: dict[str, int]  # the lexeme that each word is here
    above: set[str]  # the words that are stated to be its hypernyms
    ids: dict[str, object]  # what may have but one value in a concept


class Clustering:
    def __init__(self, inventory: Inventory, lexemes: pl.DataFrame, synonyms: Synonyms, infer: bool) -> None:
        self.words, self.pos = lexemes["word"].to_list(), lexemes["pos"].to_list()
        self.inferred = INFERRED if infer else inf
        self.pairs: list[dict[int, tuple[float, float]]] = [{} for _ in self.words]
        for first, second, score, listed in synonyms.pairs.iter_rows():
            self.pairs[first][second] = self.pairs[second][first] = score, LISTED if listed else self.inferred
        self.fits = defaultdict(dict)
        for sense, synonym, fit in synonyms.fits.iter_rows():
            self.fits[sense][synonym] = fit**POWER
        senses = inventory.senses.frame
        self.is_defined = set(senses["lexeme"])
        self.groups: list[list[Group]] = [[] for _ in self.words]
        self.mates: list[set[int]] = [set() for _ in self.words]
        self.group_of: list[Group] = []
        self.above = defaultdict(set)
        synset_words = dict(senses.group_by("synset").agg("word").iter_rows())
        synset = senses["synset"].to_list()
        for link in inventory.links:
            upper = [link.hypernym] if link.hypernym_sense is None else synset_words[synset[link.hypernym_sense]]
            self.above[link.hyponym if link.hyponym_sense is None else link.hyponym_sense].update(upper)
        for number, lexeme, source, ili, source_id in senses.select(
            "number", "lexeme", "source", "ili", "source_id"
        ).iter_rows():
            group = self.new(lexeme)
            group.members[lexeme].append(number)
            group.above |= self.above.get(number, set())
            group.ids = {
                key: value
                for key, value in {(source, lexeme): number, "ili": ili, source: source_id}.items()
                if value is not None
            }
            self.groups[lexeme].append(group)
            self.group_of.append(group)

    def new(self, lexeme: int) -> Group:
        word = self.words[lexeme]
        return Group({lexeme: []}, self.pos[lexeme], {word: lexeme}, set(self.above.get(word, ())), {})

    def may_join(self, one: Group, other: Group, stated: bool = False) -> bool:
        return (
            one is not other
            and (one.pos == other.pos or not one.pos or not other.pos)
            and all(one.words.get(word, lexeme) == lexeme for word, lexeme in other.words.items())
            and all(one.ids.get(key, value) == value for key, value in other.ids.items())
            and (
                stated
                or (
                    (one.above - one.words.keys()).isdisjoint(other.words)
                    and (other.above - other.words.keys()).isdisjoint(one.words)
                )
            )
        )

    def join(self, one: Group, other: Group) -> None:
        for lexeme in one.members:
            self.mates[lexeme].update(other.members)
            if one not in self.groups[lexeme]:
                self.groups[lexeme].append(one)
        for lexeme, senses in other.members.items():
            self.mates[lexeme].update(one.members)
            groups = self.groups[lexeme]
            if other in groups:
                groups.remove(other)
            if one not in groups:
                groups.append(one)
            for sense in senses:
                self.group_of[sense] = one
        for lexeme, senses in other.members.items():
            one.members.setdefault(lexeme, []).extend(senses)
        one.pos = one.pos or other.pos
        one.words |= other.words
        one.above |= other.above
        one.ids |= other.ids

    def fit(self, lexeme: int, senses: list[int], synonym: int) -> float:
        if not senses:
            return INDUCED_FIT if lexeme in self.is_defined else 1.0
        return max(self.fits[sense].get(synonym, 1.0) for sense in senses)

    def gain(self, one: Group, other: Group) -> float:
        total = 0.0
        for first, first_senses in one.members.items():
            if first in other.members:
                total += 0 if first_senses and other.members[first] else self.cost(first)
                continue
            pairs, mates = self.pairs[first], self.mates[first]
            for second, second_senses in other.members.items():
                if second in one.members:
                    continue
                if second not in pairs:
                    total -= self.inferred
                    continue
                score, least = pairs[second]
                worth = score * self.fit(first, first_senses, second) * self.fit(second, second_senses, first) - least
                total += min(worth, 0) if second in mates else worth
        return total

    def cost(self, lexeme: int) -> float:
        return GHOST if lexeme in self.is_defined else NEW_SENSE

    def options(self, lexeme: int) -> list[tuple[Group, float]]:
        groups = self.groups[lexeme]
        return [*((group, 0.0) for group in groups), (self.new(lexeme), self.cost(lexeme) if groups else 0.0)]

    def connect(self, first: int, second: int, least: float) -> bool:
        seconds = self.options(second)
        moves = [
            (self.gain(one, other) - cost - other_cost, one, other)
            for one, cost in self.options(first)
            for other, other_cost in seconds
        ]
        for gain, one, other in sorted(moves, key=lambda move: -move[0]):
            if gain <= least:
                break
            if self.may_join(one, other):
                self.join(one, other)
                return True
        return False


def cluster(evidence: Evidence, alignments: Alignments, synonyms: Synonyms, infer: bool = True) -> Wordnet:
    groups = group(evidence.inventory, evidence.lexemes, alignments, synonyms, infer)
    return make_concepts(member_table(groups), evidence, synonyms.pairs)


def member_table(groups: list[Group]) -> pl.DataFrame:
    """Concepts are numbered in the order of their first stated senses."""
    groups = sorted(groups, key=lambda group: min(min(senses, default=inf) for senses in group.members.values()))
    rows = [
        (concept, lexeme, sense)
        for concept, group in enumerate(groups)
        for lexeme, senses in group.members.items()
        for sense in senses or [None]
    ]
    return pl.DataFrame(rows, dict.fromkeys(("concept", "lexeme", "number"), int), orient="row")


def group(
    inventory: Inventory, lexemes: pl.DataFrame, alignments: Alignments, synonyms: Synonyms, infer: bool = True
) -> list[Group]:
    c = Clustering(inventory, lexemes, synonyms, infer)
    for (senses,) in (
        inventory.senses.frame.group_by("synset", maintain_order=True).agg("number").select("number").iter_rows()
    ):
        for sense in senses[1:]:
            if c.may_join(c.group_of[senses[0]], c.group_of[sense], stated=True):
                c.join(c.group_of[senses[0]], c.group_of[sense])
    for first, second, _ in alignments.frame.iter_rows():
        if c.may_join(c.group_of[first], c.group_of[second]):
            c.join(c.group_of[first], c.group_of[second])
    ordered = synonyms.pairs.sort("score", descending=True, maintain_order=True)
    for _ in range(PASSES):
        for first, second, score, listed in ordered.iter_rows():
            if score > (LISTED if listed else c.inferred) and second not in c.mates[first]:
                c.connect(first, second, 0)
    for first, second, *_ in ordered.filter("listed").iter_rows():
        if LEFT and not (c.mates[first] and c.mates[second]):
            c.connect(first, second, -inf)
    return list(dict.fromkeys(group for lexeme, groups in enumerate(c.groups) for group in groups or [c.new(lexeme)]))
