"""Parts of speech under the names that dictionaries give them."""

import re
from functools import lru_cache

_NAMES = {
    "n": "n nn noun propn subst substantiv substantive sustantivo sostantivo nom nm nf сущ существительное",
    "v": "v vb verb verbe verbo vt vi гл глаг глагол",
    "a": "a jj adj adjective adjectif adjektiv adjetivo aggettivo прил прилагательное",
    "r": "r rb adv adverb adverbe adverbio avverbio нар нареч наречие",
}
_BY_NAME = {name: pos for pos, names in _NAMES.items() for name in names.split()}


@lru_cache
def part_of_speech(name: str | None) -> str | None:
    """n, v, a or r; None for any other, and for several at once as in `(Adjectif Nom)`."""
    found = {_BY_NAME[word] for word in re.findall(r"\w+", (name or "").lower()) if word in _BY_NAME}
    return found.pop() if len(found) == 1 else None


def wordnet_pos(letter: str | None) -> str | None:
    """Wordnets call some adjectives satellites. In a dictionary, `s` may be a substantive."""
    return "a" if letter == "s" else part_of_speech(letter)
