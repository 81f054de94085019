"""Finding a word as it was typed. The page does the same in finding.js, and a test holds the two together."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator

from wordkin.report.inflections import lemmas
from wordkin.spelling import fold, tidy

_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


class Finder:
    def __init__(self, words: Iterable[str], language: str) -> None:
        self.language = language
        self.spellings: defaultdict[str, list[str]] = defaultdict(list)
        for word in words:
            self.spellings[fold(word, language)].append(word)

    def find(self, typed: str) -> list[str]:
        """The word's own spellings; else the words of which it is a form; else those that differ in accents alone."""
        found = next(filter(None, map(self._spelt, self._readings(typed))), [])
        return sorted(found, key=lambda word: word != tidy(typed))

    def near(self, typed: str, most: int = 5) -> list[str]:
        """Words with a part that starts so, the shortest first, and then words that are spelt much the same."""
        key = fold(typed, self.language)
        if not key:
            return []
        starts = re.compile(f"(?:^|[ -]){re.escape(key)}").search
        keys = sorted(filter(starts, self.spellings), key=len)
        if len(keys) < most:
            keys += difflib.get_close_matches(key, self.spellings, most, cutoff=0.75)
        return self._spelt(dict.fromkeys(keys))[:most]

    def _readings(self, typed: str) -> Iterator[list[str]]:
        """One after another, since each costs more than the last."""
        key = fold(typed, self.language)
        yield [key]
        yield lemmas(key, self.language)
        bare = _unaccented(key)
        yield [own for own in self.spellings if len(own) == len(key) and _unaccented(own) == bare]

    def _spelt(self, keys: Iterable[str]) -> list[str]:
        return [word for key in keys for word in self.spellings.get(key, ())]


def _unaccented(key: str) -> str:
    return _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", key))
