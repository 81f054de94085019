import os
import subprocess
import sys

import pytest
import tiny

from wordkin.cli import main

FILES = {
    "ontology/settings.yaml": "ontology: {language: ru}",
    "ontology/concepts.tsv": "concept|word\nc1|замок\nc1|запор\nc2|крепость\nc2|замок\nc2|цитадель\nc3|здание\n"
    "c4|вещь\nc5|ёж\nc6|атомная бомба\nc7|a\x1b[2J\n",
    "ontology/heads.tsv": "concept|head|pos|corrected\nc1|замок|n|false\nc2|крепость|n|true\n"
    + "".join(f"c{number}|||false\n" for number in range(3, 8)),
    "ontology/relations.tsv": "hyponym|hypernym|score|evidence|corrected\nc2|c4|0.3|spelling|false\n"
    "c2|c3|0.9|dictionary,definition|false\nc3|c4|0.5||false\n",
    "entities/news/clusters.tsv": "name|cluster\nBayern Munich|0\nÉcosse|0\n1860|0\n"
    + "".join(f"n{number:02}|1\n" for number in range(40)),
}


@pytest.fixture
def show(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "400")
    for name, text in FILES.items():
        (tmp_path / "results" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "results" / name).write_text(text.replace("|", "\t"), "utf-8")

    def run(*arguments):
        main(["show", *map(str, arguments)])
        return capsys.readouterr().out

    return run


def test_a_word_has_its_concepts_and_their_places(show):
    assert show("замок").splitlines() == [
        "замок: 2 senses",
        "",
        "  concept     c2, noun, corrected",
        "  words       крепость, замок, цитадель",
        "  under       вещь › здание",
        "  hypernyms   0.90  здание  [dictionary, definition]",
        "              0.30  вещь  [spelling]",
        "",
        "  concept     c1, noun",
        "  words       замок, запор",
    ]
    assert "  hyponyms    0.50  здание\n" in show("вещь")


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("ЕЖ", "ёж"),
        ("за\u0301мок", "замок"),
        ("крепостями", "крепость"),
        ("атомная бомба", "атомная бомба"),
        ("ecosse", "Écosse"),
        ("1860", "1860"),
    ],
)
def test_words_are_taken_as_people_type_them(show, typed, word):
    assert show(*typed.split()).startswith(f"{word}: ")


def test_a_name_has_its_cluster_shortened_unless_all_is_asked_for(show):
    assert (
        show("bayern munich")
        == "Bayern Munich: cluster 0 of news, 3 names\n  names       Bayern Munich, Écosse, 1860\n"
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
