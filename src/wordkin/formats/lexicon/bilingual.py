"""Telling a list of translations from a list of synonyms."""

from collections import Counter
from collections.abc import Collection
from math import log

_FEWEST_WORDS = 30
_MOST_WORDS = 2_000
_SEPARABLE = 0.68  # synonyms score about 0.5, and English beside French about 0.75


def two_languages(left: Collection[str], right: Collection[str]) -> bool:
    """Whether a word's letters tell which column it is in, as they do not for synonyms."""
    first, second = ({word.lower() for word in column} for column in (left, right))
    if _script(first) != _script(second):
        return True
    if 5 * len(first & second) > min(len(first), len(second)):
        return False
    # Only first words, so that a column of phrases does not pass for another language.
    first, second = ({word.split()[0] for word in column} for column in (first, second))
    columns = [_one_a_stem(first - second), _one_a_stem(second - first)]
    size = min(*map(len, columns), _MOST_WORDS)
    if size < _FEWEST_WORDS:
        return False
    return _separability([column[:: len(column) // size][:size] for column in columns]) > _SEPARABLE


def _one_a_stem(words: set[str]) -> list[str]:
    """Words of one family would give each other away."""
    return list({word[:3]: word for word in sorted(words)}.values())


def _script(words: set[str]) -> int:
    """The Unicode block of most of the letters; one block stands for all that are Latin."""
    blocks = Counter(
        0 if ord(letter) < 0x250 else min(ord(letter) >> 8, 0x30)
        for word in words
        for letter in word
        if letter.isalpha()
    )
    return max(blocks, key=blocks.__getitem__, default=0)


def _separability(columns: list[list[str]]) -> float:
    """The share of words that naive Bayes puts in their own column, each word left out of the counts in turn."""
    grams = [[_grams(word) for word in column] for column in columns]
    counts = [Counter(gram for word in column for gram in word) for column in grams]
    totals = [count.total() + 1 for count in counts]
    right = sum(
        sum(log(counts[own][gram] / totals[own] * totals[1 - own] / (counts[1 - own][gram] + 1)) for gram in word) > 0
        for own in (0, 1)
        for word in grams[own]
    )
    return right / sum(map(len, columns))


def _grams(word: str) -> set[str]:
    """Without the word's start, which differs between the columns of a sheet that has only reached the letter B."""
    tail = f"{word[2:]}$"
    return {tail[start : start + size] for size in (1, 2, 3) for start in range(len(tail) - size + 1)}
