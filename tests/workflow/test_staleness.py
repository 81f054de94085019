"""A change reruns the steps that it affects and no others, with no help from `.snakemake/`."""

import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import tiny
import yaml

import wordkin as package
from wordkin.running.home import HOME

TABLES = ("results/ari_table.tsv", "results/ontology_eval.tsv")


@pytest.fixture
def pending(rerun_folder, wordkin):
    """The files that would be made again under some changed settings."""

    def run(env=None, **changes):
        config = {pipeline: settings | changes.get(pipeline, {}) for pipeline, settings in tiny.CONFIG.items()}
        done = wordkin(rerun_folder, "run", *TABLES, "--summary", config=config, env=env)
        rows = [line.split("\t") for line in done.stdout.splitlines()]
        return {row[0] for row in rows if row[-1] == "update pending"}

    return run


def test_nothing_reruns_when_nothing_changed(pending):
    assert pending() == set()


def test_a_setting_reruns_its_own_pipeline_from_its_own_step(pending):
    stale = pending(entities={"inflation": 2})
    assert {"results/entities/reports/paper.tsv", "results/ari_table.tsv"} <= stale
    assert not [path for path in stale if "ontology" in path or "tokens" in path]


def test_an_ontology_setting_leaves_the_entities_and_the_learning_alone(pending):
    stale = pending(ontology={"link_threshold": 0.5})
    assert {"results/ontology/relations.tsv", "results/ontology_eval.tsv"} <= stale
    assert not [path for path in stale if re.search("entities|ari_table|learned/(senses|concepts)|hypernyms/", path)]


def test_a_setting_changed_back_gives_the_first_result_again(tiny_run, rerun_folder, wordkin):
    target = "results/ontology/full/graph.tsv"
    ones = tiny.CONFIG | {"ontology": tiny.CONFIG["ontology"] | {"edge_weights": "ones"}}
    wordkin(rerun_folder, "run", target, config=ones)
    assert (rerun_folder / target).read_bytes() != (tiny_run / target).read_bytes()
    shutil.rmtree(rerun_folder / ".snakemake")
    wordkin(rerun_folder, "run", target, config=tiny.CONFIG)
    assert (rerun_folder / target).read_bytes() == (tiny_run / target).read_bytes()


def test_an_older_file_put_in_place_counts_as_a_change(pending, rerun_folder):
    (rerun_folder / "second.txt").write_text("a\tb\n")
    os.utime(rerun_folder / "second.txt", (0, 0))
    stale = pending()
    assert {"results/ontology/read/dictionary/second/synsets.tsv", "results/ontology/wordnet.xml"} <= stale


def test_a_dictionary_or_a_document_taken_away_counts_as_a_change(pending, rerun_folder):
    (rerun_folder / "reports/match0.txt").unlink()
    assert set(TABLES) <= pending(ontology={"dictionaries": [{"path": "first.tsv"}]})


def test_an_edit_to_the_library_reruns_what_imports_it_but_a_comment_does_not(pending, tmp_path):
    library = shutil.copytree(Path(package.__file__).parent, tmp_path / "library/wordkin")
    if not (library / "home").exists():
        (library / "home").symlink_to(HOME)
    environment, merged = {"PYTHONPATH": str(library.parent)}, "results/ontology/full/synonyms.tsv"
    with (library / "ontology/scoring/splits.py").open("a") as module:  # two imports away from the script
        module.write("# a remark\n")
    assert merged not in pending(environment)
    with (library / "ontology/scoring/splits.py").open("a") as module:
        module.write("EDITED = True\n")
    stale = pending(environment)
    assert merged in stale
    assert not [path for path in stale if "dictionary/first" in path]


def test_an_upgraded_library_reruns_the_steps_that_import_it(pending, tmp_path):
    record = tmp_path / "site/defusedxml-99.dist-info/METADATA"
    record.parent.mkdir(parents=True)
    record.write_text("Name: defusedxml\nVersion: 99\n")
    stale = pending({"PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), os.environ.get("PYTHONPATH", "")])})
    assert "results/ontology_eval.tsv" in stale
    assert "results/entities/reports/paper.tsv" not in stale


def test_a_dry_run_with_other_settings_makes_nothing_stale(pending):
    assert pending(entities={"inflation": 2})
    assert pending() == set()


def with_own_method(folder, code):
    (folder / "mine.py").write_text(code)
    methods = [{"name": "mine", "clustering": "mine.py:cluster"}]
    config = tiny.CONFIG | {"entities": tiny.CONFIG["entities"] | {"methods": methods}}
    (folder / "wordkin.yaml").write_text(yaml.safe_dump(config))
    return "results/entities/reports/methods/mine.tsv"


def test_an_edit_to_a_module_that_an_own_method_imports_reruns_it(rerun_folder, wordkin):
    code = "import size\ndef cluster(graph, seed):\n    return [sorted(graph)[: size.N], sorted(graph)[size.N :]]\n"
    target, found = with_own_method(rerun_folder, code), []
    for size in (2, 5):
        (rerun_folder / "size.py").write_text(f"N = {size}\n")
        wordkin(rerun_folder, "run", target)
        found.append((rerun_folder / target).read_bytes())
    assert found[0] != found[1]
    assert "Nothing to be done" in wordkin(rerun_folder, "run", target).stderr


def test_a_gold_that_changes_with_a_correction_does_not_hide_it(rerun_folder, wordkin):
    word, target = tiny.SYNSETS[60][0], "results/ontology/wordnet.xml"
    (rerun_folder / "corrections.csv").write_text(f"action,word,other\ndrop,{word}\n")
    with (rerun_folder / "gold.xml").open("a") as gold:
        gold.write("\n")
    assert word in (rerun_folder / target).read_text("utf-8")
    config = tiny.CONFIG | {"ontology": tiny.CONFIG["ontology"] | {"corrections": "corrections.csv"}}
    wordkin(rerun_folder, "run", "results/ontology_eval.tsv", config=config)
    assert word not in (rerun_folder / target).read_text("utf-8")


def test_an_edit_during_a_run_is_not_hidden_by_a_second_run_that_is_refused(rerun_folder, wordkin):
    code = """
import pathlib, time
def cluster(graph, seed):
    pathlib.Path("started").touch()
    while not pathlib.Path("go on").exists():
        time.sleep(0.05)
    return [list(graph)]
"""
    target = with_own_method(rerun_folder, code)
    with subprocess.Popen([sys.executable, "-m", "wordkin", "run", target], cwd=rerun_folder) as first:
        try:
            while not (rerun_folder / "started").exists():
                assert first.poll() is None
                time.sleep(0.05)
            (rerun_folder / "reports/late.txt").write_text("It rained all day in [Zeebrugge](town).\n")
            assert "cannot be locked" in wordkin(rerun_folder, "run", target, check=False).stderr
        finally:
            (rerun_folder / "go on").touch()
    assert "Zeebrugge" not in (rerun_folder / target).read_text("utf-8")
    wordkin(rerun_folder, "run", target)
    assert "Zeebrugge" in (rerun_folder / target).read_text("utf-8")
