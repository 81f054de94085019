"""Several words in one cell."""

import re
from collections.abc import Iterable

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Sense

_OUTSIDE_REMARK = r"(?![^()]{0,200}\))"  # the comma of `large (rare, old)` parts nothing

ANY_MARK = re.compile(rf"(?:[,;|\n]| / |=>){_OUTSIDE_REMARK}")  # Solr's synonym files have `a, b => c`
SURE_MARK = re.compile(rf"[|\n]{_OUTSIDE_REMARK}")  # `bomb, atomic` may be one word


def with_labels(words: Iterable[str], lexicon: LexiconBuilder) -> list[str | Sense]:
    """A remark such as `(vulg.)` becomes the word's usage label."""
    senses = (lexicon.labelled(word.strip()) for word in words)
    return [sense if sense.labels else sense.word for sense in senses]
