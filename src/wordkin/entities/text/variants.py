"""Which names are one entity's: other spellings, inflected forms, and short forms that fit only one full name."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from wordkin.entities.text import russian
from wordkin.entities.text.corpus import Corpus, Indices
from wordkin.entities.text.inflection import CASE_LANGUAGES, GENITIVE_S_LANGUAGES, paradigms
from wordkin.entities.text.surnames import Key, full_names
from wordkin.spelling import fold

_BETWEEN_WORDS = re.compile(r"[\s.,\"«»“”„–-]+")
_ACCENTS = re.compile("(?<=[a-zα-ω])[\u0300-\u036f]+")
_POSSESSIVE = re.compile(r"(?<=\w\w) ?'s$|(?<=\ws)'$")
_TURKIC_SUFFIX = re.compile(r"(?<=\w\w)'\w+$")
_ARTICLE = 0.01  # of a corpus's tokens: no other kind of word that opens a name is so frequent


class Entities(NamedTuple):
    of_name: Indices  # for each of the corpus's names, its entity's place in `canonical`
    canonical: list[str]


def find_entities(corpus: Corpus) -> Entities:
    """Entities are numbered in the order of their first names."""
    common = _common_words(corpus)
    spelled = [spelling_key(name, corpus.language) for name in corpus.names]
    keys = _without_articles(_uninflected(spelled, corpus, common), common, len(corpus.tokens))
    forms = defaultdict(list)
    for name, key in enumerate(keys):
        forms[key].append(name)
    written = {key: _base_form(names, spelled, corpus) for key, names in forms.items()}
    full = full_names(written, keys, corpus, common)
    expansions = _expansions(keys, corpus)
    full = {key: full[expansions.get(long, long)] for key, long in full.items()}
    numbers = {key: number for number, key in enumerate(dict.fromkeys(full[key] for key in keys))}
    # An initial adds too little to the surname to be worth showing, and may be a chapter's number.
    shown = [key[1:] if len(key[0]) == 1 and full.get(key[1:]) == key and len(key) == 2 else key for key in numbers]
    return Entities(np.array([numbers[full[key]] for key in keys], np.int64), [written[key] for key in shown])


def spelling_key(name: str, language: str) -> Key:
    """The name's words without case, accents, stops, hyphens or a possessive ending.

    >>> spelling_key("SAINT-ETIENNE", "fr"), spelling_key("U.S.", "en"), spelling_key("Bach's", "en")
    (('saint', 'etienne'), ('us',), ('bach',))
    """
    plain = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", fold(name, language))))
    plain = (_TURKIC_SUFFIX if language in ("tr", "az") else _POSSESSIVE).sub("", plain)
    words = [word for word in _BETWEEN_WORDS.split(plain) if word] or [name]
    is_acronym = all(len(word) == 1 and word.isalpha() for word in words)
    return ("".join(words),) if is_acronym else tuple(words)


def _common_words(corpus: Corpus) -> Counter[str]:
    """How often each word is written in lower case outside the names."""
    outside = corpus.tokens.filter(pl.col("name").is_null(), pl.col("text").str.contains(r"^\p{Ll}"))
    common: Counter[str] = Counter()
    for word, count in outside["text"].value_counts().iter_rows():
        common[" ".join(spelling_key(word, corpus.language))] += count
    return common


def _uninflected(spelled: Sequence[Key], corpus: Corpus, common: Mapping[str, int]) -> list[Key]:
    """Keys that all forms of a name share."""
    counts: Counter[str] = Counter()
    for key, frequency in zip(spelled, corpus.frequencies.tolist(), strict=True):
        counts.update(dict.fromkeys(key, frequency))
    if corpus.language in CASE_LANGUAGES:
        head_of = paradigms(counts, common, corpus.language)
        return [tuple(head_of[word] for word in key) for key in spelled]
    if corpus.language not in GENITIVE_S_LANGUAGES:
        return list(spelled)
    # Adjectives agree (Europäischen Union), but only s is an ending of the last word: Hansen is no form of Hans.
    head_of = paradigms(counts, common, corpus.language)
    keys = [(*(head_of[word] for word in key[:-1]), key[-1]) for key in spelled]
    known = set(keys)
    bases = [[(*key[:-1], key[-1].removesuffix(ending)) for ending in ("s", "es")] for key in keys]
    return [
        next((base for base in found if base != key and base in known and len(base[-1]) > 1), key)
        for key, found in zip(keys, bases, strict=True)
    ]


def _without_articles(keys: Sequence[Key], common: Mapping[str, int], tokens: int) -> list[Key]:
    """The Beatles are the Beatles. An article is known by its frequency."""
    articles = {word for word, count in common.items() if count > max(_ARTICLE * tokens, 10) and len(word) > 1}
    known = set(keys)
    return [key[1:] if key[0] in articles and key[1:] in known else key for key in keys]


def _expansions(keys: Sequence[Key], corpus: Corpus) -> dict[Key, Key]:
    """The acronyms that the text itself explains, as in "United Nations (UN)", and always in the same way."""
    texts, explained = corpus.tokens["text"], defaultdict(set)
    in_brackets = (corpus.around(texts, -1) == "(") & (corpus.around(texts, 1) == ")")
    for mention in (in_brackets.fill_null(False).to_numpy()[1:] & (np.diff(corpus.positions) == 2)).nonzero()[0]:
        first, second = corpus.owners[mention : mention + 2]
        short, long = sorted((first, second), key=lambda name: len(corpus.names[name]))
        if sum(map(str.isupper, corpus.names[short])) > 1 and _abbreviates(keys[short], keys[long]):
            explained[keys[short]].add(keys[long])
    return {short: long for short, (long, *others) in explained.items() if not others}


def _abbreviates(short: Key, long: Key) -> bool:
    """Whether one word has the other name's first letter and then more of its letters, in their order."""
    letters = iter("".join(long) if not any(map(str.isdigit, long)) else "")
    return len(short) == 1 < len(long) and short[0][0] == long[0][0] and all(letter in letters for letter in short[0])


def _base_form(names: Sequence[int], spelled: Sequence[Key], corpus: Corpus) -> str:
    """Of the forms of one name, the nominative or else the shortest; in its commonest spelling with small letters."""
    votes: Counter[str] = Counter()
    shortest = min(len("".join(spelled[name])) for name in names)
    for name in names:
        if corpus.language == "ru":
            votes[russian.nominative(corpus.names[name])] += corpus.frequencies[name]
        elif len("".join(spelled[name])) == shortest:
            votes[corpus.names[name]] += corpus.frequencies[name]
    return min(
        votes,
        key=lambda form: (
            bool(_POSSESSIVE.search(fold(form, "und")) or _TURKIC_SUFFIX.search(form)),
            any(word.isupper() and len(word) > 4 for word in form.split()),
            len(form.split()[-1]) if corpus.language == "ru" and not russian.known_lemmas(form.split()[-1]) else 0,
            -votes[form],
            form,
        ),
    )
