"""Which names are one entity."""

import re
from functools import cache

import pytest

from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.inflection import productive_alternations
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.formats.records import Document, Span

tokenizer = cache(Tokenizer)


def entities(language, *texts):
    """Each entity's names, by its canonical name. Names are in [brackets]."""
    documents = []
    for number, text in enumerate(texts):
        marks = enumerate(re.finditer(r"\[(.*?)\]", text))
        spans = tuple(Span(mark.start() - 2 * n, mark.end() - 2 * n - 2, mark[1], None) for n, mark in marks)
        documents.append(Document(str(number), re.sub(r"[][]", "", text), spans))
    corpus = Corpus(tokenizer("xx").tokenize(documents), language)
    found = find_entities(corpus)
    grouped = {canonical: set() for canonical in found.canonical}
    for name, entity in zip(corpus.names, found.of_name, strict=True):
        grouped[found.canonical[entity]].add(name)
    return grouped


def listed(language, names):
    return entities(language, "\n".join(f"[{name}]" for name in names))


@pytest.mark.parametrize(
    ("language", "canonical", "others"),
    [
        ("ru", "Москва", ["Москвы", "Москве", "МОСКВУ"]),
        ("ru", "Банк России", ["Банка России", "Банком России"]),
        ("ru", "Владимир Владимирович Путин", ["Владимира Путина", "В. В. Путину", "В.Путин", "Путиным"]),
        ("ru", "Аркадий Волож", ["Аркадия Воложа", "Волож"]),
        ("fr", "Loïc Kerjean", ["Kerjean", "KERJEAN", "Loic KERJEAN", "L. Kerjean"]),
        ("fr", "Saint-Étienne", ["SAINT-ETIENNE"]),
        ("en", "Robin van Persie", ["van Persie", "Van Persie’s"]),
        ("en", "Mary", ["I. Mary"]),
        ("de", "Deutschland", ["Deutschlands"]),
        ("nb", "Erna Solberg", ["Solberg", "Solbergs"]),
        ("pl", "Warszawa", ["Warszawy", "Warszawie", "Warszawę"]),
        ("cs", "Václav Havel", ["Havel"]),
        ("uk", "Україна", ["України", "Україною"]),
        ("tr", "İstanbul", ["İstanbul'da", "İSTANBUL’UN"]),
    ],
)
def test_forms_of_one_name(language, canonical, others):
    assert listed(language, [*others, canonical]) == {canonical: {canonical, *others}}


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("ru", ["Россия", "Банк России"]),
        ("ru", ["Россия", "МИД России"]),
        ("ru", ["Иран", "Ирак", "Нигер", "Нигерия", "Австрия", "Австралия"]),
        ("en", ["Bennet", "Jane Bennet", "Elizabeth Bennet", "Mr. Bennet", "Mrs. Bennet"]),
        ("en", ["Hungary", "Austria-Hungary", "Edinburgh", "University of Edinburgh"]),
        ("en", ["India", "Indian", "William", "Williams", "C", "C++", "C#"]),
        ("de", ["Müller GmbH", "Meier GmbH", "GmbH", "Bayer AG", "AG"]),
        ("fr", ["Martin", "Martine", "France", "Tour de France", "Nantes", "FC Nantes"]),
        ("nb", ["Hans", "Hansen"]),
        ("ja", ["バン", "パン", "ハン"]),
        ("xx", ["...", "-", "1.1", "11"]),
    ],
)
def test_names_that_only_look_alike(language, names):
    assert listed(language, names) == {name: {name} for name in names}


def test_an_ordinary_word_is_no_first_name():
    assert len(entities("en", "A new flight links [New York] and [York].")) == 2


def test_a_russian_name_that_is_never_a_subject_gets_its_nominative():
    assert list(listed("ru", ["Казани", "Южной Кореей", "Частного банка"])) == ["Казань", "Частный банк", "Южная Корея"]


def test_an_acronym_is_joined_only_where_the_text_explains_it_in_one_way():
    text = "[United Nations] ([UN]), [Forza Italia] ([FI]), [France Insoumise] ([FI]), [Ann Lee] ([USA])"
    assert [names for names in entities("en", text).values() if len(names) > 1] == [{"UN", "United Nations"}]


def test_an_article_is_known_by_its_frequency():
    found = entities(
        "en", "We saw the band, and the red crowd. " * 6 + "[The Beatles] met [Beatles] fans at [Red Beatles]."
    )
    assert sorted(map(sorted, found.values())) == [["Beatles", "The Beatles"], ["Red Beatles"]]


def test_a_place_is_known_by_the_words_before_it():
    people = " ".join(
        f"Then [{first} {last}] spoke."
        for first, last in zip(["Aa", "Bb", "Cc", "Dd"], ["Ee", "Ff", "Gg", "Hh"], strict=True)
    )
    towns = " ".join(f"We live in [{town}]." for town in ("Leeds", "York", "Bath", "Hull", "Derby", "Ely", "Limoges"))
    found = entities(
        "en", f"{people} Then [Ann Limoges] spoke. Then [Bob Okafor] spoke.", f"{towns} Then [Okafor] left."
    )
    assert found["Limoges"] == {"Limoges"}
    assert found["Bob Okafor"] == {"Bob Okafor", "Okafor"}


def test_endings_are_learned_from_the_other_words():
    words = [stem + ending for stem in ("talo", "koulu", "auto") for ending in ("", "ssa", "sta")]
    assert productive_alternations(words) == {("", "ssa"), ("", "sta"), ("sa", "ta")}
    assert entities("fi", " ".join(words) + " [Oulu] [Oulussa] [Oulusta]") == {"Oulu": {"Oulu", "Oulussa", "Oulusta"}}
