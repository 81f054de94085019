"""Floors under the default run's scores, so that a fall in quality on real data fails CI."""

import re
import subprocess
import sys

import pytest

from wordkin.formats.tsv import read_tsv
from wordkin.running.home import HOME

pytestmark = pytest.mark.default_run

RESULTS = HOME / "results"


@pytest.mark.parametrize(("measure", "floor"), [("ari", 32), ("matched_f1", 28)])
def test_classes_of_names(measure, floor):
    table = read_tsv(RESULTS / "ari_table.tsv", **{measure: float})
    assert table.filter(corpus="sample", method="recommended")[measure].item() >= floor


@pytest.mark.parametrize(
    ("stage", "method", "metric", "floor"),
    [
        ("concepts", "recommended", "pairwise_f1", 0.355),
        ("concepts", "recommended", "synset_f1", 0.6),
        ("concepts", "paper", "pairwise_f1", 0.2),
        ("concepts", "watset-cw-mcl", "pairwise_f1", 0.26),
        ("projection", "recommended", "mrr", 0.22),
        ("projection", "recommended-with-definitions", "mrr", 0.39),
        ("projection", "paper", "mrr", 0.16),
        ("relations", "recommended", "near", 220),
    ],
)
def test_the_wordnet(stage, method, metric, floor):
    table = read_tsv(RESULTS / "ontology_eval.tsv", value=float)
    assert table.filter(stage=stage, method=method, metric=metric)["value"].item() >= floor


def test_everyday_words(shared):
    command = [sys.executable, shared / "everyday/score", RESULTS, shared / "everyday/russian.tsv"]
    found, clean, look_alikes = map(int, re.findall(r"\d+", subprocess.check_output(command, text=True))[1:])
    assert found >= 88
    assert clean >= 86
    assert look_alikes <= 1


def test_each_job_took_less_memory_than_it_asks_a_cluster_for():
    command = [sys.executable, "-m", "snakemake", "--dry-run", "--forceall"]
    plan = subprocess.run(command, cwd=HOME, capture_output=True, text=True, check=True).stdout
    asked = dict(re.findall(r"benchmark: (\S+)\n(?:    .*\n)*?    resources: .*\bmem_mb=(\d+)", plan))
    taken = {name: read_tsv(HOME / name)["max_rss"].item() for name in asked}
    assert len(asked) > 40
    assert {name: peak for name, peak in taken.items() if peak != "NA" and float(peak) > int(asked[name])} == {}
