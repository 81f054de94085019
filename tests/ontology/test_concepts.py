"""What is always true of the concepts, on made-up dictionaries."""

import random
from itertools import combinations

import polars as pl
import pytest

from wordkin import induce_wordnet

BANKS = [("bank", "shore", "riverside"), ("bank", "lender", "creditor"), ("big", "large")]


def senses(*rows, columns=("word", "pos", "definition", "synonyms", "hypernyms", "labels")):
    return [dict(zip(columns, [*row, *[""] * len(columns)], strict=False)) for row in rows]


def concepts(wordnet):
    return sorted(sorted(wordnet.words(concept)) for concept in wordnet.wordnet.concepts)


def synonyms(wordnet, word):
    """By the definition of each of the word's senses."""
    return {
        next(
            (sense.definition for sense in wordnet.senses(concept) if sense.lemma == word and sense.definition), None
        ): {*wordnet.words(concept)} - {word}
        for concept in wordnet.lookup(word)
    }


def random_sources(seed):
    chance = random.Random(seed)
    words = ["".join(chance.choices("abdeiklmo", k=5)) for _ in range(40)]
    words += [word.capitalize() for word in words[:6]]

    def table():
        rows = [
            (
                word,
                chance.choice("nnv"),
                " ".join(chance.sample(words[:15], 4)),
                "|".join(chance.sample(words, chance.choice([0, 0, 1, 2]))),
                chance.choice(["", "", chance.choice(words)]),
            )
            for word in chance.sample(words, 30)
            for _ in range(chance.randint(1, 3))
        ]
        return senses(*rows)

    lists = [chance.sample(words, chance.randint(2, 5)) for _ in range(40)]
    return {"first": table(), "second": table(), "lists": lists}


@pytest.fixture(scope="module", params=[(0, True), (1, True), (2, False)], ids=str)
def built(request):
    seed, infer = request.param
    sources = random_sources(seed)
    return sources, induce_wordnet(sources, language="de", infer=infer), infer


def test_every_sense_is_kept_in_its_order_and_in_one_concept(built):
    sources, wordnet, _ = built
    members = wordnet.wordnet.members.sort("number")
    assert members["number"].to_list() == list(range(len(wordnet.wordnet.senses)))
    for name in ("first", "second"):
        kept = members.filter(source=name).drop_nulls("definition").select("lemma", "pos", "definition").rows()
        assert kept == [(row["word"], row["pos"], row["definition"]) for row in sources[name]]
    assert set(members.filter(source="lists")["word"]) == {word.lower() for entry in sources["lists"] for word in entry}


def test_what_a_source_tells_apart_stays_apart(built):
    members = built[1].wordnet.members
    assert not members.drop_nulls("definition").select("concept", "source", "word").is_duplicated().any()
    assert members.select(pl.col("pos").drop_nulls().n_unique().over("concept").max()).item() == 1
    assert members.select(pl.col("lemma").n_unique().over("concept", "word").max()).item() == 1


def test_a_senses_own_synonyms_are_kept_and_its_hypernyms_are_not_among_them(built):
    sources, wordnet, _ = built
    members = wordnet.wordnet.members
    rows = [row for name in ("first", "second") for row in sources[name]]
    listed = []
    for row in rows:
        concept = members.filter(lemma=row["word"], definition=row["definition"])["concept"][0]
        words = set(members.filter(concept=concept)["word"])
        assert row["hypernyms"].lower() not in words - {row["word"].lower()}
        listed += [word.lower() in words for word in row["synonyms"].split("|") if word]
    assert sum(listed) > 0.9 * len(listed)


def test_without_inference_any_two_synonyms_are_listed_together(built):
    sources, wordnet, infer = built
    entries = [[row["word"], *row["synonyms"].split("|")] for name in ("first", "second") for row in sources[name]]
    listed = {
        frozenset(map(str.lower, pair)) for entry in entries + sources["lists"] for pair in combinations(entry, 2)
    }
    found = {frozenset(map(str.lower, pair)) for words in concepts(wordnet) for pair in combinations(words, 2)}
    assert len(found) > 30
    assert infer or found <= listed


def test_loose_lists_give_a_word_its_senses():
    assert concepts(induce_wordnet(BANKS, language="en")) == sorted(map(sorted, BANKS))


def test_two_concepts_that_share_most_of_their_words_are_one():
    first = [("car", "automobile"), ("car", "motor"), ("automobile", "motor"), ("bike", "cycle")]
    sources = {"first": first, "second": [("car", "automobile"), ("car", "auto"), ("auto", "automobile")]}
    assert len(induce_wordnet(sources, language="en").lookup("car")) == 1
    assert len(induce_wordnet(sources, language="en", infer=False).lookup("car")) == 2


def test_a_synonym_goes_to_the_sense_that_it_fits():
    dictionary = senses(
        ("bank", "n", "a business that keeps and lends money"),
        ("bank", "n", "the land along the edge of a river"),
        ("shore", "n", "the land along the edge of a sea or a lake"),
        ("lender", "n", "a person or business that lends money"),
    )
    wordnet = induce_wordnet({"a": dictionary, "b": [("bank", "shore"), ("bank", "lender")]}, language="en")
    assert list(synonyms(wordnet, "bank").values()) == [{"lender"}, {"shore"}]


def test_a_slang_entry_does_not_land_on_the_plain_sense():
    lists = [("pig (slang)", "cop", "copper"), ("pig", "hog")]
    wordnet = induce_wordnet({"a": senses(("pig", "n", "a farm animal")), "b": lists}, language="en")
    assert synonyms(wordnet, "pig") == {"a farm animal": {"hog"}, None: {"cop", "copper"}}


def test_two_dictionaries_senses_are_aligned():
    first = senses(
        ("key", "n", "a metal tool that opens a lock"), ("key", "n", "a low island"), ("key", "v", "to type")
    )
    second = senses(("key", "n", "a scale of musical notes"), ("key", "n", "a piece of metal for opening locks"))
    wordnet = induce_wordnet({"first": first, "second": second}, language="en")
    sources = [[sense.source for sense in wordnet.senses(concept)] for concept in wordnet.lookup("key")]
    assert sources == [["first", "second"], ["first"], ["first"], ["second"]]


def test_case_and_parts_of_speech_part_words():
    lists = [("Weg", "Pfad", "Route"), ("weg", "fort", "Weg"), ("essen", "speisen")]
    wordnet = induce_wordnet(
        {"a": senses(("essen", "v", "Nahrung aufnehmen"), ("speisen", "n", "?")), "b": lists}, language="de"
    )
    assert not [
        words for words in concepts(wordnet) if {"Weg", "weg"} <= set(words) or {"essen", "speisen"} <= set(words)
    ]
    assert ["Pfad", "Route", "Weg"] in concepts(wordnet)


def test_capitals_typed_by_accident_part_nothing():
    lists = [("Big", "large"), ("big", "huge"), ("huge", "large")]
    assert concepts(induce_wordnet(lists, language="en")) == [["big", "huge", "large"]]


def test_compounds_are_no_synonyms():
    lists = [
        (word + part, other + part)
        for word, other in [("Mutter", "Mama"), ("Bank", "Kasse")]
        for part in ("", "sprache", "note")
    ]
    assert concepts(induce_wordnet(lists, language="de")) == sorted(map(sorted, lists))


def test_a_head_word_is_plain():
    rows = [
        ("crap", "n", "a thing", "stuff|junk", "", "vulgar"),
        ("Judas", "n", "one who betrays"),
        ("traitor", "n", "one who betrays", "Judas"),
    ]
    rows += [(f"word{number}", "n", "Judas and his crap") for number in range(9)]
    wordnet = induce_wordnet(senses(*rows), language="en")
    assert wordnet.lookup("crap")[0].head in ("stuff", "junk")
    assert [wordnet.words(concept) for concept in wordnet.lookup("traitor")] == [["traitor", "Judas"]]


def test_a_definition_decides_a_russian_words_part_of_speech():
    rows = [
        ("печь", "", "устройство для отопления"),
        ("печь", "", "готовить пищу"),
        ("абернатиит", "", "редкий минерал"),
    ]
    assert induce_wordnet(senses(*rows), language="ru").wordnet.senses.frame["pos"].to_list() == ["n", "v", "n"]
