from pathlib import Path

import pytest
import yaml

from wordkin.cli import main
from wordkin.formats.corpora import corpus_files
from wordkin.formats.labels import read_labels
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.running.settings import load_settings


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def init(tmp_path):
    """Runs the command, and gives the settings that a run would then have."""

    def run(*arguments):
        main(["init", *arguments])
        return load_settings(yaml.safe_load((tmp_path / "wordkin.yaml").read_bytes()))

    return run


def test_with_no_files_both_pipelines_are_off(init):
    settings = init()
    assert settings["entities"]["corpora"] == settings["ontology"]["dictionaries"] == []


def test_a_corpus_alone(init, source):
    source("мои: статьи #1/a.txt", "But de [Ola](player).")
    settings = init("--language", "no", "--corpus", "мои: статьи #1")
    (corpus,) = settings["entities"]["corpora"]
    assert (corpus["path"], corpus["format"], corpus["language"]) == ("мои: статьи #1", "marked", "no")
    assert settings["ontology"]["dictionaries"] == []


def test_no_russian_default_is_inherited(init, source):
    source("a.csv", "a,b\n")
    settings = init("--language", "pt-BR", "--dictionary", "a.csv")
    ontology = settings["ontology"]
    assert [ontology[key] for key in ("language", "hypernyms", "vectors", "gold")] == ["pt", [], None, None]
    assert settings["entities"]["corpora"] == []


def test_two_dictionaries_of_one_name_are_scored_by_holdout(init, source):
    source("a.csv", "a,b\n")
    source("a.dat", "UTF-8\n")
    ontology = init("--language", "fr", "--dictionary", "a.csv", "a.dat")["ontology"]
    assert [(entry["name"], entry["format"]) for entry in ontology["dictionaries"]] == [
        ("a", "pairs"),
        ("a-2", "mythes"),
    ]
    assert (ontology["gold"]["path"], ontology["holdout"]["source"]) == ("a.csv", "a")


def test_an_unknown_format_is_left_for_the_user_to_set(init, source, capsys):
    source("words", "a,b\n")
    assert "format" not in init("--language", "fr", "--dictionary", "words")["ontology"]["dictionaries"][0]
    assert "set `format` to one of pairs" in capsys.readouterr().err


def test_settings_are_never_overwritten(init, source):
    mine = source("wordkin.yaml", "seed: 1\n")
    with pytest.raises(SystemExit, match="already"):
        init()
    assert mine.path.read_text() == "seed: 1\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--corpus", "."], "--language"),
        (["--language", "fr", "--corpus", "absent"], "there is no absent"),
        (["--vectors", "."], "--vectors needs a --dictionary"),
    ],
)
def test_a_mistake_writes_nothing(init, tmp_path, arguments, message):
    with pytest.raises(SystemExit, match=message):
        init(*arguments)
    assert not any(tmp_path.iterdir())


def test_a_corpus_in_the_run_s_folder_is_only_its_texts(init, source):
    source("a.txt", "Okafor went to Leeds.")
    source("names.txt", "Okafor\nLeeds\n")
    source("synonyms.csv", "word,synonym\ncar,auto\n")
    settings = init("--language", "en", "--corpus", ".", "--labels", "names.txt", "--dictionary", "synonyms.csv")
    for name in (
        "results/a.txt",
        ".snakemake/a.txt",
        ".venv/a.txt",
        "env/pyvenv.cfg",
        "env/a.txt",
        "old/logs/a.txt",
        "old/stamps/a.txt",
    ):
        source(name, "Not a text.")
    assert corpus_files(Source.from_entry(settings["entities"]["corpora"][0])) == [Path("a.txt")]


@pytest.mark.parametrize(
    ("option", "text", "shown", "written"),
    [
        (
            "--dictionary",
            "Mot;Synonyme;Nature\nvélo;bécane;nom\n",
            "vélo = bécane (n)",
            {"header": True, "columns": {"word": "Mot", "other": "Synonyme", "pos": "Nature"}},
        ),
        (
            "--dictionary",
            "car,auto,2\n",
            "car = auto, weight 2",
            {"header": False, "columns": {"word": 1, "other": 2, "weight": 3}},
        ),
        (
            "--dictionary",
            "Ett,Två\ncar,auto\n",
            "car = auto",
            {"header": True, "columns": {"word": "Ett", "other": "Två"}},
        ),
        ("--dictionary", "big: large, huge\n", "big = large = huge", {"format": "thesaurus"}),
        (
            "--dictionary",
            "word,synset\nbig,1\nlarge,1\n",
            "big = large",
            {"format": "synsets", "columns": {"word": "word", "concept": "synset"}},
        ),
        (
            "--hypernyms",
            "word,hyponym\nvehicle,car\n",
            "car is a kind of vehicle",
            {"columns": {"hyponym": "hyponym", "hypernym": "word"}},
        ),
    ],
)
def test_what_was_understood_is_shown_and_written(init, source, capsys, option, text, shown, written):
    source("first.csv", "a,b\n")
    source("a.csv", text)
    ontology = init("--language", "fr", "--dictionary", "first.csv", option, "a.csv")["ontology"]
    entry = ontology["hypernyms" if option == "--hypernyms" else "dictionaries"][-1]
    assert f"  {shown}\n" in capsys.readouterr().out
    assert entry.items() >= written.items()
    lexicon = read_lexicon(Source.from_entry(entry), option[2:])
    assert len(lexicon.links or lexicon.synsets) == 1


def test_a_list_of_names_under_unknown_headings(init, source, capsys):
    source("a.txt", "Okafor went to Leeds.")
    source("names.csv", "Player,Team\nOkafor,person\nLeeds,town\n")
    (corpus,) = init("--language", "en", "--corpus", "a.txt", "--labels", "names.csv")["entities"]["corpora"]
    assert "Okafor is in the class person" in capsys.readouterr().out
    assert read_labels(Source.from_entry(corpus["labels"])) == {"Okafor": "person", "Leeds": "town"}


def test_the_direction_of_is_a_pairs_under_unknown_headings_is_left_to_the_user(init, source, capsys):
    source("a.csv", "Ett,Två\nvehicle,car\n")
    (entry,) = init("--language", "en", "--dictionary", "a.csv", "--hypernyms", "a.csv")["ontology"]["hypernyms"]
    assert "columns" not in entry
    assert "check the `columns` (hyponym, hypernym)" in capsys.readouterr().err
