import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordkin.formats.lexicons import read_lexicon
from wordkin.spelling import fold, tidy


@pytest.mark.parametrize(
    ("language", "spellings", "key"),
    [
        ("ru", ["ёж", "еж", "е\u0308ж", "ЁЖ", "ё\u0301ж"], "еж"),
        ("ru", ["за\u0301мок", "замо\u0301к", " Замок\u00a0"], "замок"),
        ("ru", ["мой", "мои\u0306", "мо\u0301й"], "мой"),
        ("fr", ["l'OM", "l’OM"], "l'om"),
        ("fr", ["Côté", "co\u0302te\u0301"], "côté"),
        ("tr", ["İki", "I\u0307ki"], "iki"),
        ("tr", ["IŞIK"], "ışık"),
        ("de", ["Fuß\u00adball"], "fußball"),
    ],
)
def test_spellings_of_one_word_meet(language, spellings, key):
    assert {fold(spelling, language) for spelling in spellings} == {key}


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("fr", ["cote", "côte", "coté", "côté"]),
        ("pl", ["los", "łoś", "lós"]),
        ("ru", ["мой", "мои"]),
        ("be", ["ёсць", "есць"]),
        ("mk", ["сѐ", "се"]),
    ],
)
def test_different_words_stay_apart(language, words):
    assert len({fold(word, language) for word in words}) == len(words)


def test_tidy_keeps_the_spelling():
    assert tidy("  Е\u0308ж\u00a0 морско\u0301й ") == "Ёж морско\u0301й"


@settings(derandomize=True, database=None)
@given(st.text("aeIİéабеёЁйи -’\u00a0\u0301\u0308"), st.sampled_from(["ru", "fr", "tr"]))
def test_folding_is_blind_to_composition_and_padding(word, language):
    assert fold(f" {unicodedata.normalize('NFD', word)}\t", language) == fold(word, language)


@pytest.mark.parametrize(
    ("language", "spellings"), [("ar", ("جَلَسَ", "جلس")), ("he", ("סֵפֶר", "ספר")), ("ro", ("Ţară", "țară"))]
)
def test_vowel_points_and_stand_in_letters_do_not_part_words(language, spellings):
    assert fold(spellings[0], language) == spellings[1]


def test_a_word_is_found_with_underscores_too():
    assert fold("Pomme_de_terre", "fr") == "pomme de terre"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", "pomme_de_terre\tpa\u00adtate\n"),
        ("a.dat", "UTF-8\npomme_de_terre|1\n-|patate|#N/A\n"),
        ("a.sfm", "\\lx pomme_de_terre\n\\sy patate, GAP!\n"),
    ],
)
def test_every_reader_spells_words_alike(source, name, text):
    assert read_lexicon(source(name, text), "dictionary").synsets[0].words == ("pomme de terre", "patate")
