"""A dictionary, a list of is-a pairs or a gold wordnet, as two tables of folded words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import polars as pl

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Lexicon, Role, Sense, Source, Synset
from wordkin.ontology.table import Table
from wordkin.ontology.words.phrases import match_phrases
from wordkin.spelling import fold


@dataclass(slots=True)
class EntryWord:
    """One word of one entry. The fields from `rank` on are those of `model.Sense`."""

    synset: int  # the entry's number
    word: str
    spelling: str
    pos: str | None = None
    weight: float = 1.0
    headword: bool = False  # the entry is about this word
    rank: int = 0
    definition: str | None = None
    examples: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    register: int = 0
    proper: bool = False
    synonyms: tuple[str, ...] = ()
    hypernyms: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()
    ili: str | None = None
    source_id: str | None = None


@dataclass(slots=True)
class EntryLink:
    lower: int  # entries' numbers
    upper: int
    instance: bool
    names_sense: bool


class Entries(Table[EntryWord]):
    row = EntryWord


class EntryLinks(Table[EntryLink]):
    row = EntryLink


@dataclass(frozen=True)
class Dictionary:
    entries: Entries
    links: EntryLinks = field(default_factory=EntryLinks.of)

    @classmethod
    def of(cls, lexicon: Lexicon, language: str) -> Self:
        linked = {end for link in lexicon.links for end in link}
        rows = (
            row
            for number, synset in enumerate(lexicon.synsets)
            for row in _entry_words(number, synset, number in linked, language)
        )
        entries = Entries.of(rows).frame.filter(pl.col("word") != "")
        # Two spellings of a word in one entry are one word, unless each has a sense of its own.
        distinct = entries.filter(pl.struct("synset", "word").is_first_distinct() | pl.col("definition").is_not_null())
        links = (
            EntryLink(*link, link in lexicon.instances, lexicon.links_name_senses)
            for link in dict.fromkeys(lexicon.links)
        )
        return cls(Entries(distinct), EntryLinks.of(links))

    @classmethod
    def read(cls, source: Source, role: Role, known_words: Iterable[str] = ()) -> Self:
        """A source that lemmatises its phrases gets them spelled as they are among the known words."""
        return cls.of(match_phrases(read_lexicon(source, role), known_words, source.language), source.language)

    @classmethod
    def load(cls, entries: Path, links: Path) -> Self:
        return cls(Entries.load(entries), EntryLinks.load(links))

    @property
    def synsets(self) -> pl.DataFrame:
        """The entries as the word graph takes them: each word once, and no more of its sense than the definition."""
        words = self.entries.frame.select("synset", "word", "spelling", "pos", "weight", "headword", "definition")
        return words.unique(["synset", "word"], keep="first", maintain_order=True)


@dataclass(frozen=True)
class Sources:
    """By name, in the order of the settings."""

    dictionaries: Mapping[str, Dictionary]
    hypernyms: Mapping[str, Dictionary]

    @classmethod
    def read(cls, dictionaries: Mapping[str, Source], hypernyms: Mapping[str, Source]) -> Self:
        return cls(
            {name: Dictionary.read(source, "dictionary") for name, source in dictionaries.items()},
            {name: Dictionary.read(source, "hypernyms") for name, source in hypernyms.items()},
        )

    @classmethod
    def load(cls, names: Sequence[Sequence[str]], files: Iterable[Path]) -> Self:
        """`names` lists the dictionaries, then the sources of is-a pairs. Each has two files, in that order."""
        paths = iter(files)
        return cls(*[{name: Dictionary.load(next(paths), next(paths)) for name in role} for role in names])


def _entry_words(number: int, synset: Synset, is_linked: bool, language: str) -> Iterator[EntryWord]:
    senses = synset.senses or [Sense(word) for word in synset.words]
    described = any(sense.definition or sense.examples or sense.translations for sense in senses)
    # Of a synset that is nothing but its words, no more is known than of a loose list.
    states_senses = synset.kind == "sense" or described or is_linked or synset.ili or synset.id
    for place, (word, sense) in enumerate(zip(synset.words, senses, strict=True)):
        yield EntryWord(
            number,
            fold(word, language),
            word,
            synset.pos,
            synset.weight,
            synset.headed and place == 0,
            sense.rank if states_senses else 0,
            sense.definition or None,
            sense.examples,
            sense.labels,
            sense.register,
            sense.proper,
            sense.synonyms,
            sense.hypernyms,
            sense.translations,
            synset.ili or None,
            synset.id or None,
        )


def named_concepts(clusters: Iterable[Iterable[str]], language: str) -> pl.DataFrame:
    """The concept table of another tool's clusters."""
    distinct = sorted({tuple(sorted({fold(word, language) for word in cluster})) for cluster in clusters} - {()})
    rows = [(number, word) for number, cluster in enumerate(distinct) for word in cluster]
    return pl.DataFrame(rows, {"concept": int, "word": str}, orient="row")


def isa_pairs(synsets: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Each word of a link's lower synset with each word of its upper one, and how the source spells both."""
    words = synsets.select("synset", "word", "spelling")
    pairs = links.join(words, left_on="lower", right_on="synset").join(words, left_on="upper", right_on="synset")
    return (
        pairs.select(
            hyponym="word", hypernym="word_right", hyponym_spelling="spelling", hypernym_spelling="spelling_right"
        )
        .filter(pl.col("hyponym") != pl.col("hypernym"))
        .unique()
        .sort(pl.all())
    )
