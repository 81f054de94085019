"""What the exports share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from zlib import crc32

import polars as pl

from wordkin.ontology.model import Concept, Concepts, Link, Links, Sense, Senses, Wordnet
from wordkin.ontology.table import Table
from wordkin.spelling import fold

FORMAT_VERSION = 2


@dataclass(frozen=True, slots=True)
class EarlierConcept:
    """What an earlier export says of an id."""

    id: str
    pos: str | None = None
    words: tuple[str, ...] = ()  # as spelled
    definitions: tuple[str, ...] = ()  # the sources'
    overwritten: tuple[str, ...] = ()  # the checksums of the sources' definitions that a person has typed over
    typed_definition: str | None = None
    typed_ili: str | None = None  # empty if the person removed it
    status: str = "current"  # or "retired"; or "named": the concept as a correction that names the id first found it


class EarlierConcepts(Table[EarlierConcept]):
    row = EarlierConcept


@dataclass(frozen=True)
class Export:
    """All that an export holds. The wordnet's concepts have their ids."""

    wordnet: Wordnet
    about: Mapping[str, str]  # id, name, version, licence, email
    sources: list[Mapping[str, str]] = field(default_factory=list)  # name, citation, licence
    retired: tuple[str, ...] = ()  # ids that must never be used again
    named: tuple[EarlierConcept, ...] = ()  # what the ids in the corrections stand for
    typed_definitions: frozenset[str] = frozenset()  # the ids of concepts that have theirs from an edited export
    typed_ilis: frozenset[str] = frozenset()

    @classmethod
    def of_synsets(
        cls,
        nouns: Mapping[str, Sequence[str]],
        links: Iterable[tuple[str, str]],
        language: str,
        about: Mapping[str, str],
    ) -> "Export":
        """A wordnet that is only lists of nouns, and links between their ids: a gold for a test or a benchmark."""
        senses: list[Sense] = []
        concepts: dict[str, Concept] = {}
        for own, words in nouns.items():
            numbers = tuple(range(len(senses), len(senses) + len(words)))
            senses += (
                Sense(n, fold(word, language), word, about["id"], "n") for n, word in zip(numbers, words, strict=True)
            )
            concepts[own] = Concept(len(concepts), numbers, words[0], "n", id=own)
        linked = Links.of(Link(concepts[lower].number, concepts[upper].number, 1.0) for lower, upper in links)
        return cls(Wordnet(language, Senses.of(senses), Concepts.of(concepts.values()), linked), about)

    @cached_property
    def senses(self) -> pl.DataFrame:
        """The wordnet's `members`, with their concept's `id` and `pos`, and with three more columns.

        A word's senses in one concept, from whatever sources, are one `member`, with one `spelling`. By `order`, the
        members of a word are as its sources rank them, and those that a source only lists come last.
        """
        senses = self.wordnet.members
        concepts = self.wordnet.concepts.frame.select("id", "pos", "head")[senses["concept"]]
        first = pl.col("row").min().over("concept", "word")
        spelling = pl.when(pl.col("concept").is_first_distinct()).then("head").otherwise("lemma")
        order = pl.col("number") + len(senses) * (pl.col("rank") == 0)
        numbered = senses.with_columns(*concepts).with_row_index("row").with_columns(member=first)
        return numbered.with_columns(spelling=spelling.gather("member"), order=order.min().over("member")).drop("row")

    @cached_property
    def links(self) -> pl.DataFrame:
        """With the ids of the ends, as `lower` and `upper`."""
        links, ids = self.wordnet.links.frame, self.wordnet.concepts.frame["id"]
        return links.with_columns(lower=ids[links["hyponym"]], upper=ids[links["hypernym"]])


def credit_line(source: Mapping[str, str]) -> str:
    licence = f" ({source['licence']})" if source.get("licence") else ""
    return f"{source.get('citation') or source['name']}{licence}"


def checksum(definition: str) -> str:
    """It tells a definition that was written by wordkin from one that a person has edited since."""
    return f"{crc32(definition.encode()):x}"
