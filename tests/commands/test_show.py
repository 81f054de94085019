import os
import re
import subprocess
import sys

import pytest
import tiny
from small_wordnet import learned, released

from wordkin.cli import main

WORDNET = learned(
    {
        "castle": ("n", ["крепость: укреплённое место", "замок: жилище феодала", "цитадель"]),
        "lock": ("n", ["замок: устройство для запирания"]),
        "building": ("n", ["здание"]),
        "thing": ("n", ["вещь"]),
    }
    | {word: (None, [word]) for word in ("ёж", "атомная бомба", "a\x1b[2J", "счастие", "счастье", "ущелье")},
    [("castle", "thing", 0.3), ("castle", "building", 0.9), ("building", "thing", 0.4)],
    "ru",
)
FILES = {
    "ontology/settings.yaml": "ontology: {language: ru, dictionaries: [first]}",
    "entities/news/clusters.tsv": "name|cluster\nBayern Munich|0\nÉcosse|0\n1860|0\n"
    + "".join(f"n{number:02}|1\n" for number in range(40)),
}


@pytest.fixture
def show(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "400")
    released(tmp_path, "set-ili;цитадель;i7", wordnet=WORDNET).save("results/ontology")
    for name, text in FILES.items():
        (tmp_path / "results" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "results" / name).write_text(text.replace("|", "\t"), "utf-8")

    def run(*arguments):
        main(["show", *map(str, arguments)])
        return capsys.readouterr().out

    return run


def test_a_word_has_its_senses_in_order_with_definitions_sources_and_paths(show):
    assert re.sub("c[0-9a-f]{12}", "ID", show("замок")).splitlines() == [
        "замок: 2 senses",
        "",
        "1. noun укреплённое место",
        "   or          жилище феодала  [first]",
        "   sources     first",
        "   concept     ID, i7, corrected",
        "   words       крепость, замок, цитадель",
        "   under       вещь ›? здание ›",
        "   hypernyms   0.90  здание  [крепость → здание (first)]",
        "               0.30  вещь  [крепость → вещь (first)]",
        "",
        "2. noun устройство для запирания",
        "   sources     first",
        "   concept     ID",
    ]
    assert "   hyponyms    0.40  здание\n" in show("вещь")


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("results/entities/settings.yaml", "entities: {corpora: [{name: other, language: en}]}"),
        ("wordkin.yaml", "entities: {corpora: []}"),
    ],
)
def test_a_corpus_that_the_settings_no_longer_name_is_not_searched(show, tmp_path, file, text):
    os.utime(tmp_path / "results/entities/news/clusters.tsv", (0, 0))
    (tmp_path / file).write_text(text)
    with pytest.raises(SystemExit, match="there is no '1860'"):
        show("1860")


def test_a_wordnet_that_has_been_turned_off_is_not_searched(show, tmp_path):
    os.utime(tmp_path / "results/ontology/senses.tsv", (0, 0))
    (tmp_path / "results/ontology/settings.yaml").write_text("ontology: {language: ru, dictionaries: []}")
    with pytest.raises(SystemExit, match="there is no 'замок'"):
        show("замок")


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("ЕЖ", "ёж"),
        ("за\u0301мок", "замок"),
        ("крепостями", "крепость"),
        ("атомная бомба", "атомная бомба"),
        ("ecosse", "Écosse"),
        ("1860", "1860"),
        ("счастья", "счастье"),
        ("счастия", "счастие"),
        ("ущелья", "ущелье"),
    ],
)
def test_words_are_taken_as_people_type_them(show, typed, word):
    assert show(*typed.split()).startswith(f"{word}: ")


def test_a_name_has_its_cluster_shortened_unless_all_is_asked_for(show):
    assert (
        show("bayern munich")
        == "Bayern Munich: cluster 0 of news, 3 names\n   names       Bayern Munich, Écosse, 1860\n"
    )
    assert show("n00").endswith("n29 and 10 more (--all)\n")
    assert show("n00", "--all").endswith("n39\n")


def test_the_order_of_typical_names_is_used_only_if_it_is_current(show, tmp_path):
    typical = tmp_path / "results/entities/news/names.tsv"
    typical.write_text("cluster\tname\n0\t1860\n0\tÉcosse\n0\tBayern Munich\n", "utf-8")
    assert "1860, Écosse, Bayern Munich" in show("1860")
    os.utime(typical, (0, 0))
    assert "Bayern Munich, Écosse, 1860" in show("1860")


@pytest.mark.parametrize(
    ("typed", "ending"),
    [
        ("цетадель", "; did you mean цитадель?"),
        ("Munich", "; did you mean Bayern Munich?"),
        ("zzz", "'zzz'"),
        ("", "''"),
    ],
)
def test_near_misses_are_suggested(show, typed, ending):
    with pytest.raises(SystemExit) as stopped:
        show(typed)
    assert str(stopped.value).endswith(ending)


def test_a_word_cannot_move_the_cursor(show):
    assert show("a\x1b[2J").startswith("a\ufffd[2J: 1 sense")


def test_a_folder_with_no_results(show, tmp_path):
    with pytest.raises(SystemExit, match="no clusters and no wordnet"):
        show("word", "--run", tmp_path / "elsewhere")


def test_it_reads_a_real_run_and_imports_nothing_slow(tiny_run):
    word, synonym, _ = tiny.SYNSETS[9]
    command = [sys.executable, "-X", "importtime", "-m", "wordkin", "show", word, "--run", tiny_run / "results"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert synonym in done.stdout
    assert tiny.SYNSETS[tiny.PARENTS[9]][0] in done.stdout
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"polars", "matplotlib", "numba", "scipy", "snakemake", "pymorphy3"} == {"polars"}
