import pytest
import yaml

from wordkin.cli import main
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
