"""From an inflected form to a dictionary's word. Only Russian has an analyser."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from wordkin.spelling import fold

_TELLING_ENDING = 3  # letters by which an unknown word is taken to inflect like known ones


def lemmas(key: str, language: str) -> tuple[list[str], list[str]]:
    """The folded words of which this folded word could be a form, the likeliest first; and then their variants.

    The analyser has `счастье` only as a variant of `счастие`, so the one that is spelt most like the form is chosen.
    """
    nearest: list[str] = []
    variants: list[str] = []
    for reading in _analyser().parse(key) if language == "ru" and not key.isascii() else []:
        first = reading.normalized.tag.grammemes
        own = [form.word for form in reading.lexeme if _is_lemma(form.tag.grammemes, first)] or [reading.normal_form]
        nearest.append(
            max((fold(word, language) for word in own), key=lambda word: SequenceMatcher(None, word, key).ratio())
        )
        variants += (fold(word, language) for word in own)
    return list(dict.fromkeys(nearest)), list(dict.fromkeys(variants))


def paradigms(words: Sequence[str], language: str) -> list[dict[str, Any]]:
    """What the page needs in the analyser's stead: the `words` (by place) that swap `ending` for one of `forms`."""
    if language != "ru":
        return []
    own = [_paradigms_of(word) for word in words]
    by_ending: defaultdict[str, Counter[tuple[int, int]]] = defaultdict(Counter)
    for word, known in zip(words, own, strict=True):
        if known:
            by_ending[word[-_TELLING_ENDING:]].update(known)
    commonest = {ending: [counts.most_common(1)[0][0]] for ending, counts in by_ending.items()}

    members = defaultdict(list)
    for place, (word, known) in enumerate(zip(words, own, strict=True)):
        for paradigm in known or commonest.get(word[-_TELLING_ENDING:], []):
            if (endings := _endings(*paradigm)) and word.endswith(endings[0]):
                members[endings].append(place)
    return [{"ending": ending, "forms": forms, "words": places} for (ending, forms), places in members.items()]


@cache
def _analyser() -> Any:
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def _is_lemma(grammemes: frozenset[str], of_first_form: frozenset[str]) -> bool:
    """The analyser's tags for variant spellings start with `V-`."""
    return all(grammeme.startswith("V-") for grammeme in grammemes ^ of_first_form)


def _paradigms_of(word: str) -> list[tuple[int, int]]:
    """Those of which the word is the lemma, each with the word's place in it."""
    entries = _analyser().dictionary.words.similar_item_values(word, _analyser().char_substitutes)
    return [reading for readings in entries for reading in readings if _endings(*reading)]


@cache
def _endings(paradigm: int, place: int) -> tuple[str, tuple[str, ...]] | None:
    """The ending at this place, and all the others; None if it is not a lemma's."""
    forms = _analyser().dictionary.build_paradigm_info(paradigm)
    own_prefix, tag, lemma = forms[place]
    if not _is_lemma(tag.grammemes, forms[0][1].grammemes):
        return None
    others = {fold(ending, "ru") for prefix, _, ending in forms if prefix == own_prefix}
    return fold(lemma, "ru"), tuple(sorted(others - {fold(lemma, "ru")}))
