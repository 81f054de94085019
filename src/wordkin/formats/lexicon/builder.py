"""What all lexicon readers share: clean words, the limits, the order of senses, and links by a file's own ids."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.lexicon.usage import register_of
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import EntryKind, Lexicon, Role, Sense, Synset
from wordkin.formats.table import checked_word
from wordkin.spelling import lemma_of

MAX_ENTRY = 1_000  # words; an entry becomes a clique

# Set off by spaces, unlike the brackets of `poly(A)`.
_REMARK = re.compile(r"(?<!\S)\([^()]*\)(?!\S)")


class LexiconBuilder:
    def __init__(self, role: Role, translated_into: str | None = None) -> None:
        self.role = role
        self.translated_into = translated_into
        self.notes = Notes()
        self.path = Path()  # of the file being read
        self.links_name_senses = False
        self._synsets: list[Synset] = []
        self._places: dict[Hashable, int] = {}
        self._links: dict[tuple[Hashable, Hashable], bool] = {}  # whether the hyponym is an instance
        self._sense_counts: Counter[str] = Counter()

    def bare(self, word: str) -> str:
        """The word without usage labels and other remarks in brackets."""
        if "(" not in word or (stripped := _REMARK.sub("", word).strip()) in ("", word):
            return word
        self.notes.add("remarks in brackets removed", word)
        return stripped

    def add(
        self,
        words: Iterable[str | Sense],
        pos: str | None = None,
        *,
        line: int | None = None,
        key: Hashable = None,
        weight: float = 1.0,
        headed: bool = False,
        kind: EntryKind = "list",
        id: str = "",
        ili: str = "",
    ) -> None:
        """Add an entry. `key` is the name by which links know it. Senses with no rank are ranked as they come."""
        listed = [(self._word(item if isinstance(item, str) else item.word, line), item) for item in words]
        headed = headed or kind == "sense"
        if headed and listed and not listed[0][0]:
            self.notes.add("entries with no headword skipped")
            return
        distinct: dict[str, str | Sense] = {}
        for word, item in listed:
            if word:
                distinct.setdefault(word, item)
        if len(distinct) > MAX_ENTRY:
            first = quoted(next(iter(distinct)))
            cause = f"the entry of {first} has {len(distinct):,} words, over the limit of {MAX_ENTRY:,}"
            raise InputError(self.path, line, cause)
        if not distinct:
            self.notes.add("entries with no words skipped")
            return
        senses: tuple[Sense, ...] = ()
        if kind != "list" or not all(isinstance(item, str) for item in distinct.values()):
            stated = {"synset": len(distinct), "sense": 1, "list": 0}[kind]
            senses = tuple(self._sense(*pair, place < stated, line) for place, pair in enumerate(distinct.items()))
        if key is not None:
            self._places[key] = len(self._synsets)
        self._synsets.append(Synset(tuple(distinct), pos, weight, headed, senses, kind, id, ili))

    def add_sense(
        self, sense: Sense, pos: str | None, *, line: int | None = None, key: Hashable = None, ili: str = ""
    ) -> None:
        """Add a sense of a dictionary's headword, which names its synonyms and hypernyms as words."""
        words = [sense._replace(synonyms=()), *sense.synonyms]
        self.add(words, pos, line=line, key=key, kind="sense", id=sense.id, ili=ili)
        if self.role != "dictionary":
            for hypernym in sense.hypernyms:
                self.link_words(sense.word, hypernym, pos, line)

    def link(self, hyponym: Hashable, hypernym: Hashable, *, instance: bool = False) -> None:
        """Link two entries by their keys, before or after they are added."""
        self._links[hyponym, hypernym] = instance

    def link_words(self, hyponym: str, hypernym: str, pos: str | None, line: int | None) -> None:
        keys = [(self._word(word, line), pos) for word in (hyponym, hypernym)]
        for key in keys:
            if key not in self._places:
                self.add([key[0]], pos, line=line, key=key)
        self.link(*keys)

    def finish(self) -> Lexicon:
        places = self._places
        links = {
            (places[low], places[high]): instance
            for (low, high), instance in self._links.items()
            if low in places and high in places
        }
        self.notes.add("links to absent entries skipped", count=len(self._links) - len(links))
        proper = [(low, high) for low, high in links if low != high]
        self.notes.add("links from an entry to itself skipped", count=len(links) - len(proper))
        instances = frozenset(link for link in proper if links[link])
        return Lexicon(self._synsets, proper, instances, self.links_name_senses, self.translated_into)

    def _word(self, written: str, line: int | None) -> str:
        word = lemma_of(checked_word(written, self.path, line))
        if not word and written.strip():
            self.notes.add("placeholders skipped", written)
        return word

    def _words(self, written: Iterable[str], line: int | None) -> tuple[str, ...]:
        return tuple(filter(None, dict.fromkeys(self._word(word, line) for word in written)))

    def _sense(self, word: str, given: str | Sense, stated: bool, line: int | None) -> Sense:
        self._sense_counts[word] += stated
        rank = self._sense_counts[word] if stated else 0
        if isinstance(given, str):
            return Sense(word, rank=rank)
        return given._replace(
            word=word,
            rank=given.rank or rank,
            register=register_of(given.labels),
            synonyms=given.synonyms and self._words(given.synonyms, line),
            hypernyms=given.hypernyms and self._words(given.hypernyms, line),
        )
