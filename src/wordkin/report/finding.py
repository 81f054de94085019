"""Finding a word as it was typed. The page does the same in finding.js, and a test holds the two together."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator

import polars as pl

from wordkin.ontology.words.folding import folded
from wordkin.report.inflections import lemmas
from wordkin.spelling import fold, tidy

_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


class Finder:
    def __init__(self, words: pl.Series, language: str) -> None:
        self.language, self.words = language, words
        self.keys = folded(self.words, language)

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
        known = self.keys.unique(maintain_order=True).to_list()
        keys = sorted(filter(starts, known), key=len)
        if len(keys) < most:
            keys += difflib.get_close_matches(key, known, most, cutoff=0.75)
        return self._spelt(list(dict.fromkeys(keys))[:most])[:most]

    def _readings(self, typed: str) -> Iterator[list[str]]:
        """One after another, since each costs more than the last."""
        key = fold(typed, self.language)
        yield [key]
        yield from lemmas(key, self.language)
        bare = _unaccented(key)
        yield [
            own
            for own in self.keys.filter(self.keys.str.len_chars() == len(key)).unique(maintain_order=True)
            if _unaccented(own) == bare
        ]

    def _spelt(self, keys: Iterable[str]) -> list[str]:
        return [word for key in keys for word in dict.fromkeys(self.words.filter(self.keys == key))]


def _unaccented(key: str) -> str:
    return _LATIN_ACCENTS.sub("", unicodedata.normalize("NFD", key))
