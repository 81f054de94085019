"""Parts of speech under the names that dictionaries give them."""

import re

_NAMES = {
    "n": "n nn noun propn subst substantiv substantive sustantivo sostantivo nom nm nf сущ существительное",
    "v": "v vb verb verbe verbo vt vi гл глаг глагол",
    "a": "a s jj adj adjective adjectif adjektiv adjetivo aggettivo прил прилагательное",
    "r": "r rb adv adverb adverbe adverbio avverbio нар нареч наречие",
}
_BY_NAME = {name: pos for pos, names in _NAMES.items() for name in names.split()}


def part_of_speech(name: str | None) -> str | None:
    """n, v, a or r; None for any other."""
    first = re.search(r"[^\W\d_]+", name or "")
    return _BY_NAME.get(first[0].lower()) if first else None
