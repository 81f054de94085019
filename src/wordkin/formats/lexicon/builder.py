"""What all lexicon readers share: clean words, the limits, and links by a file's own ids."""

import re
from collections.abc import Hashable, Iterable, Sequence
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Lexicon, Role, Synset
from wordkin.formats.table import checked_word

MAX_ENTRY = 1_000  # words; an entry becomes a clique

# Set off by spaces, unlike the brackets of `poly(A)`.
_REMARK = re.compile(r"(?<!\S)\([^()]*\)(?!\S)")


class LexiconBuilder:
    def __init__(self, role: Role) -> None:
        self.role = role
        self.notes = Notes()
        self.path = Path()  # of the file being read
        self._synsets: list[Synset] = []
        self._places: dict[Hashable, int] = {}
        self._links: dict[tuple[Hashable, Hashable], None] = {}

    def bare(self, word: str) -> str:
        """The word without usage labels and other remarks in brackets."""
        if "(" not in word or (stripped := _REMARK.sub("", word).strip()) in ("", word):
            return word
        self.notes.add("remarks in brackets removed", word)
        return stripped

    def add(
        self,
        words: Iterable[str],
        pos: str | None = None,
        *,
        line: int | None = None,
        key: Hashable = None,
        weight: float = 1.0,
        headed: bool = False,
        definitions: Sequence[str] = (),
    ) -> None:
        """Add an entry. `key` is the id by which links name it."""
        listed = [checked_word(word, self.path, line) for word in words]
        distinct = tuple(filter(None, dict.fromkeys(listed)))
        if len(distinct) > MAX_ENTRY:
            cause = f"the entry of {quoted(distinct[0])} has {len(distinct):,} words, over the limit of {MAX_ENTRY:,}"
            raise InputError(self.path, line, cause)
        if not distinct:
            self.notes.add("entries with no words skipped")
            return
        if key is not None:
            self._places[key] = len(self._synsets)
        defined = tuple(definitions[listed.index(word)] for word in distinct) if definitions else ()
        self._synsets.append(Synset(distinct, pos, weight, headed, defined))

    def link(self, hyponym: Hashable, hypernym: Hashable) -> None:
        """Link two entries by their keys, before or after they are added."""
        self._links[hyponym, hypernym] = None

    def link_words(self, hyponym: str, hypernym: str, pos: str | None, line: int) -> None:
        keys = [(checked_word(word, self.path, line), pos) for word in (hyponym, hypernym)]
        for key in keys:
            if key not in self._places:
                self.add([key[0]], pos, line=line, key=key)
        self.link(*keys)

    def finish(self) -> Lexicon:
        places = self._places
        links = [(places[low], places[high]) for low, high in self._links if low in places and high in places]
        self.notes.add("links to absent entries skipped", count=len(self._links) - len(links))
        proper = [(low, high) for low, high in links if low != high]
        self.notes.add("links from an entry to itself skipped", count=len(links) - len(proper))
        return Lexicon(self._synsets, proper)
