"""What all lexicon readers share: clean words, the limits, the order of senses, and links by a file's own ids."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence

from wordkin.errors import InputError
from wordkin.formats.lexicon.relations import Relation
from wordkin.formats.lexicon.usage import REFLEXIVES, listed_labels, register_of
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import EntryKind, Lexicon, Role, Sense, Source, Synset
from wordkin.formats.table import checked_word
from wordkin.spelling import language_code, lemma_of

MAX_ENTRY = 1_000  # words; an entry becomes a clique

# Set off by spaces, unlike the brackets of `poly(A)`.
_REMARK = re.compile(r"(?<!\S)(\([^()]*\)|\[[^\[\]]*\])(?!\S)")


class LexiconBuilder:
    def __init__(self, role: Role, source: Source) -> None:
        self.role = role
        self.notes = Notes()
        self.path = source.path  # of the file being read
        self.links_name_senses = False
        self.lemmatised_phrases = False
        self._language = source.language
        self._translated_into = source.translated_into
        self._has_translations = False
        self._other_languages: Counter[str] = Counter()  # of the translations that are not kept
        self._synsets: list[Synset] = []
        self._places: dict[Hashable, int] = {}
        self._wordless: set[Hashable] = set()
        self._links: dict[tuple[Hashable, Hashable], bool] = {}  # whether the hyponym is an instance
        self._lemmas: dict[str, str] = {}  # by the word as written
        self._sense_counts: Counter[str] = Counter()

    def labelled(self, written: str) -> Sense:
        """The word, and its remarks in brackets as labels."""
        words = []
        labels: list[str] = []
        for place, part in enumerate(_REMARK.split(written) if "(" in written or "[" in written else ()):
            if place % 2 == 0:
                words.append(part)
            elif (first := part[1:-1].partition(" ")[0]) in REFLEXIVES:
                words.append(first)
            else:
                labels += listed_labels(part)
        word = " ".join("".join(words).replace("s' ", "s'").split())
        if word in ("", written):
            return Sense(written)
        self.notes.add("remarks in brackets removed", written)
        return Sense(word, labels=tuple(labels))

    def bare(self, word: str) -> str:
        """The word without usage labels and other remarks in brackets."""
        return self.labelled(word).word if "(" in word or "[" in word else word

    def keeps_translations(self, language: str | None) -> bool:
        """Whether those in a language are wanted: the source's `translated_into`, else English ones."""
        if language is None:
            return True
        if language_code(language) != language_code(self._translated_into or "en"):
            self._other_languages[language] += 1
            return False
        self._translated_into, self._has_translations = self._translated_into or "en", True
        return True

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
            self.notes.lose("entries with no headword skipped", next((word for word, _ in listed if word), ""))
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
            self._wordless.add(key)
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
        words = [sense._replace(synonyms=()), *map(self.labelled, sense.synonyms)]
        self.add(words, pos, line=line, key=key, kind="sense", id=sense.id, ili=ili)
        if self.role != "dictionary":
            for hypernym in sense.hypernyms:
                self.link_words(sense.word, hypernym, pos, line)

    def add_related(
        self, word: str, related: Sequence[tuple[Relation, str]], pos: str | None, line: int | None
    ) -> None:
        """Add what a dictionary says of a word and not of one of its senses."""
        if synonyms := [other for relation, other in related if relation == "synonym"]:
            self.add([word, *synonyms], pos, line=line, headed=True)
        for relation, other in related:
            if relation in ("broader", "narrower"):
                self.link_words(*((word, other) if relation == "broader" else (other, word)), pos, line)

    def link(self, hyponym: Hashable, hypernym: Hashable, *, instance: bool = False) -> None:
        """Link two entries by their keys, before or after they are added."""
        self._links[hyponym, hypernym] = instance

    def link_words(self, hyponym: str, hypernym: str, pos: str | None, line: int | None) -> None:
        keys = [(self._word(word, line), pos) for word in (hyponym, hypernym)]
        if all(word for word, _ in keys):
            for key in keys:
                if key not in self._places:
                    self.add([key[0]], pos, line=line, key=key)
            self.link(*keys)

    def finish(self) -> Lexicon:
        for language, _ in self._other_languages.most_common(1):
            skipped = ("translations into other languages skipped", language, self._other_languages.total())
            if self._has_translations:
                self.notes.add(*skipped)
            else:
                self.notes.warn(*skipped, fix="set `translated_into` to keep one language's")
        places, bridged = self._places, self._bridged_links()
        links = {
            (places[low], places[high]): instance
            for (low, high), instance in bridged.items()
            if low in places and high in places
        }
        absent = sum(low not in places or high not in places for low, high in bridged)
        self.notes.warn("links to absent entries skipped", count=absent)
        proper = [(low, high) for low, high in links if low != high]
        self.notes.add("links from an entry to itself skipped", count=len(links) - len(proper))
        instances = frozenset(link for link in proper if links[link])
        stated = self.links_name_senses, self._translated_into, self.lemmatised_phrases
        return Lexicon(self._synsets, proper, instances, *stated)

    def _bridged_links(self) -> dict[tuple[Hashable, Hashable], bool]:
        """A link to a synset for which the language has no word leads on to the synsets above that."""
        above = defaultdict(list)
        for low, high in self._links:
            if low in self._wordless:
                above[low].append(high)
        bridged = {}
        for (low, high), instance in self._links.items():
            reached = [] if low in self._wordless else [high]
            for upper in reached:
                if upper in self._wordless:
                    reached += [key for key in above[upper] if key not in reached]
                else:
                    bridged[low, upper] = instance
        return bridged

    def _word(self, written: str, line: int | None) -> str:
        word = self._lemmas.get(written)
        if word is None:
            word = self._lemmas[written] = lemma_of(checked_word(written, self.path, line), self._language)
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
