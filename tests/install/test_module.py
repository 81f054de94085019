"""The workflow inside someone else's Snakefile."""

import os
import sys

import pytest
import tiny
import yaml
from install.checks import differing_results, run

pytestmark = pytest.mark.install

SNAKEFILE = """
from wordkin.running.home import HOME

shell.prefix("export GREETING=hello; ")


rule summary:
    input:
        "results/words/results/ari_table.tsv",
        "results/words/results/ontology_eval.tsv",
        "russian/results/ontology/read/hypernyms/wiktionary/synsets.tsv",
    output:
        "results/summary.txt",
    script:
        "summary.py"


module words:
    snakefile: str(HOME / "Snakefile")
    config: config["wordkin"]
    prefix: "results/words"


use rule * from words as words_*


use rule merge from words as words_merge with:
    threads: 2


module russian:
    snakefile: str(HOME / "Snakefile")
    config: {}
    prefix: "russian"


use rule * from russian as russian_*


onstart:
    words.onstart()


onsuccess:
    words.onsuccess()
"""
SUMMARY = """
import os

with open(snakemake.output[0], "w") as file:
    print(os.environ["GREETING"], len(snakemake.input), file=file)
"""


def test_two_renamed_and_prefixed_modules_leave_the_importer_alone(tmp_path, request):
    (tmp_path / "Snakefile").write_text(SNAKEFILE)
    (tmp_path / "summary.py").write_text(SUMMARY)
    (tmp_path / "config.yaml").write_text(yaml.safe_dump({"wordkin": tiny.write(tmp_path)}))
    snakemake = [sys.executable, "-m", "snakemake", "--configfile", "config.yaml", "--cores", "2"]

    assert "localrule summary" in run(tmp_path, *snakemake).stderr
    assert (tmp_path / "results/summary.txt").read_text() == "hello 3\n"
    assert sorted(path.name for path in (tmp_path / "results").iterdir()) == ["summary.txt", "words"]
    assert differing_results(tmp_path / "results/words", request.getfixturevalue("tiny_run")) == []
    assert "Nothing to be done" in run(tmp_path, *snakemake).stderr

    # Only a stamp tells of a file that is replaced by an older one.
    (tmp_path / "first.tsv").write_text("a\tb\n")
    os.utime(tmp_path / "first.tsv", (0, 0))
    plan = run(tmp_path, *snakemake, "--dry-run").stdout
    assert "rule words_merge" in plan
    assert "rule words_cluster_names" not in plan
