"""Linking to a pivot, on a small English wordnet. The words and definitions are model-written."""

import numpy as np
import polars as pl
import pytest
import wn
import wn.validate

from wordkin import induce_wordnet
from wordkin.errors import InputError, WordkinError
from wordkin.formats.judgements import Judgement, read_judgements
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.ontology.editing.review import review
from wordkin.ontology.recommended.pivoting.model import PivotModel
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.scoring.pivot_scores import PivotGold, score_pairs
from wordkin.ontology.words.lexicon import Dictionary
from wordkin.running.settings import load_settings

# Words, the hypernym's number, and the definition. The first is i1. A word's senses are in this order.
ENGLISH = [
    ("entity", None, "whatever exists"),
    ("animal|beast", 1, "a living creature that moves"),
    ("mammal", 2, "an animal that feeds its young on milk"),
    ("dog|hound", 3, "a tame animal that barks"),
    ("cat", 3, "a tame animal that purrs"),
    ("machine", 1, "a device with moving parts"),
    ("crane", 6, "a machine that lifts loads"),
    ("bird", 2, "an animal with feathers and wings"),
    ("crane", 8, "a bird with long legs and a long neck"),
    ("lawyer|attorney", 1, "one who pleads in court"),
    ("avocado", 1, "a green fruit with a large stone"),
    ("bicycle|bike", 6, "a machine with two wheels and pedals"),
    ("turkey", 8, "a large bird that is kept for food"),
    ("Turkey", 1, "a country on the Black Sea"),
]
WORDS = {"entité": "entity", "animal": "animal|beast", "chien": "dog|hound", "machine": "machine", "oiseau": "bird"}


@pytest.fixture(scope="module")
def english(tmp_path_factory):
    senses, synsets = {}, []
    for number, (words, above, definition) in enumerate(ENGLISH, 1):
        for place, word in enumerate(words.split("|")):
            senses.setdefault(word, []).append(f'<Sense id="en-{number}-{place}" synset="en-{number}"/>')
        link = f'<SynsetRelation relType="hypernym" target="en-{above}"/>' if above else ""
        synsets.append(f'<Synset id="en-{number}" ili="i{number}" partOfSpeech="n">')
        synsets.append(f"<Definition>{definition}</Definition>{link}</Synset>")
    entries = [
        f'<LexicalEntry id="en-{word}"><Lemma writtenForm="{word}" partOfSpeech="n"/>{"".join(own)}</LexicalEntry>'
        for word, own in senses.items()
    ]
    path = tmp_path_factory.mktemp("pivot") / "english.xml"
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">',
        '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">',
        '<Lexicon id="en" label="English" language="en" email="a@example.org" license="wordnet" version="1">',
        *entries,
        *synsets,
        "</Lexicon></LexicalResource>",
    ]
    path.write_text("\n".join(lines))
    return path


def rows(words=WORDS, **more):
    return [{"word": word, "pos": "n", "translations": listed} for word, listed in (words | more).items()]


def senses(word, translations, *definitions):
    return [{"word": word, "pos": "n", "definition": text, "translations": translations} for text in definitions]


def linked(table, english, **options):
    return induce_wordnet({"mine": table}, language="fr", pivot=english, **options)


def ids(wordnet, word):
    return [concept.ili for concept in wordnet.lookup(word)]


def above(wordnet, word):
    return [concept.head for concept in wordnet.hypernyms(wordnet.lookup(word)[0])]


def test_a_word_list_gets_ids_definitions_and_the_nearest_hypernyms_that_it_has(english):
    wordnet = linked(rows(truc="thingamajig"), english)
    assert [ids(wordnet, word) for word in ("chien", "animal", "truc")] == [["i4"], ["i2"], [None]]
    assert [above(wordnet, word) for word in ("chien", "animal", "entité")] == [["animal"], ["entité"], []]
    dog = wordnet.tables.heads.filter(head="chien").row(0, named=True)
    assert (dog["definition"], dog["definition_source"]) == ("a tame animal that barks", "english")
    assert 0.5 <= dog["ili_score"] < 1
    (link,) = wordnet.tables.links_of("hyponym", dog["concept"]).rows(named=True)
    assert (link["evidence"], link["inferred"]) == ("dog → animal (english)", True)


def test_words_that_mean_one_synset_become_one_concept(english):
    wordnet = linked(rows(vélo="bicycle|bike", bicyclette="bicycle"), english)
    assert [sorted(wordnet.words(concept)) for concept in wordnet.lookup("vélo")] == [["bicyclette", "vélo"]]
    assert wordnet.tables.senses.filter("inferred")["word"].to_list() == ["bicyclette"]


def test_two_senses_of_a_word_never_share_an_id(english):
    wordnet = linked([*rows(), *senses("vélo", "bicycle|bike", "engin", "sport")], english)
    assert sorted(ids(wordnet, "vélo"), key=str) == [None, "i12"]


def test_a_row_with_two_meanings_is_split_and_letter_case_tells_words_apart(english):
    wordnet = linked(rows(avocat="lawyer|avocado|attorney", dinde="turkey", Turquie="Turkey"), english)
    assert [ids(wordnet, word) for word in ("avocat", "dinde", "Turquie")] == [["i10", "i11"], ["i13"], ["i14"]]


def test_a_definition_chooses_among_the_senses_of_a_translation(english):
    wordnet = linked([*rows(), *senses("grue", "crane", "oiseau à long cou", "machine de chantier")], english)
    assert ids(wordnet, "grue") == ["i9", "i7"]
    assert wordnet.lookup("grue")[0].definition == "oiseau à long cou"


@pytest.mark.parametrize(
    ("text", "entry"),
    [("chien\tdog\nchien\thound\nchat\tcat", {}), ("dog,chien\nhound,chien\ncat,chat", {"language": "en"})],
)
def test_a_list_in_either_direction_is_evidence_and_adds_no_words(english, tmp_path, text, entry):
    (tmp_path / "list.txt").write_text(text)
    wordnet = linked([("chien", "toutou")], english, translations={"path": tmp_path / "list.txt"} | entry, expand=True)
    assert (ids(wordnet, "chien"), ids(wordnet, "toutou"), ids(wordnet, "chat")) == (["i4"], ["i4"], [])


@pytest.mark.parametrize("infer", [True, False])
def test_stated_ids_are_kept_and_are_all_that_is_linked_without_inference(english, infer):
    stated = {"chien": "i5", "animal": "i2", "machine": "i99999"}
    wordnet = linked([row | {"ili": stated.get(row["word"])} for row in rows(chat="cat")], english, infer=infer)
    assert {word: ids(wordnet, word)[0] for word in stated} == stated
    assert ids(wordnet, "oiseau") == ["i8" if infer else None]
    assert above(wordnet, "chien") == ["animal"]
    assert wordnet.tables.heads["ili"].drop_nulls().is_unique().all()


def test_a_stated_hypernym_stays_and_the_review_shows_the_conflict(english):
    wordnet = linked(rows(), english, hypernyms=[("chien", "machine")])
    assert above(wordnet, "chien") == ["machine"]
    asked = review(wordnet.tables, "fr")
    assert "against: dog is not under machine (english)" in asked.filter(action="isa", word="chien")["context"].item()
    assert asked.filter(action="set-ili", word="oiseau")["other"].to_list() == ["i8"]


def test_a_definition_does_not_put_the_pivots_top_under_another_word(english):
    table = [*rows({"chien": "dog|hound", "chose": ""}), *senses("animal", "animal|beast", "chose qui vit")]
    assert above(induce_wordnet({"mine": table}, language="fr"), "animal") == ["chose"]
    wordnet = linked(table, english)
    assert (above(wordnet, "chien"), above(wordnet, "animal")) == (["animal"], [])


def test_a_correction_takes_an_id_from_the_concept_that_had_it(english):
    wordnet = linked(rows(), english, corrections=[("set-ili", "oiseau", "i4")])
    assert (ids(wordnet, "oiseau"), ids(wordnet, "chien")) == (["i4"], [None])
    assert [wordnet.lookup(word)[0].definition for word in ("oiseau", "chien")] == [None, None]


def test_translations_into_another_language_are_not_taken_for_the_pivots(english, tmp_path, caplog):
    (tmp_path / "list.tsv").write_text("chien\tcat\nanimal\tbird\n")
    entry = {"path": tmp_path / "list.tsv", "translated_into": "de"}
    wordnet = induce_wordnet(entry, language="fr", pivot={"path": english, "language": "en"})
    assert ids(wordnet, "chien") == [None]
    assert "no concept is linked" in caplog.text


def test_a_table_serves_as_a_pivot_that_has_no_ids(tmp_path):
    (tmp_path / "de.tsv").write_text("word\tpos\tdefinition\thypernyms\nHund\tn\tbellt\tTier\nTier\tn\tlebt\t\n")
    wordnet = linked(rows({"chien": "Hund", "animal": "Tier"}), {"path": tmp_path / "de.tsv", "language": "de"})
    (dog,) = wordnet.lookup("chien")
    assert (dog.ili, dog.definition, dog.definition_language) == (None, "bellt", "de")
    assert above(wordnet, "chien") == ["animal"]


def test_wn_translates_through_the_export(english, tmp_path, monkeypatch):
    wordnet = linked(rows(), english, lexicon={"id": "petit", "citation": "Martin <2026>"})
    wordnet.save(tmp_path)
    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    for path in (english, tmp_path / "wordnet.xml"):
        wn.add(path, progress_handler=None)
    (dog,) = wn.Wordnet("petit").synsets("chien")
    assert [sorted(synset.lemmas()) for synset in dog.translate(lang="en")] == [["dog", "hound"]]
    assert [synset.lemmas() for synset in wn.Wordnet("en").synsets("bird")[0].translate(lang="fr")] == [["oiseau"]]
    (lexicon,) = wn.lmf.load(tmp_path / "wordnet.xml", progress_handler=None)["lexicons"]
    assert not [check for check in wn.validate.validate(lexicon, progress_handler=None).values() if check["items"]]
    assert lexicon["citation"] == "Martin <2026>"
    assert {synset["definitions"][0]["language"] for synset in lexicon["synsets"]} == {"en"}
    assert '"a tame animal that barks"@en' in (tmp_path / "skos.ttl").read_text("utf-8")
    again = linked(rows(), english, lexicon={"id": "petit"}, previous=tmp_path / "wordnet.xml")
    assert again.tables.heads.equals(wordnet.tables.heads)


def test_the_encoder_rescores_only_doubts_and_its_cache_changes_nothing(english, tiny_encoder, tmp_path, monkeypatch):
    from wordkin.ontology.words import sentences

    monkeypatch.setattr(sentences, "cache_folder", lambda: tmp_path)
    table = [*rows(), *senses("grue", "crane", "engin de chantier")]
    plain, encoded = (linked(table, english, encoder=encoder) for encoder in (None, tiny_encoder))
    assert plain.lookup("chien") == encoded.lookup("chien")
    assert plain.lookup("grue")[0].ili_score != encoded.lookup("grue")[0].ili_score
    assert sum(len(pl.read_parquet(file)) for file in tmp_path.rglob("*.parquet")) == 3

    texts = pl.Series([" ".join(text.split()[:words]) for *_, text in ENGLISH for words in (2, 9)]).unique().sort()
    encoder = sentences.SentenceEncoder(tiny_encoder)
    in_shards = np.concatenate([encoder.encode(texts[:5]), encoder.encode(texts[:0]), encoder.encode(texts[5:], 2)])
    assert np.array_equal(encoder.encode(texts), in_shards)
    monkeypatch.setattr(sentences, "cache_folder", lambda: tmp_path / "empty")
    assert np.array_equal(sentences.SentenceEncoder(tiny_encoder).encode(texts), in_shards)


def write_database(folder, ids):
    lines = ["00000010 03 n 01 entity 0 000 | all", "00000020 03 n 01 dog 0 001 @ 00000010 n 0000 | it barks"]
    (folder / "data.noun").write_text("\n".join(lines))
    (folder / "ili-map-pwn30.tab").write_text(ids)
    return Source(folder, "wndb", "en")


def test_cilis_map_goes_by_order_and_links_a_table_of_princetons_offsets(tmp_path):
    (folder := tmp_path / "db").mkdir()
    write_database(folder, "i7\t00000011-n\ni8\t00000033-n\n")
    (tmp_path / "fr.tab").write_text("00000033-n\tfra:lemma\tchien\n00000011-n\tfra:lemma\tentité\n", "utf-8")
    wordnet = induce_wordnet(tmp_path / "fr.tab", language="fr", pivot={"path": folder, "format": "wndb"}, infer=False)
    assert (ids(wordnet, "chien"), above(wordnet, "chien")) == (["i8"], ["entité"])


def test_a_map_of_another_version_is_refused(tmp_path):
    with pytest.raises(InputError, match="another version"):
        read_lexicon(write_database(tmp_path, "i7\t00000011-n\n"), "dictionary")


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"translations": ["mueller"]}, "needs ontology.pivot"),
        ({"pivot": "wordnet-3.0", "translations": ["mueller"], "language": "fr"}, "from 'en' into 'ru'"),
    ],
)
def test_settings_that_cannot_work_are_refused(changes, message):
    with pytest.raises(WordkinError, match=message):
        load_settings({"ontology": {"dictionaries": [], "hypernyms": [], "vectors": None} | changes})


def test_scores_count_only_the_pairs_that_the_gold_judges(english):
    pivot = Pivot("en", "en", Dictionary.of(read_lexicon(Source(english, language="en"), "dictionary"), "en"))
    verdicts = {"crane.n.01": True, "crane.n.02": False, "bird.n.01": True}
    judged = PivotGold.judged([Judgement("Grue", *verdict) for verdict in verdicts.items()], pivot, "fr")
    pairs = pl.DataFrame({"word": ["grue"] * 3 + ["chat"], "ili": ["i7", "i9", "i1", "i7"]})
    found = {"found": pairs.join(pivot.synsets, "ili")}
    words = pl.Series(["grue", "chat"])
    assert score_pairs(found, judged, words).row(0) == ("found", 1, 2, 0.5, 0.5, 0.5)
    complete = PivotGold(judged.pairs.filter("right"), complete=True)
    assert score_pairs(found, complete, words).row(0) == ("found", 1, 1, 1.0, 0.5, pytest.approx(5 / 6))


def test_the_model_saw_a_third_of_the_russian_words_and_those_are_not_scored(shared):
    words = sorted({judgement.word for judgement in read_judgements(shared / "mirror/pawn", "ru")})
    gold = PivotGold(pl.DataFrame({"word": words}), complete=False)
    trained = gold.split()[0].pairs["word"]
    assert len(trained) == PivotModel.load().trained_on["words"] <= len(words) / 3
    assert set(gold.unseen("ru").pairs["word"]) == set(words) - set(trained)
