"""What OpenCorpora's dictionary, through pymorphy3, says about the words of Russian names."""

import re
from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import Any

from pymorphy3 import MorphAnalyzer

_WORD = re.compile(r"[^\W\d]+(?:-[^\W\d]+)*")
_OF_PEOPLE = {"Name", "Patr", "Surn"}
_CASES = ("nomn", "gent", "accs", "loct", "datv", "ablt")


@cache
def _analyser() -> MorphAnalyzer:
    return MorphAnalyzer()


@lru_cache(maxsize=100_000)
def _parses(word: str) -> list[Any]:
    """The word's readings as a noun or an adjective, the likeliest first; none if the dictionary lacks the word."""
    parses = _analyser().parse(word) if _analyser().word_is_known(word.lower()) else []
    return [parse for parse in parses if parse.tag.POS in ("NOUN", "ADJF", "PRTF")]


def known_lemmas(word: str) -> list[str]:
    """The plural of a name is its own lemma: Ливанов is a surname, and only in theory a form of Ливан."""
    lemmas = [(parse.word, parse.normal_form, parse.tag.grammemes) for parse in _parses(word)]
    return list(dict.fromkeys(own if _is_plural_of_a_name(grammemes) else lemma for own, lemma, grammemes in lemmas))


def _is_plural_of_a_name(grammemes: frozenset[str]) -> bool:
    return "plur" in grammemes and "Pltm" not in grammemes and bool(grammemes & {"Geox", *_OF_PEOPLE})


def may_name_a_person(word: str) -> bool:
    """False for a word that the dictionary knows only as a common word or a place."""
    return len(word) == 1 or not _parses(word) or any(_OF_PEOPLE & parse.tag.grammemes for parse in _parses(word))


def nominative(name: str) -> str:
    """The name as a subject. The words that its head governs stay as they are.

    >>> [nominative(name) for name in ("Москве", "Банком России", "Российской Федерации", "Анны Ивановой")]
    ['Москва', 'Банк России', 'Российская Федерация', 'Анна Иванова']
    """
    words = _agreeing_words(name)
    known = [_parses(word[0]) for word in words if _parses(word[0])]

    def likelihood(form: tuple[str, str]) -> float:
        return prod(max((parse.score for parse in parses if _has_form(parse, *form)), default=0.0) for parses in known)

    form = max(product(_CASES, ("masc", "femn", "neut", "plur")), key=likelihood)
    for word in reversed(words) if form[0] != "nomn" else ():
        readings = (parse for parse in _analyser().parse(word[0]) if _has_form(parse, *form))
        if subject := next((parse.inflect({"nomn"}) for parse in readings), None):
            name = name[: word.start()] + _cased_like(word[0], subject.word) + name[word.end() :]
    return name


def _agreeing_words(name: str) -> list[re.Match[str]]:
    """Leading adjectives with their noun, or all the words of a person's name; none if the first is unknown."""
    words = [word for word in _WORD.finditer(name) if len(word[0]) > 1]
    if not words or not name[0].isalpha() or not _parses(words[0][0]):
        return []
    if _OF_PEOPLE & _parses(words[0][0])[0].tag.grammemes and all(word[0][0].isupper() for word in words):
        return words
    is_adjective = [any(parse.tag.POS != "NOUN" for parse in _parses(word[0])) for word in words]
    return words[: [*is_adjective, False].index(False) + 1]


def _has_form(parse: Any, case: str, form: str) -> bool:
    """`form` is a gender in the singular, or the plural."""
    grammemes = parse.tag.grammemes
    is_either_gender = "ms-f" in grammemes and form in ("masc", "femn")
    return case in grammemes and (form in grammemes or is_either_gender) and (form == "plur") == ("plur" in grammemes)


def _cased_like(written: str, form: str) -> str:
    """The form, with the capitals of the written word and with ё only where that has it."""
    form = form if "ё" in written.lower() else form.replace("ё", "е")
    capitals = [letter.isupper() for letter in written] + [written.isupper()] * len(form)
    return "".join(letter.upper() if is_capital else letter for letter, is_capital in zip(form, capitals, strict=False))
