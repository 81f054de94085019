"""A change reruns the steps that it affects and no others, with no help from `.snakemake/`."""

import os
import re
import shutil
from pathlib import Path

import pytest
import tiny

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
    assert not [path for path in stale if re.search("entities|ari_table|pair_scores|hypernyms/", path)]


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
    assert {"results/ontology/read/dictionary/second/synsets.parquet", "results/ontology/wordnet.xml"} <= stale
    assert "results/ontology/read/dictionary/first/synsets.parquet" not in stale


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
    assert "results/ontology/read/dictionary/first/synsets.parquet" not in stale
