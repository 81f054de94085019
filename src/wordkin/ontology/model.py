"""What a wordnet is made of: senses, concepts that group them, and is-a links between concepts.

Each type has a table of many, such as `Senses`, whose `frame` has the type's fields as its columns. Senses and concepts
refer to one another by `number`, which is the row in their table.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import polars as pl

from wordkin.ontology.table import Table

AGAINST = "against: "  # starts an item of a link's evidence that contradicts it


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of one word, as one source gives it."""

    number: int
    word: str  # folded: the key under which its spellings meet
    lemma: str  # as the source spells it
    source: str
    pos: str | None = None  # n, v, a, r, or the name of another part of speech
    rank: int = 0  # from 1, among the word's senses in the source; 0 if the source only lists the word
    definition: str | None = None
    examples: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # of usage and subject, as the source writes them
    register: int = 0  # how far the labels put it from plain use: a value of `formats.records.Register`
    proper: bool = False  # a proper name
    synset: int | None = None  # shared by the senses that the source states to be one concept
    synonyms: tuple[str, ...] = ()  # folded words that the source lists for this sense, beyond its synset
    translations: tuple[str, ...] = ()
    ili: str | None = None
    source_id: str | None = None  # the source's own id of the synset
    score: float = 1.0  # the probability that it belongs with the other words of its concept
    inferred: bool = False  # no source lists it with another word of its concept
    lexeme: int = 0  # shared by the senses of one word and part of speech; `Weg` and `weg` are two


@dataclass(frozen=True, slots=True)
class Listing:
    """One of the words that a source lists together."""

    entry: int
    source: str
    word: str
    lemma: str
    pos: str | None
    capital: bool  # it starts with a capital letter that tells it from another word
    lexeme: int
    weight: float
    headword: bool  # the entry is about this word
    sense: int | None  # if the source says which of its senses is meant
    labels: tuple[str, ...]
    register: int
    proper: bool


@dataclass(frozen=True, slots=True)
class StatedLink:
    """An is-a pair that a source states. A sense is None where the source gives only the word.

    Where the source links synsets, each is represented by its first sense.
    """

    hyponym: str  # folded words
    hypernym: str
    source: str
    hyponym_sense: int | None = None
    hypernym_sense: int | None = None
    names_sense: bool = False  # the source means this sense of the hypernym, and not just any sense of the word
    pos: str | None = None
    instance: bool = False  # the hyponym is a proper name, and the hypernym is its class


@dataclass(frozen=True, slots=True)
class Concept:
    """The senses that have one meaning: a synset."""

    number: int
    senses: tuple[int, ...]  # a sense of the head word first
    head: str  # as spelled
    pos: str | None = None
    definition: str | None = None
    ili: str | None = None
    ili_score: float | None = None
    corrected: bool = False
    id: str | None = None  # short ASCII, kept from release to release
    definition_source: str | None = None  # the pivot's name and language, if the definition is taken from it
    definition_language: str | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """An is-a link between two concepts."""

    hyponym: int
    hypernym: int
    score: float  # the probability that it is right
    evidence: tuple[str, ...] = ()  # each names a pair of words, and the source that it rests on
    inferred: bool = False  # no source states it
    instance: bool = False
    corrected: bool = False
    hyponym_sense: int | None = None  # the senses that it rests on, which it follows if a correction moves them
    hypernym_sense: int | None = None


class Senses(Table[Sense]):
    row = Sense


class Listings(Table[Listing]):
    row = Listing


class StatedLinks(Table[StatedLink]):
    row = StatedLink


class Concepts(Table[Concept]):
    row = Concept


class Links(Table[Link]):
    row = Link


@dataclass(frozen=True)
class Inventory:
    """All that the sources state. Senses are in the order of the sources, and a word's in the order of their ranks."""

    senses: Senses
    listings: Listings  # also of the words that have no stated sense
    links: StatedLinks

    @classmethod
    def load(cls, paths: Sequence[Path]) -> Self:
        senses, listings, links = paths
        return cls(Senses.load(senses), Listings.load(listings), StatedLinks.load(links))


@dataclass(frozen=True)
class Wordnet:
    """Every sense is in exactly one concept. The inventory's senses come first, under the same numbers."""

    language: str
    senses: Senses
    concepts: Concepts
    links: Links = field(default_factory=Links.of)

    @cached_property
    def members(self) -> pl.DataFrame:
        """The senses with their `concept`, in the order of the concepts, and each concept's head word first."""
        listed = self.concepts.frame.select("senses", concept="number").explode("senses", empty_as_null=False)
        return self.senses.frame[listed["senses"]].with_columns(listed["concept"])

    @cached_property
    def concept_of_sense(self) -> pl.Series:
        return self.members.select(pl.col("concept").sort_by("number")).to_series()

    @classmethod
    def load(cls, language: str, paths: Sequence[Path]) -> Self:
        """From the files of the senses, the concepts and, if there are any yet, the links."""
        senses, concepts, *links = paths
        return cls(language, Senses.load(senses), Concepts.load(concepts), *map(Links.load, links))
