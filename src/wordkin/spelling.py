"""Which spellings count as one word."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

_APOSTROPHES_AND_HYPHENS = str.maketrans(
    {"’": "'", "ʼ": "'", "\u2010": "-", "\u2011": "-", "\u00ad": None, "\u200b": None, "\ufeff": None}
)
# Only these languages use an accent on a Cyrillic vowel for stress alone; Macedonian's ѐ and ѝ are letters.
_MARKS_STRESS = {"ru", "uk", "be"}
# Most words are plain letters that lower-casing alone folds.
_PLAIN = re.compile("[a-zа-яё0-9]+(?:[ -][a-zа-яё0-9]+)*")
_STRESS = re.compile("(?<=[аеиоуыэюяіє\u0308])[\u0300\u0301]", re.IGNORECASE)
# Vowel points that dictionaries write on some words only, and letters that keyboards put for one another.
_ARABIC_POINTS = dict.fromkeys([0x640, *range(0x64B, 0x653)])
_SAME_LETTERS: dict[str, Mapping[int, int | None]] = {
    "ar": _ARABIC_POINTS,
    "fa": _ARABIC_POINTS | str.maketrans("يك", "یک"),
    "he": dict.fromkeys([*range(0x5B0, 0x5BE), 0x5C1, 0x5C2]),
    "ro": str.maketrans("şţ", "șț"),
}
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\ufeff"))
_JOINER = re.compile(r"(?<=[^\s_])_(?=[^\s_])")
# What wordnets write where the language has no word, and what people and spreadsheets write in a cell that has none.
_PLACEHOLDERS = {"GAP!", "PSEUDOGAP!", "#N/A", "#REF!", "#VALUE!", "#NAME?", "-", "--", "–", "—", "?", "??", "???", "_"}


def tidy(word: str) -> str:
    """The word as it is shown: composed accents and single spaces, and nothing else changed."""
    return " ".join(unicodedata.normalize("NFC", word).split())


def lemma_of(written: str, language: str = "und") -> str:
    """A dictionary's word as it is spelled in a text; empty for a placeholder.

    >>> lemma_of("pomme_de_terre"), lemma_of("GAP!"), lemma_of("__init__")
    ('pomme de terre', '', '__init__')
    """
    if written in _PLACEHOLDERS:
        return ""
    if written.isalpha():
        return written
    return _without_stress(_JOINER.sub(" ", written).translate(_INVISIBLE), language)


def fold(word: str, language: str) -> str:
    """The key under which all spellings of a word meet.

    >>> fold("ЁЖ", "ru"), fold("за\u0301мок", "ru"), fold("Côté", "fr")
    ('еж', 'замок', 'côté')
    """
    key = tidy(word).replace("İ", "i").replace("I", "ı") if language in ("tr", "az") else word
    key = key.lower()
    if not _PLAIN.fullmatch(key):
        key = _JOINER.sub(" ", key).translate(_APOSTROPHES_AND_HYPHENS)
        key = _without_stress(key.translate(_SAME_LETTERS.get(language, {})), language)
    return key.replace("ё", "е") if language == "ru" else key


@lru_cache(1024)
def language_code(tag: str) -> str:
    """`en` for `en-GB` and for `EN_us`."""
    return re.split("[-_]", tag.lower())[0]


def _without_stress(word: str, language: str) -> str:
    return tidy(_STRESS.sub("", unicodedata.normalize("NFD", word)) if language in _MARKS_STRESS else word)
