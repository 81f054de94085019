"""Which short names stand for a person's full name: Kerjean for Loïc Kerjean, but not France for Air France."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import polars as pl

from wordkin.entities.text import russian
from wordkin.entities.text.corpus import Corpus

Key = tuple[str, ...]  # a name's words, in the spelling under which they are compared

_LONGEST = 4  # words of a personal name
_LEGAL_FORM = re.compile(r"\w{1,3}[^\W\d]")  # GmbH, AG and FC, if the last letter is a capital
_UNLIKELY = -1.0  # log odds of a person; two names that share no document need odds above 0


def full_names(
    written: Mapping[Key, str], keys: Sequence[Key], corpus: Corpus, common: Mapping[str, int]
) -> dict[Key, Key]:
    """For each name, the only longer name that it fits if that is a person's, or else itself.

    `written` has each name's base form, `keys` the key of each of the corpus's names, and `common` the number of
    times that each word is written in lower case.
    """
    mentions: Counter[str] = Counter()
    for key, frequency in zip(keys, corpus.frequencies.tolist(), strict=True):
        mentions.update(dict.fromkeys(key, frequency))
    ordinary = {word for word in mentions if len(word) > 1 and 3 * common.get(word, 0) >= mentions[word]}
    personal = {key for key, name in written.items() if _looks_personal(key, name, ordinary, corpus.language)}
    # University is in more names of other kinds than of this kind, and Paris opens names as well as ending them.
    elsewhere = Counter(word for key in written if key not in personal and len(key) > 1 for word in key)
    in_personal = Counter(word for key in personal for word in key)
    personal = {key for key in personal if all(elsewhere[word] <= in_personal[word] for word in key if len(word) > 1)}
    not_last = {word for key in written if key not in personal for word in key[:-1]}
    odds = _odds_of_a_person(personal | {key[-1:] for key in personal}, keys, corpus)
    documents = defaultdict(set)
    for name, document in zip(corpus.owners.tolist(), corpus.tokens["document"].gather(corpus.positions), strict=True):
        documents[keys[name]].add(document)

    def stands_for(short: Key, long: Key) -> bool:
        if long not in personal or not _is_end_of(written[short], written[long]):
            return False
        if len(short) == 1 and short[0] in not_last:
            return False
        least = 0 if documents[short].isdisjoint(documents[long]) else _UNLIKELY
        return min(odds[short], odds[short] + odds[long]) > least

    full: dict[Key, Key] = {}
    longer: defaultdict[Key, set[Key]] = defaultdict(set)
    for key in sorted(written, key=lambda key: (-len(key), -len("".join(key)), key)):
        full[key] = key
        if len(longer[key]) == 1 and stands_for(key, only := next(iter(longer[key]))):
            full[key] = only
            documents[only] |= documents[key]
        for short in _short_forms(key):
            longer[short].add(full[key])
    return full


def _short_forms(key: Key) -> Iterator[Key]:
    """Of John Fitzgerald Kennedy: Kennedy, Fitzgerald Kennedy, John Kennedy, J. Kennedy and J. F. Kennedy."""
    if len(key) > 1:
        first, *middle, last = key
        initials = [word[0] for word in middle]
        yield from (key[start:] for start in range(max(1, len(key) - _LONGEST), len(key)))
        yield from {(first, last), (first[0], last), (first, *initials, last), (first[0], *initials, last)} - {key}


def _looks_personal(key: Key, name: str, ordinary: set[str], language: str) -> bool:
    """A few words with capitals at both ends, none of them an ordinary word, a number or an acronym."""
    words = name.replace(".", ". ").split()
    if not (1 < len(words) <= _LONGEST and words[0][0].isupper() and words[-1][0].isupper()):
        return False
    if not all(word.replace("'", "").isalpha() and word not in ordinary for word in key):
        return False
    if not name.isupper() and any(_LEGAL_FORM.fullmatch(word) and word[-1].isupper() for word in words):
        return False
    return language != "ru" or all(russian.may_name_a_person(word.rstrip(".")) for word in words[:-1])


def _is_end_of(short: str, full: str) -> bool:
    """Whether the short name keeps the whole surname, unlike Hungary of Austria-Hungary or France of Tour de France."""
    particles = [word for word in full.split() if word.islower() or word == "-"]
    keeps_particles = set(particles) <= set(short.lower().split())
    return keeps_particles and not short.islower() and short.count("-") >= full.split()[-1].count("-")


def _odds_of_a_person(personal: set[Key], keys: Sequence[Key], corpus: Corpus) -> dict[Key, float]:
    """Naive Bayes on the word before each mention: names that look personal against all others, as log odds.

    Articles and prepositions of place seldom come before a person, in any language that has them.
    """
    numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
    uses = pl.DataFrame(
        {
            "name": np.array([numbers[key] for key in keys], np.int64)[corpus.owners],
            "personal": np.array([key in personal for key in keys], bool)[corpus.owners],
            "before": corpus.around(corpus.folded(), -1).fill_null(""),
        }
    ).unique(maintain_order=True)
    # Each use is left out of its own word's counts, which get two uses' worth of the prior.
    prior = (pl.col("personal").sum() + 1) / (pl.len() + 2)
    others = pl.col("personal").sum().over("before").cast(float) - pl.col("personal").cast(float)
    share = (others + 2 * prior) / (pl.len().over("before") + 1)
    uses = uses.select("name", odds=(share / (1 - share) * (1 - prior) / prior).log())
    by_name = uses.group_by("name").agg(pl.col("odds").sum() / pl.len().sqrt()).sort("name")
    return dict(zip(numbers, by_name["odds"], strict=True))
