"""From places in a document's cleaned text back to places in the text that the user saved."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate

from wordkin.formats.corpus.spans import INVISIBLE
from wordkin.formats.records import Document


def original_offsets(document: Document, bounds: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """Each start and end in `document.text` as a start and an end in `document.original`, if there is one.

    Cleaning changes only spaces and how accents are composed, so both texts spell the same decomposed characters.

    >>> original_offsets(Document("a", "à\\nNîmes", original="a\\u0300\\r\\nNi\\u0302mes"), [(2, 7)])
    [(4, 10)]
    """
    if document.original is None or document.original == document.text:
        return list(bounds)
    cleaned, saved = _visible_before(document.text), _visible_before(document.original)
    return [(bisect_right(saved, cleaned[start]) - 1, bisect_left(saved, cleaned[end])) for start, end in bounds]


def _visible_before(text: str) -> list[int]:
    """How many visible characters, decomposed, stand before each place."""
    sizes = {
        character: 0 if character.isspace() or character in INVISIBLE else len(unicodedata.normalize("NFD", character))
        for character in set(text)
    }
    return list(accumulate(map(sizes.__getitem__, text), initial=0))
