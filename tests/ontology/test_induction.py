"""`induce_wordnet`, and the honesty of the scores: the hold-out and the model's record of its training."""

import doctest
import shutil

import polars as pl
import pytest
import tiny

from wordkin import WordkinError, induce_wordnet
from wordkin.formats.records import Lexicon, Sense, Synset
from wordkin.ontology import induction
from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.scoring.holdout import hidden_words, hide
from wordkin.ontology.words.embeddings import analyse
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.ontology.words.merging import merge
from wordkin.running.settings import load_settings


def test_it_gives_the_workflows_bytes(tiny_run, tmp_path, monkeypatch):
    monkeypatch.chdir(tiny_run)
    given = {key: tiny.CONFIG["ontology"][key] for key in ("language", "dictionaries", "hypernyms", "vectors")}
    induce_wordnet(**given).save(tmp_path)
    assert {"senses.tsv", "relations.tsv", "wordnet.xml", "skos.ttl"} <= {path.name for path in tmp_path.iterdir()}
    for path in tmp_path.iterdir():
        assert path.read_bytes() == (tiny_run / "results/ontology" / path.name).read_bytes(), path.name


def test_objects_give_what_their_files_give(tmp_path):
    pandas = pytest.importorskip("pandas")
    table = {
        "word": ["oak", "tree", "elm"],
        "definition": ["a tall tree", None, 'a\t"tree"'],
        "synonyms": [["quercus"], [], []],
    }
    vectors = {"oak": [1, 0], "quercus": [1, 0.1], "elm": [0, 1]}
    (tmp_path / "mine.csv").write_text(
        'word,definition,synonyms\noak,a tall tree,quercus\ntree,,\nelm,"a\t""tree""",\n'
    )
    (tmp_path / "v.vec").write_text("oak 1 0\nquercus 1 0.1\nelm 0 1\n")
    (tmp_path / "is-a.tsv").write_text("oak\ttree\n")
    from_files = induce_wordnet(
        tmp_path / "mine.csv", language="en", hypernyms=[str(tmp_path / "is-a.tsv")], vectors=tmp_path / "v.vec"
    )
    (oak,) = from_files.lookup("OAK")
    assert (from_files.words(oak), from_files.hypernyms(oak)[0].head) == (["oak", "quercus"], "tree")
    for frame in (pl.DataFrame(table), pandas.DataFrame(table), pl.DataFrame(table).to_dicts()):
        from_objects = induce_wordnet(
            {"mine": frame}, language="en", hypernyms={"is-a": [("oak", "tree")]}, vectors=vectors
        )
        assert from_objects.tables.senses.equals(from_files.tables.senses)
        assert from_objects.tables.relations.equals(from_files.tables.relations)


@pytest.mark.parametrize(
    ("dictionaries", "options", "message"),
    [
        ([], {}, "at least one"),
        ("nowhere.tsv", {}, "there is no nowhere.tsv"),
        ("abramov", {}, "abramov is in 'ru'"),
        ([("a", "b"), "more.tsv"], {}, "either files or rows"),
        ([("a", "b")], {"link_threshold": 7}, "link_threshold"),
    ],
)
def test_bad_arguments(dictionaries, options, message):
    with pytest.raises(WordkinError, match=message):
        induce_wordnet(dictionaries, language="en", **options)


def test_its_example():
    assert doctest.testmod(induction) == (0, 2)


def test_a_holdout_hides_whole_synsets_with_their_links():
    names = [(f"a{number}", f"b{number}") for number in range(40)] + [("top",)]
    synsets = [
        Synset(words, kind="synset", senses=tuple(Sense(word, "defined", rank=1) for word in words)) for words in names
    ]
    gold = Dictionary.of(Lexicon(synsets, [(number, 40) for number in range(40)] + [(0, 1), (1, 2), (2, 3)]), "en")
    other = Dictionary.of(Lexicon([Synset(words) for words in names]), "en")
    pairs = Dictionary.of(
        Lexicon([Synset((words[-1],)) for words in names], [(number, 40) for number in range(40)]), "en"
    )
    hidden = set(hidden_words(gold, 0.5))
    assert 20 < len(hidden) < 60
    assert all(hidden.isdisjoint(words) or hidden.issuperset(words) for words in names)

    sources = hide(Sources({"gold": gold, "other": other}, {"gold": gold, "pairs": pairs}), "gold", gold, 0.5)
    inventory, words = take_inventory(sources, analyse(sources, "en"), "en"), {word for row in names for word in row}
    assert set(inventory.senses.frame["word"]) == words - hidden
    assert set(inventory.listings.frame.filter(source="other")["word"]) == words
    assert hidden.isdisjoint(inventory.links.frame["hyponym"])
    assert set(merge(sources).isa["hyponym"]) == words - hidden - {"top"}


def test_a_thesaurus_that_is_all_one_chain_is_held_out_by_word_with_no_mate_left():
    chain = Dictionary.of(Lexicon([Synset((f"w{number}", f"w{number + 1}")) for number in range(200)]), "en")
    hidden = set(hidden_words(chain, 0.5))
    kept = hide(Sources({"chain": chain}, {}), "chain", chain, 0.5).dictionaries["chain"].entries.frame
    assert 70 < len(hidden) < 130
    assert hidden.isdisjoint(kept["word"])
    assert set(kept["synset"].unique_counts()) == {2}


@pytest.mark.parametrize(
    ("ontology", "message"),
    [
        ({"gold": "omw-russian"}, "ontology.gold: .* trained on omw-russian"),
        ({"holdout": {"source": "omw-russian"}}, "holdout.source: .* trained on omw-russian"),
        ({"holdout": {"share": 0.6}}, "at most 0.5 of wiktionary"),
    ],
)
def test_a_gold_that_the_model_was_trained_on_is_refused(ontology, message):
    with pytest.raises(WordkinError, match=message):
        load_settings({"ontology": ontology})


def test_also_under_another_name(shared, tmp_path):
    shutil.copy(shared / "mirror/omw-russian/wn-wikt-rus.tab", tmp_path / "mine.tab")
    with pytest.raises(WordkinError, match="trained on omw-russian"):
        load_settings({"ontology": {"gold": {"path": str(tmp_path / "mine.tab")}}})
