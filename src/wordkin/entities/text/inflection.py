"""Which words of names are forms of one word. Russian has a dictionary; elsewhere the endings are learned."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import combinations

from wordkin.entities.text import russian

# Languages in which a name takes case endings, and those in which it takes only the genitive's s.
# fmt: off
CASE_LANGUAGES = {
    "az", "be", "bs", "cs", "dsb", "el", "et", "eu", "fi", "fo", "grc", "hr", "hsb", "hu", "hy", "is", "ka", "kk",
    "ky", "la", "lt", "lv", "pl", "ro", "ru", "sk", "sl", "sq", "sr", "tr", "tt", "uk",
}
# fmt: on
GENITIVE_S_LANGUAGES = {"da", "de", "nb", "nn", "no", "sv"}

# In letters.
_SHORTEST_STEM, _LONGEST_ENDING = 3, 3
_SAFE_STEM = 5
_MOST_FORMS = 30  # a stem with more is a prefix of unrelated words
_PRODUCTIVE = 0.05  # of the stems that the commonest alternation has


def productive_alternations(words: Iterable[str]) -> set[tuple[str, str]]:
    """The pairs of endings that many stems take, such as ("", "s"), each in alphabetical order.

    These are the signatures of two suffixes in Goldsmith's (2001) unsupervised morphology.
    """
    endings = defaultdict(list)
    for word in sorted(words):
        for stem, ending in _splits(word):
            endings[stem].append(ending)
    stems = Counter(
        (first, second)
        for found in endings.values()
        if len(found) <= _MOST_FORMS
        for first, second in combinations(found, 2)
        if first[:1] != second[:1]
    )
    least = max(2, _PRODUCTIVE * max(stems.values(), default=0))
    return {pair for pair, count in stems.items() if count >= least}


def paradigms(counts: Mapping[str, int], vocabulary: Collection[str], language: str) -> dict[str, str]:
    """For each word of `counts`, the commonest word of which it is a form. `vocabulary` teaches the endings.

    A word must match that word itself, so a chain of like words joins nothing.
    """
    productive = productive_alternations({*vocabulary, *counts})
    lemmas: Callable[[str], Collection[str]] = russian.known_lemmas if language == "ru" else lambda word: ()

    def alternate(stem: str, ending: str, other: str) -> bool:
        if lemmas(stem + ending) and lemmas(stem + other):
            return False  # the dictionary has both, and gives them no lemma in common
        is_safe = language in CASE_LANGUAGES and len(stem) >= _SAFE_STEM and max(len(ending), len(other)) <= 2
        return (is_safe and _differ_in_vowels(ending, other)) or (min(ending, other), max(ending, other)) in productive

    head_of: dict[str, str] = {}
    with_lemma: dict[str, str] = {}
    with_stem: defaultdict[str, list[str]] = defaultdict(list)
    for word in sorted(counts, key=lambda word: (-counts[word], len(word), word)):
        heads = [with_lemma[lemma] for lemma in lemmas(word) if lemma in with_lemma] or [
            stem + other
            for stem, ending in _splits(word)
            for other in with_stem[stem][:_MOST_FORMS]
            if alternate(stem, ending, other)
        ]
        head_of[word] = heads[0] if heads else word
        if not heads:
            with_lemma |= dict.fromkeys(lemmas(word), word)
            for stem, ending in _splits(word):
                with_stem[stem].append(ending)
    return head_of


def _splits(word: str) -> Iterator[tuple[str, str]]:
    """Each stem and ending, the longest stem first."""
    if word.isalpha():
        for cut in range(len(word), max(_SHORTEST_STEM, len(word) - _LONGEST_ENDING) - 1, -1):
            yield word[:cut], word[cut:]


def _differ_in_vowels(*endings: str) -> bool:
    """Whether each ending is empty or starts with a vowel, as most case endings do."""
    return all(ending[:1] in "aeiouyаеиіоуыэюяєαεηιουω" for ending in endings)
