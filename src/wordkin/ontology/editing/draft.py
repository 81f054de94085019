"""A wordnet while corrections change it. Only what they touch becomes objects; the rest stays in its tables."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import Any, TypeVar

import polars as pl

from wordkin.ontology.editing.identity import new_ids
from wordkin.ontology.model import Concept, Concepts, Links, Sense, Senses, Wordnet
from wordkin.ontology.table import Table

Row = TypeVar("Row")


class Draft:
    """Senses and concepts keep their numbers until `finish`. The wordnet's concepts have ids, all among `taken_ids`."""

    def __init__(self, wordnet: Wordnet, taken_ids: set[str]) -> None:
        self.learned, self._taken_ids = wordnet, taken_ids
        self.heirs: dict[int, int | None] = {}  # of each concept that lost all its senses: where the last one went
        self.homes: dict[int, int | None] = {}  # of each sense that has moved; None if it was dropped
        self._senses: dict[int, Sense] = {}
        self._concepts: dict[int, Concept] = {}
        self._new_senses: defaultdict[str, list[int]] = defaultdict(list)
        self._learned_sense, self._learned_concept = (
            cache(wordnet.senses.__getitem__),
            cache(wordnet.concepts.__getitem__),
        )
        self._sense_count, self._concept_count = len(wordnet.senses), len(wordnet.concepts)

    def sense(self, number: int) -> Sense:
        return self._senses.get(number) or self._learned_sense(number)

    def concept(self, number: int) -> Concept:
        return self._concepts.get(number) or self._learned_concept(number)

    def senses_in(self, concept: int) -> list[Sense]:
        return [self.sense(number) for number in self.concept(concept).senses]

    def home(self, sense: int) -> int | None:
        return self.homes[sense] if sense in self.homes else int(self.learned.concept_of_sense[sense])

    def heir(self, concept: int | None) -> int | None:
        """The concept itself, or the one that it was merged into."""
        while concept in self.heirs:
            concept = self.heirs[concept]
        return concept

    def concepts_of(self, word: str) -> dict[int, list[Sense]]:
        """A folded word's senses, by concept."""
        words, numbers = self._by_word
        learned = numbers[bisect_left(words, word) : bisect_right(words, word)]
        found = defaultdict(list)
        for sense in map(self.sense, dict.fromkeys([*learned, *self._new_senses.get(word, ())])):
            if sense.word == word and (home := self.home(sense.number)) is not None:
                found[home].append(sense)
        return dict(found)

    def with_id(self, wanted: str) -> int | None:
        return self._by_id.get(wanted)

    def change_sense(self, number: int, **fields: Any) -> None:
        self._senses[number] = replace(self.sense(number), **fields)
        if "word" in fields:
            self._new_senses[fields["word"]].append(number)

    def change_concept(self, number: int, **fields: Any) -> None:
        concept = self.concept(number)
        if concept.definition_source and fields.get("ili", concept.ili) != concept.ili:
            fields = {"definition": None} | fields  # it was the other synset's
        if fields.get("definition", concept.definition) != concept.definition:
            fields |= {"definition_source": None, "definition_language": None}
        self._concepts[number] = replace(concept, corrected=True, **fields)

    def add_sense(self, sense: Sense) -> int:
        """It is in no concept until it is moved to one."""
        number, self._sense_count = self._sense_count, self._sense_count + 1
        self._senses[number], self.homes[number] = replace(sense, number=number), None
        self._new_senses[sense.word].append(number)
        return number

    def add_concept(self, senses: Sequence[int]) -> int:
        """Its id follows from its first sense, so that later rows can name it."""
        number, self._concept_count = self._concept_count, self._concept_count + 1
        first, origin = self.sense(senses[0]), self.home(senses[0])
        pos = first.pos if origin is None else self.concept(origin).pos
        (own_id,) = new_ids([f"{pos}\n{first.word}\n{first.source}\n{first.definition}"], self._taken_ids)
        self._concepts[number] = Concept(number, (), first.lemma, pos, id=own_id)
        self._by_id[own_id] = number
        self.move(senses, number)
        return number

    def move(self, senses: Sequence[int], target: int | None) -> None:
        """To another concept, or out of the wordnet. A concept's head word and definition go with their senses."""
        moving = [number for number in senses if self.home(number) != target or target is None]
        for origin in dict.fromkeys(map(self.home, moving)):
            if origin is not None:
                self._remove(moving, origin, target)
        self.homes |= dict.fromkeys(moving, target)
        if target is not None:
            concept, arriving = self.concept(target), [self.sense(number) for number in moving]
            pos = concept.pos or next((sense.pos for sense in arriving if sense.pos), None)
            definition = concept.definition or _first_definition(arriving)
            self.change_concept(target, senses=(*concept.senses, *moving), pos=pos, definition=definition)
            for number in senses:
                self.change_sense(number, pos=pos, score=1.0, inferred=False)

    def changed_concepts(self) -> Iterable[int]:
        return self._concepts.keys()

    def finish(self, links: Links) -> Wordnet:
        """With these links between the draft's concepts, and everything numbered anew."""
        dropped = [number for number, home in self.homes.items() if home is None]
        senses = _updated(self.learned.senses, self._senses, dropped)
        concepts = _updated(self.learned.concepts, self._concepts, list(self.heirs))
        sense_at, concept_at = _places(senses, self._sense_count), _places(concepts, self._concept_count)
        renumbered = pl.col("senses").list.eval(
            pl.element().replace_strict(pl.int_range(len(sense_at), eager=True), sense_at)
        )
        ends = {end: concept_at.gather(links.frame[end]) for end in ("hyponym", "hypernym")}
        ends |= {end: sense_at.gather(links.frame[end]) for end in ("hyponym_sense", "hypernym_sense")}
        return Wordnet(
            self.learned.language,
            Senses(senses.with_columns(number=pl.int_range(pl.len()))),
            Concepts(concepts.with_columns(renumbered, number=pl.int_range(pl.len()))),
            Links(links.frame.with_columns(**ends)),
        )

    @cached_property
    def _by_id(self) -> dict[str, int]:
        return {own: number for number, own in enumerate(self.learned.concepts.frame["id"].to_list())}

    @cached_property
    def _by_word(self) -> tuple[list[str], list[int]]:
        ordered = self.learned.senses.frame.select("word", "number", "rank").sort("word", pl.col("rank") == 0, "number")
        return ordered["word"].to_list(), ordered["number"].to_list()

    def _remove(self, senses: Sequence[int], origin: int, target: int | None) -> None:
        concept, before = self.concept(origin), self.senses_in(origin)
        rest = [sense for sense in before if sense.number not in senses]
        self.change_concept(origin, senses=tuple(sense.number for sense in rest))
        if not rest:
            self.heirs[origin] = target
            return
        if before[0] not in rest:
            self.change_concept(origin, head=rest[0].lemma)
        defining = [sense for sense in before if concept.definition and concept.definition in (sense.definition or "")]
        if defining and not any(sense in rest for sense in defining):
            self.change_concept(origin, definition=_first_definition(rest))


def _first_definition(senses: Iterable[Sense]) -> str | None:
    return next((sense.definition for sense in senses if sense.definition), None)


def _updated(table: Table[Row], changed: Mapping[int, Row], gone: list[int]) -> pl.DataFrame:
    kept = table.frame.filter(~pl.col("number").is_in(list(changed)))
    return pl.concat([kept, table.of(changed.values()).frame]).filter(~pl.col("number").is_in(gone)).sort("number")


def _places(table: pl.DataFrame, count: int) -> pl.Series:
    """For each old number, its row in the table."""
    return pl.repeat(None, count, dtype=pl.Int64, eager=True).scatter(
        table["number"], pl.int_range(len(table), eager=True)
    )
