import re

import pytest
import yaml

from wordkin.running.costs import data_mb, estimate, extrapolate, measured
from wordkin.running.home import HOME

RULES = "".join(path.read_text("utf-8") for path in HOME.glob("workflow/rules/*.smk"))
BODIES = dict(re.findall(r"^rule (\w+):\n((?: .*\n)+)", RULES, re.MULTILINE))


@pytest.mark.parametrize(
    ("large_cost", "size", "expected"),
    [(160, 100, 100_000), (13, 100, 109), (9, 100, 10), (160, 0, 10)],
    ids=["quadratic", "linear after a start-up", "flat with noise", "below the small size"],
)
def test_extrapolation(large_cost, size, expected):
    assert extrapolate((1, 10), (4, large_cost), size) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("inputs", "megabytes"),
    [
        (["ontology/holdout/senses.tsv", "ontology/holdout/graph.tsv"], 3),
        (["ontology/holdout/senses.tsv", "ontology/read/gold"], 4),
        (["entities/c/clusters.tsv"], 7),
        (["entities/c/shards/0/tokens.tsv"], 2),
        (["sources/a"], 4),
    ],
)
def test_a_job_is_sized_before_its_inputs_are_written(tmp_path, inputs, megabytes):
    files = {"ontology/full/synonyms.tsv": 3, "ontology/read/gold/a/synsets.tsv": 1, "sources/a/pairs.tsv.gz": 1}
    files |= {"entities/c/shards/0/tokens.tsv": 2, "entities/c/shards/1/tokens.tsv": 5}
    for name, size in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(bytes(size * 10**6))
    assert data_mb([tmp_path / name for name in inputs], tmp_path) == megabytes


@pytest.mark.parametrize("cost", ["cpu_seconds", "peak_mb"])
def test_estimates_cover_the_measurements_and_a_new_step_gets_the_highest(cost):
    assert "merge" in measured()
    for step, rows in measured().items():
        for row in rows:
            size = float(row["data_mb"])
            assert estimate("new", cost, size) >= estimate(step, cost, size) >= 0.999 * float(row[cost]) > 0


def test_the_profile_names_steps_that_exist():
    profile = yaml.safe_load((HOME / "profiles/slurm/config.yaml").read_bytes())
    assert {*profile["groups"], *profile["set-resources"]} <= set(BODIES)
