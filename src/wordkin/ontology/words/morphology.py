"""Lemmas, parts of speech and head words. Russian has them from pymorphy3; other languages have none."""

from functools import cache, lru_cache
from typing import Any

from wordkin.spelling import fold

_PARTS_OF_SPEECH = {"NOUN": "n", "NPRO": "n", "ADVB": "r", "PRED": "r", "COMP": "r", "GRND": "r"}
_PARTS_OF_SPEECH |= dict.fromkeys(("INFN", "VERB"), "v") | dict.fromkeys(("ADJF", "ADJS", "PRTF", "PRTS"), "a")


class Morphology:
    """What is known of a language's words without an analyser: nothing but their spaces."""

    def lemma(self, token: str) -> str:
        """The likeliest lemma of a token in running text."""
        return token

    def head(self, phrase: str) -> str | None:
        """The word that a phrase of several words is a kind of."""
        return None

    def pos(self, headword: str) -> str | None:
        """n, v, a or r."""
        return None

    def readings(self, headword: str) -> str | None:
        """A letter for each part of speech that the word can have, the likeliest first."""
        return self.pos(headword)


class Russian(Morphology):
    def __init__(self) -> None:
        from pymorphy3 import MorphAnalyzer

        self._parse = lru_cache(4096)(MorphAnalyzer().parse)

    def lemma(self, token: str) -> str:
        return fold(self._parse(token)[0].normal_form, "ru")

    def head(self, phrase: str) -> str | None:
        """The first infinitive or nominative noun, unless a preposition comes before it."""
        tokens = phrase.split()
        for token in tokens if len(tokens) > 1 else ():
            reading = self._as_headword(token)
            if reading.tag.POS == "PREP":
                break
            # Many nouns have one form for both cases, and the analyser may guess the accusative.
            nominative = reading.tag.case == "nomn" or reading.word == reading.normal_form
            if reading.tag.POS == "INFN" or (reading.tag.POS == "NOUN" and nominative):
                return token
        return None

    def pos(self, headword: str) -> str | None:
        word = self.head(headword) if " " in headword else headword
        return _PARTS_OF_SPEECH.get(self._as_headword(word).tag.POS) if word else None

    def readings(self, headword: str) -> str | None:
        lemmas = (
            [] if " " in headword else [found for found in self._parse(headword) if found.normal_form == found.word]
        )
        letters = [self.pos(headword), *(_PARTS_OF_SPEECH.get(found.tag.POS) for found in lemmas)]
        # A word that the analyser can only guess at, or knows only as an inflected form, may well be a noun.
        letters += [] if " " in headword or any(found.is_known for found in lemmas) else ["n"]
        return "".join(dict.fromkeys(filter(None, letters))) or None

    def _as_headword(self, token: str) -> Any:
        """Dictionaries list lemmas, so a reading as a lemma beats a likelier one as an inflected form."""
        readings = self._parse(token)
        return next((reading for reading in readings if reading.normal_form == reading.word), readings[0])


@cache
def morphology(language: str) -> Morphology:
    return Russian() if language == "ru" else Morphology()
