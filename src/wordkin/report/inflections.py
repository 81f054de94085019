"""From an inflected form to a dictionary's word. Only Russian has an analyser."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache
from typing import Any

from wordkin.spelling import fold

_TELLING_ENDING = 3  # letters by which an unknown word is taken to inflect like known ones


def lemmas(key: str, language: str) -> list[str]:
    """The folded words of which this folded word could be a form, the likeliest first."""
    readings = _analyser().normal_forms(key) if language == "ru" and not key.isascii() else []
    return list(dict.fromkeys(fold(reading, language) for reading in readings))


def paradigms(words: Sequence[str], language: str) -> list[dict[str, Any]]:
    """What the page needs in the analyser's stead: the `words` (by place) that swap `ending` for one of `forms`."""
    if language != "ru":
        return []
    own = [_paradigms_of(word) for word in words]
    by_ending: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for word, known in zip(words, own, strict=True):
        if known:
            by_ending[word[-_TELLING_ENDING:]].update(known)
    commonest = {ending: [counts.most_common(1)[0][0]] for ending, counts in by_ending.items()}

    members = defaultdict(list)
    for place, (word, known) in enumerate(zip(words, own, strict=True)):
        for paradigm in known or commonest.get(word[-_TELLING_ENDING:], []):
            if word.endswith((endings := _endings(paradigm))[0]):
                members[endings].append(place)
    return [{"ending": ending, "forms": forms, "words": places} for (ending, forms), places in members.items()]


@cache
def _analyser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _paradigms_of(word: str) -> list[int]:
    """Those of which the word is the first form, the lemma."""
    entries = _analyser().dictionary.words.similar_item_values(word, _analyser().char_substitutes)
    return [paradigm for readings in entries for paradigm, form in readings if form == 0]


@cache
def _endings(paradigm: int) -> tuple[str, tuple[str, ...]]:
    forms = _analyser().dictionary.build_paradigm_info(paradigm)
    lemma, *others = (fold(ending, "ru") for prefix, _, ending in forms if prefix == forms[0][0])
    return lemma, tuple(sorted(set(others) - {lemma}))
