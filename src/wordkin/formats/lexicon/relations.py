"""The names that dictionaries give to the relations between words."""

import re
from functools import lru_cache
from typing import Literal

Relation = Literal["synonym", "broader", "narrower", "other"]

_NAMES: dict[Relation, str] = {
    "synonym": r"syn[dlrs]?|s[iy]n[oóô]n[iy]m\w*|синонім\w*|синоним\w*|samheiti|hauptform|див(\. ще)?",
    "broader": r"""gen|generic( term)?|h[iy]per([oóô]?n[iy]m\w*)?|broader( term)?|oberbegriff|pojęcie nadrzędne
        |overbegre[bp]|yfirheiti|nadpomenka|kat|kategória|terme générique|гипероним\w*""",
    "narrower": r"""spec|specifics?( term)?|h[iy]po|h[iy]p[oóô]n[iy]m\w*|narrower( term)?|unterbegriff|pojęcie podrzędne
        |underbegre[bp]|undirheiti|podpomenka|terme spécifique|гипоним\w*""",
    "other": r"""ant|ant\S{1,3}n[iy]m\w*|антон[иі]м\w*|opposite|contrario?|contraire|gegenwort|gegenteil|andheiti
        |protipomenka|≠.*|(related|similar) term|(связанный|сходный) термин|(mer|hol)on[iy]m\w*|cf|пор|névnap""",
}
_PATTERNS = {relation: re.compile(re.sub(r"\n +", "", names)) for relation, names in _NAMES.items()}


@lru_cache(4096)
def relation_named(label: str) -> Relation | None:
    """None if the label names no relation that is known.

    >>> relation_named("Oberbegriff"), relation_named("hyponymy"), relation_named("ugs.")
    ('broader', 'narrower', None)
    """
    name = label.lower().strip(" .:")
    return next((relation for relation, pattern in _PATTERNS.items() if pattern.fullmatch(name)), None)
