"""Every file that the settings name takes the same entry."""

import pytest
import yaml

from wordkin.formats.labels import read_labels
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.running.settings import load_settings

NAMES = "name,class\nOrléans,ville\nNîmes,ville\n"
CLASSES = {"Orléans": "ville", "Nîmes": "ville"}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def corpus(**options):
    (entry,) = load_settings({"entities": {"corpora": [{"path": ".", "language": "fr"} | options]}})["entities"][
        "corpora"
    ]
    return entry


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_list_of_names_beside_a_corpus_in_another_encoding(source, encoding):
    source("names.csv", NAMES.encode(encoding))
    assert read_labels(Source.from_entry(corpus(encoding="cp1252", labels="names.csv")["labels"])) == CLASSES


@pytest.mark.parametrize("key", ["labels", "seeds"])
def test_labels_and_seeds_have_their_own_encoding_and_columns(source, key):
    source("names.csv", "Genre;Qui\nville;Orléans\nville;Nîmes\n".encode("mac-roman"))
    entry = corpus(**{key: {"path": "names.csv", "encoding": "mac-roman", "columns": ["Qui", "Genre"]}})
    assert read_labels(Source.from_entry(entry[key])) == CLASSES


@pytest.mark.parametrize("given", ["a.xlsx", {"path": "a.xlsx", "sheet": 2024}])
def test_corrections_exports_and_clusters_take_a_path_or_an_entry(source, given):
    source("a.xlsx", "")
    changes = {"corrections": given, "previous": given, "methods": [{"name": "theirs", "clusters": given}]}
    ontology = load_settings({"ontology": changes})["ontology"]
    for entry in (ontology["corrections"], ontology["previous"], ontology["methods"][0]["clusters"]):
        found = Source.from_entry(entry)
        assert (found.path.name, found.sheet) == ("a.xlsx", None if given == "a.xlsx" else "2024")


def test_a_folder_of_synonyms_leaves_out_the_tables_that_have_other_roles(source):
    for name, text in {"a": "car,auto", "is-a": "car,vehicle", "fixes": "drop,car"}.items():
        source(f"words/{name}.csv", text)
    changes = {"language": "en", "vectors": None, "gold": None, "corrections": "words/fixes.csv"}
    changes |= {"dictionaries": [{"path": "words"}], "hypernyms": [{"path": "words/is-a.csv"}]}
    (entry,) = load_settings({"ontology": changes})["ontology"]["dictionaries"]
    assert [one.words for one in read_lexicon(Source.from_entry(entry), "dictionary").synsets] == [("car", "auto")]


def test_no_is_norwegian(source):
    source("a.csv", "")
    settings = load_settings(
        yaml.safe_load(
            """
            entities: {corpora: [{path: a.csv, language: no}]}
            ontology: {language: no, dictionaries: [{path: a.csv}], hypernyms: [], vectors: null, gold: null}
            """
        )
    )
    assert settings["entities"]["corpora"][0]["language"] == settings["ontology"]["language"] == "no"
