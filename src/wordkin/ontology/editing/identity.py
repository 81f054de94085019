"""Concept ids: they follow from a concept's meaning, or are inherited from an earlier export."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import polars as pl

from wordkin.formats.by_column import one_line
from wordkin.formats.exports import EarlierConcept, checksum
from wordkin.ontology.model import Wordnet
from wordkin.ontology.words.folding import folded
from wordkin.spelling import fold

_MAIN_POS = ("n", "v", "a", "r")
_REWORDED = 0.5  # the Jaccard index of their words from which two definitions are one, edited


@dataclass(frozen=True)
class Meaning:
    """What tells one concept from another."""

    pos: str | None
    words: frozenset[str]
    definitions: tuple[str, ...] = ()
    overwritten: tuple[str, ...] = ()  # checksums of definitions whose text is lost

    @classmethod
    def of(cls, concept: EarlierConcept, language: str) -> "Meaning":
        words = frozenset(fold(word, language) for word in concept.words)
        return cls(concept.pos, words, concept.definitions, concept.overwritten)

    def equals(self, other: "Meaning") -> bool:
        return (self.pos, self.words) == (other.pos, other.words) and self.checksums == other.checksums

    @cached_property
    def checksums(self) -> frozenset[str]:
        return frozenset([*map(checksum, self.definitions), *self.overwritten])

    @cached_property
    def definition_words(self) -> list[set[str]]:
        return [set(re.findall(r"\w+", definition.lower())) for definition in self.definitions]


def likeness(one: Meaning, other: Meaning, monosemous: Collection[str]) -> float:
    """Zero unless the two have the same meaning and part of speech; else higher for a better match.

    They do if they share a word and a definition, or most of the smaller one's words and at least two. One shared word
    alone shows it only where one of the two has no other, and the word has no second meaning.
    """
    shared = one.words & other.words
    if not shared or (one.pos and other.pos and _coarse(one.pos) != _coarse(other.pos)):
        return 0
    overlap, smaller = _jaccard(one.words, other.words), min(len(one.words), len(other.words))
    if not one.checksums.isdisjoint(other.checksums):
        return 2 + overlap + _jaccard(one.checksums, other.checksums)
    reworded = max((_jaccard(a, b) for a in one.definition_words for b in other.definition_words), default=0)
    if reworded >= _REWORDED:
        return 1 + overlap * reworded
    if len(shared) > 1:
        return overlap if 2 * len(shared) > smaller else 0
    defined_apart = one.checksums and other.checksums
    return overlap if smaller == 1 and not defined_apart and min(shared) in monosemous else 0


def meanings(wordnet: Wordnet) -> pl.DataFrame:
    """A row a concept, with the fields of `Meaning`, and a `signature` that is equal where they all are."""
    senses = wordnet.members.select("concept", words="word", definitions=one_line(pl.col("definition")))
    grouped = senses.group_by("concept", maintain_order=True).agg("words", pl.col("definitions").drop_nulls())
    return _signed(grouped.with_columns(wordnet.concepts.frame["pos"], overwritten=pl.lit([], pl.List(pl.String))))


def earlier_meanings(concepts: pl.DataFrame, language: str, respelled: Mapping[str, str]) -> pl.DataFrame:
    """The same for the concepts of an earlier export, whose words may have been `respelled` since."""
    spellings = concepts["words"].explode(empty_as_null=False).unique()
    keys = folded(spellings, language).replace(dict(respelled))
    return _signed(concepts.with_columns(pl.col("words").list.eval(pl.element().replace(spellings, keys))))


def new_ids(signatures: Iterable[str], taken: set[str]) -> list[str]:
    """Ids that follow from the signatures alone. None is among those `taken`, to which they are added."""
    ids = []
    for signature in signatures:
        digest = sha256(signature.encode())
        while (new := "c" + digest.hexdigest()[:12]) in taken:
            digest.update(b"\n")
        taken.add(new)
        ids.append(new)
    return ids


@dataclass(frozen=True)
class Descent:
    """How two releases' concepts are related. Each maps places in the one to places in the other."""

    unchanged: dict[int, int]  # now: before
    changed: dict[int, int]  # now: before
    split: dict[int, int]  # now: the one before that it is a part of, whose id went to another
    merged: dict[int, int]  # before: the one now that it is a part of, which has another's id

    @classmethod
    def between(cls, now: pl.DataFrame, before: pl.DataFrame) -> "Descent":
        """Of two tables of meanings. The best matches inherit first."""
        now, before = (
            side.with_row_index("place").with_columns(repeat=pl.int_range(pl.len()).over("signature"))
            for side in (now, before)
        )
        equal = now.join(before, ["signature", "repeat"], maintain_order="left")
        changed: dict[int, int] = {}
        split: dict[int, int] = {}
        merged: dict[int, int] = {}
        inherited = set()
        for _, own, old in sorted(_matches(now, before, equal)):
            if own not in changed and old not in inherited:
                changed[own] = old
                inherited.add(old)
            split.setdefault(own, old)
            merged.setdefault(old, own)
        return cls(
            dict(equal.select("place", "place_right").iter_rows()),
            changed,
            {own: old for own, old in split.items() if own not in changed},
            {old: own for old, own in merged.items() if old not in inherited},
        )


def _matches(now: pl.DataFrame, before: pl.DataFrame, equal: pl.DataFrame) -> Iterator[tuple[float, int, int]]:
    """The negated likeness of each pair of concepts that are alike, among those that have no equal."""
    if len(equal) in (len(now), len(before)):
        return
    words = [side["words"].explode(empty_as_null=False) for side in (now, before)]
    once, once_before = (side.filter(side.is_unique()) for side in words)
    monosemous = set(once.filter(once.is_in(once_before.implode())))
    earlier = dict(_listed(before.filter(~pl.col("place").is_in(equal["place_right"].implode()))))
    homes = defaultdict(list)
    for old, meaning in earlier.items():
        for word in meaning.words:
            homes[word].append(old)
    for own, meaning in _listed(now.filter(~pl.col("place").is_in(equal["place"].implode()))):
        for old in {old for word in meaning.words for old in homes.get(word, ())}:
            if score := likeness(meaning, earlier[old], monosemous):
                yield -score, own, old


def _listed(table: pl.DataFrame) -> Iterator[tuple[int, Meaning]]:
    for place, pos, words, *definitions in table.select("place", "pos", "words", "definitions", "overwritten").rows():
        yield place, Meaning(pos, frozenset(words), *map(tuple, definitions))


def _signed(table: pl.DataFrame) -> pl.DataFrame:
    lists: Sequence[str] = ("words", "definitions", "overwritten")
    table = table.with_columns(pl.col("words", "definitions").list.unique().list.sort())
    pos = pl.when(pl.col("pos").is_in(_MAIN_POS)).then("pos").when(pl.col("pos").is_not_null()).then(pl.lit("x"))
    parts = [pos.otherwise(pl.lit("")), *(pl.col(name).list.join("\t") for name in lists)]
    return table.with_columns(signature=pl.concat_str(parts, separator="\n"))


def _coarse(pos: str) -> str:
    """An export has one letter for all the minor parts of speech."""
    return pos if pos in _MAIN_POS else "x"


def _jaccard(one: set[str] | frozenset[str], other: set[str] | frozenset[str]) -> float:
    return len(one & other) / max(1, len(one | other))
