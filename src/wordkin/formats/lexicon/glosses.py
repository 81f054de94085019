"""Translations, from the glosses that bilingual dictionaries give."""

import re

from wordkin.spelling import tidy

_LONGEST = 4  # words; a longer gloss explains, and does not translate
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")


def short_glosses(text: str) -> tuple[str, ...]:
    """The words and short phrases of a list.

    >>> short_glosses("big, large (of size); to grow up; the noise on a television set")
    ('big', 'large', 'grow up')
    """
    parts = (tidy(part).strip(" .").removeprefix("to ") for part in re.split("[,;]", _REMARK.sub("", text)))
    return tuple(dict.fromkeys(part for part in parts if re.match(r"\w", part) and part.count(" ") < _LONGEST))
