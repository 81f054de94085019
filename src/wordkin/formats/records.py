"""The few data types that readers produce. Nothing after a reader knows a file format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

if TYPE_CHECKING:  # the Snakefile imports this module, and should not wait for numpy
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True)
class Source:
    """A file or a folder, and how to read it."""

    path: Path
    format: str | None = None  # None: by the file's ending
    language: str = "und"
    encoding: str | None = None  # None: UTF-8, or what the format itself declares
    # Of a table: headings or 1-based numbers, in the format's order or by the format's names for its columns.
    columns: Sequence[str | int] | Mapping[str, str | int] = ()
    separator: str | None = None  # between a table's cells; None: the one that parts the most rows
    sheet: str | None = None  # of a workbook
    header: bool | None = None  # whether a table has one; None: if its headings are known
    skip_broken: bool = False  # count the lines that cannot be read, and go on
    exclude: Sequence[str] = ()  # patterns of the paths, from the folder down, that are not part of this source
    translated_into: str | None = None  # the language of a dictionary's translations
    not_synonyms: Sequence[str] = ()  # a thesaurus's labels for other relations

    @classmethod
    def from_entry(cls, entry: Mapping[str, Any]) -> "Source":
        """The source that an entry of the config describes."""
        options = {key: value for key, value in entry.items() if key in cls.__dataclass_fields__}
        return cls(Path(options.pop("path")), **options)


@dataclass(frozen=True, slots=True)
class Span:
    """A marked name. `name` is `text[start:end]`, less the gaps of a discontinuous span."""

    start: int
    end: int
    name: str
    label: str | None


@dataclass(frozen=True, slots=True)
class Document:
    """A text in NFC. No sentence crosses a line end."""

    name: str
    text: str
    spans: tuple[Span, ...] | None = None  # in order, never overlapping; None if the format has no marks
    tokenized: bool = False  # each line is one sentence, and spaces part its tokens
    joins: tuple[int, ...] = ()  # where two tokens of such a text touch, with no space between them
    original: str | None = None  # the file or the cell as it was saved; None if the text is put together from parts
    marks_are_tags: bool = False  # the labels of the spans are a tagger's types, and not gold classes


class Register(IntEnum):
    """How far a sense's usage labels set it from plain language. Labels of subject, such as `bot.`, do not."""

    PLAIN = 0
    FIGURATIVE = 1
    RESTRICTED = 2  # dated, rare, regional or literary
    COLLOQUIAL = 3
    SLANG = 4
    OFFENSIVE = 5


class Sense(NamedTuple):
    """What a source says of one word of an entry."""

    word: str  # as spelled
    definition: str = ""  # plain text
    examples: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()  # as the source writes them
    register: Register = Register.PLAIN  # follows from the labels
    rank: int = 0  # among the word's senses in the source, from 1; 0 if the word is only listed here
    id: str = ""  # the source's own
    synonyms: tuple[str, ...] = ()  # words, besides those of the entry
    hypernyms: tuple[str, ...] = ()  # words, not senses
    translations: tuple[str, ...] = ()
    proper: bool = False  # the source calls the word a proper noun


# synset: each word is in a sense of its own, and all mean the same.
# sense: the first word is in a sense of its own, and the others are listed as its synonyms.
# list: a loose list or a pair, which states no sense.
EntryKind = Literal["synset", "sense", "list"]


@dataclass(frozen=True, slots=True)
class Synset:
    """An entry: words that a source lists together."""

    words: tuple[str, ...]
    pos: str | None = None  # n, v, a, r, or another's English name, such as `interjection`
    weight: float = 1.0
    headed: bool = False  # the first word is a headword, and the others are its synonyms
    senses: tuple[Sense, ...] = ()  # one a word; none for a list of bare words
    kind: EntryKind = "list"
    id: str = ""  # the source's own
    ili: str = ""  # the interlingual id, such as `i35545`

    @property
    def definitions(self) -> tuple[str, ...]:
        """One a word, or none if no word has one."""
        definitions = tuple(sense.definition for sense in self.senses)
        return definitions if any(definitions) else ()


@dataclass(frozen=True)
class Lexicon:
    """A dictionary, a list of is-a pairs or a gold wordnet."""

    synsets: list[Synset]
    links: list[tuple[int, int]] = field(default_factory=list)  # hyponym, hypernym: places in `synsets`
    instances: frozenset[tuple[int, int]] = frozenset()  # the links that lead from a named thing to its class
    links_name_senses: bool = False  # False: the source named the hypernym's word, and any sense of it may be meant
    translated_into: str | None = None  # the language of the senses' translations
    lemmatised_phrases: bool = False  # each word of a phrase is in its dictionary form, as in `бить баклуша`


# What two words in one row of a table mean: synonyms, a hyponym and its hypernym, or members of a gold synset.
Role = Literal["dictionary", "hypernyms", "gold"]


@dataclass(frozen=True)
class Vectors:
    """Row `i` of `matrix` is the vector of `words[i]`, a folded word."""

    words: list[str]
    matrix: "NDArray[np.float32]"
