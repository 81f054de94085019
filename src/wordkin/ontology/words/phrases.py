"""Phrases that a source lemmatises word by word, as RuWordNet does, matched with those of the dictionaries."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import product

from wordkin.formats.records import Lexicon, Sense, Synset
from wordkin.ontology.words.morphology import morphology
from wordkin.spelling import fold

_LONGEST = 8  # words; each may stand as it is or as its lemma


def match_phrases(lexicon: Lexicon, known: Iterable[str], language: str) -> Lexicon:
    """The lexicon with `бить баклуша` spelled `бить баклуши`, if only that is among the known words."""
    if not lexicon.lemmatised_phrases:
        return lexicon
    lemma = morphology(language).lemma
    phrases = {fold(word, language): word for word in sorted(set(known)) if 0 < word.count(" ") < _LONGEST}
    spellings = {
        " ".join(tokens): spelling
        for phrase, spelling in phrases.items()
        for tokens in product(*({token, lemma(token)} for token in phrase.split()))
    } | phrases

    def respelled(synset: Synset) -> Synset:
        senses: dict[str, Sense] = {}
        for sense in synset.senses:
            word = spellings.get(fold(sense.word, language), sense.word)
            senses.setdefault(word, sense._replace(word=word))
        return replace(synset, words=tuple(senses), senses=tuple(senses.values()))

    return replace(lexicon, synsets=list(map(respelled, lexicon.synsets)))
