"""Runs on real Slurm daemons, in namespaces that have no network."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import tiny
import yaml
from install.checks import differing_results, install_wheel_alone

from wordkin.running.home import HOME

pytestmark = pytest.mark.slurm

EAGER = "--slurm-init-seconds-before-status-checks=2"
WORDKIN = [sys.executable, "-m", "wordkin", "run"]
PROBED = "results/entities/reports/methods/probe.tsv"


@pytest.fixture
def probed(tmp_path):
    """A folder in which only the probe's job is left to do."""
    shutil.copy(Path(__file__).with_name("probe.py"), tmp_path)
    entities = tiny.write(tmp_path)["entities"] | {"methods": [{"name": "probe", "clustering": "probe.py:cluster"}]}
    (tmp_path / "wordkin.yaml").write_text(yaml.safe_dump({"entities": entities}))
    subprocess.run([*WORDKIN, "results/entities/reports/shards/0/tokens.tsv"], cwd=tmp_path, check=True)
    return tmp_path


def megabytes(job):
    return float(job["memory"][:-1]) * {"M": 1, "G": 1024}[job["memory"][-1]]


def test_both_pipelines_give_the_bytes_of_a_local_run(slurm, tmp_path, request):
    (tmp_path / "wordkin.yaml").write_text(yaml.safe_dump(tiny.write(tmp_path)))
    snakemake = [sys.executable, "-m", "snakemake", "--configfile", tmp_path / "wordkin.yaml", "--directory", tmp_path]
    slurm.run(HOME, *snakemake, "--profile", "profiles/slurm", EAGER)

    jobs = slurm.jobs()
    assert {job["state"] for job in jobs} == {"COMPLETED"}
    asked = {re.sub("^rule_|_wildcards_.*", "", job["step"]): int(job["cpus"]) for job in jobs}
    # More than the two cores that the submitting machine may have.
    assert (asked["cluster_names_as_paper"], asked["cluster_words"], asked["merge"]) == (4, 2, 1)
    assert any(step.startswith("words_analyse_") for step in asked)  # a group
    assert not {"analyse", "score_names"} & set(asked)
    assert differing_results(tmp_path, request.getfixturevalue("tiny_run")) == []
    assert "Nothing to be done" in slurm.run(HOME, *snakemake).stderr


@pytest.mark.parametrize("slurm", ["lab"], indirect=True)
def test_with_accounting_a_killed_job_is_retried_with_more_up_to_the_cap(slurm, probed):
    for order in ("die", "die again"):
        (probed / order).touch()
    site = ["--slurm-status-command=sacct", "--default-resources", "slurm_account=lab", "slurm_partition=short"]
    caps = ["--resources", "mem_mb=3000", "runtime=100"]
    slurm.run(probed, install_wheel_alone(probed), "run", PROBED, "--profile", "slurm", EAGER, *site, *caps)

    charged = slurm.run(probed, "sacct", "--allocations", "--noheader", "--parsable2", "--format=account,partition")
    assert charged.stdout.split() == ["lab|short"] * 3
    jobs = slurm.jobs()
    assert [job["state"] for job in jobs] == ["FAILED", "FAILED", "COMPLETED"]
    first, second, third = map(megabytes, jobs)
    assert (second, third) == (pytest.approx(2 * first, abs=1), 3000)
    assert [job["time"] for job in jobs] == ["30:00", "1:00:00", "1:40:00"]
    assert set(json.loads((probed / "threads.json").read_text())) == {1}


def test_a_run_goes_on_after_snakemake_is_killed(slurm, probed):
    tokens = probed / "results/entities/reports/shards/0/tokens.tsv"
    finished = tokens.stat().st_mtime_ns
    (probed / "wait").touch()
    command = [*WORDKIN, PROBED, "--profile", "slurm", EAGER]
    with subprocess.Popen(slurm.command(probed, *command), start_new_session=True) as first_run:
        try:
            deadline = time.monotonic() + 600
            while not (probed / "threads.json").exists():
                assert first_run.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
        finally:
            os.killpg(first_run.pid, signal.SIGKILL)

    # As docs/cluster.md says, with Snakemake itself in a job this time.
    slurm.run(probed, "scancel", slurm.jobs()[0]["id"])
    while slurm.jobs()[0]["state"] != "CANCELLED":
        assert time.monotonic() < deadline
        time.sleep(0.2)
    (probed / "wait").unlink()
    assert not (probed / PROBED).exists()
    slurm.run(probed, *WORDKIN, "--unlock")
    slurm.run(probed, "sbatch", "--wait", "--time=2-0", "--mem=4G", "--wrap", shlex.join(command))

    assert [job["state"] for job in slurm.jobs()] == ["CANCELLED", "COMPLETED", "COMPLETED"]
    assert (probed / PROBED).exists()
    assert tokens.stat().st_mtime_ns == finished
