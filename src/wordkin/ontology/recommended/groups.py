"""Concepts in the making, and which of them may be joined."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf

import polars as pl

from wordkin.ontology.model import Inventory


@dataclass(eq=False, slots=True)
class Group:
    members: dict[int, list[int]]  # each lexeme's stated senses in it; none if its sense is induced
    words: set[str]
    hypernyms: set[str]  # the words that its senses are stated to be kinds of
    facts: dict[Hashable, Hashable]  # what has only one value in a concept, such as its part of speech

    def agrees_with(self, other: "Group") -> bool:
        return self is not other and all(self.facts.get(key, value) == value for key, value in other.facts.items())

    def is_kind_of(self, other: "Group") -> bool:
        return not (self.hypernyms - self.words).isdisjoint(other.words)

    def may_join(self, other: "Group") -> bool:
        return self.agrees_with(other) and not self.is_kind_of(other) and not other.is_kind_of(self)


class Groups:
    """Each stated sense starts in a group of its own. A lexeme with no stated sense starts in none."""

    def __init__(self, inventory: Inventory, lexemes: pl.DataFrame) -> None:
        self._lexemes = lexemes.select("word", "capital", "pos").rows()
        self._hypernyms = _stated_hypernyms(inventory)
        self.of_sense: list[Group] = []
        self.of_lexeme: list[list[Group]] = [[] for _ in self._lexemes]
        self.mates: list[set[int]] = [set() for _ in self._lexemes]  # the lexemes that share a group with each
        senses = inventory.senses.frame.select("number", "lexeme", "word", "source", "ili", "source_id")
        for number, lexeme, word, source, ili, source_id in senses.iter_rows():
            group = self.induced(lexeme)
            group.members[lexeme].append(number)
            group.hypernyms.update(self._hypernyms.get(number, ()))
            facts = {("sense", source, word): number, ("synset", source): source_id, "ili": ili}
            group.facts |= {key: value for key, value in facts.items() if value is not None}
            self.of_sense.append(group)
            self.of_lexeme[lexeme].append(group)

    def induced(self, lexeme: int) -> Group:
        """A new sense of the lexeme, which counts only once it is joined."""
        word, capital, pos = self._lexemes[lexeme]
        facts: dict[Hashable, Hashable] = {("capital", word): capital}
        if pos:
            facts["pos"] = pos
        return Group({lexeme: []}, {word}, set(self._hypernyms.get(word, ())), facts)

    def join(self, one: Group, other: Group) -> None:
        for lexeme in one.members:
            self.mates[lexeme].update(other.members.keys() - {lexeme})
        for lexeme in other.members:
            self.mates[lexeme].update(one.members.keys() - {lexeme})
        for lexeme, senses in other.members.items():
            one.members.setdefault(lexeme, []).extend(senses)
            for sense in senses:
                self.of_sense[sense] = one
        for lexeme in one.members:
            self.of_lexeme[lexeme] = [group for group in self.of_lexeme[lexeme] if group not in (one, other)] + [one]
        one.words |= other.words
        one.hypernyms |= other.hypernyms
        one.facts |= other.facts

    def members(self) -> pl.DataFrame:
        """`concept, lexeme, number`, where an induced sense has no number. Concepts are in the senses' order."""
        found = (group for lexeme, own in enumerate(self.of_lexeme) for group in own or [self.induced(lexeme)])
        groups = sorted(
            dict.fromkeys(found), key=lambda group: min(min(s, default=inf) for s in group.members.values())
        )
        rows = [
            (concept, lexeme, sense)
            for concept, group in enumerate(groups)
            for lexeme, senses in group.members.items()
            for sense in (senses if senses else (None,))
        ]
        return pl.DataFrame(rows, dict.fromkeys(("concept", "lexeme", "number"), int), orient="row")


def _stated_hypernyms(inventory: Inventory) -> dict[int | str, set[str]]:
    """By the hyponym's sense or, where the source names none, by its word."""
    senses = inventory.senses.frame
    hypernyms: dict[int | str, set[str]] = defaultdict(set)
    synset_words = senses.select(pl.col("word").over("synset", mapping_strategy="join")).to_series().to_list()
    for link in inventory.links:
        words = [link.hypernym] if link.hypernym_sense is None else synset_words[link.hypernym_sense]
        hypernyms[link.hyponym if link.hyponym_sense is None else link.hyponym_sense].update(words)
    return hypernyms
