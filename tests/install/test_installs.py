"""Each way to install, on the tiny data, outside the checkout."""

import shutil
import sys
from pathlib import Path

import pytest
import tiny
import yaml
from install.checks import TARGETS, build_wheel, differing_results, install_wheel_alone, require, run

from wordkin.formats.tsv import read_tsv
from wordkin.running.home import HOME

LOCK = HOME / "envs/requirements.txt"

WHERE = """
import pathlib, numba

def cluster(graph, seed):
    pathlib.Path("numba.txt").write_text(numba.__file__)
    return [list(graph)]
"""


@pytest.fixture(autouse=True)
def bytecode_on_demand(monkeypatch):
    """pip is told not to compile, since a run imports a small part of what it installs."""
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


def install(folder, version, *arguments):
    """The programs' folder of a new virtual environment."""
    python = [f"python{version}", "-m", "venv", folder / "venv"]
    require(shutil.which(python[0]), f"needs python{version} on PATH")
    run(folder, *python, PYENV_VERSION=version)
    run(folder, folder / "venv/bin/pip", "install", "--no-compile", *arguments)
    return folder / "venv/bin"


def run_on_tiny_data(folder, wordkin, *arguments, **settings):
    folder.mkdir()
    (folder / "wordkin.yaml").write_text(yaml.safe_dump(tiny.write(folder) | settings))
    run(folder, wordkin, "run", *arguments)
    names, ontology = (read_tsv(folder / target).filter(method="recommended") for target in TARGETS)
    assert names["ari"].cast(float).item() > 90
    assert ontology.filter(stage="concepts", metric="pairwise_f1")["value"].cast(float).item() > 0.7


def try_what_the_tiny_data_leave_out(folder, programs):
    """The shipped profiles, configs and sources, and the Russian analyser."""
    plan = run(folder, programs / "wordkin", "run", "-n", "--configfile", "config/paper.yaml", "--profile", "slurm")
    assert "Group job hypernyms" in plan.stdout
    run(folder, programs / "wordkin", "run", "results/sources/navec-news", "results/sources/wiktionary")
    lemma = "from wordkin.ontology.words.morphology import morphology; print(morphology('ru').lemma('кошки'))"
    assert run(folder, programs / "python", "-c", lemma).stdout == "кошка\n"


@pytest.mark.install
def test_a_wheel_gives_the_checkouts_bytes(tmp_path, request):
    wordkin = install_wheel_alone(tmp_path)
    home = run(tmp_path, wordkin.with_name("python"), "-c", "from wordkin.running.home import HOME; print(HOME)")
    assert home.stdout.startswith(str(tmp_path))
    run_on_tiny_data(tmp_path / "run", wordkin)
    assert differing_results(tmp_path / "run", request.getfixturevalue("tiny_run")) == []
    try_what_the_tiny_data_leave_out(tmp_path, wordkin.parent)


@pytest.mark.matrix
@pytest.mark.parametrize("version", ["3.13", "3.14"])
def test_a_wheel_on_newer_pythons_with_the_lock(tmp_path, version):
    programs = install(tmp_path, version, "--no-deps", "--requirement", LOCK)
    run(tmp_path, programs / "pip", "install", "--no-deps", build_wheel(tmp_path))
    run_on_tiny_data(tmp_path / "run", programs / "wordkin")
    try_what_the_tiny_data_leave_out(tmp_path, programs)


@pytest.mark.matrix
@pytest.mark.parametrize("version", ["3.11", "3.14"])
def test_from_git_with_the_newest_versions(tmp_path, version):
    require((HOME / ".git").exists(), "needs a git checkout")
    programs = install(tmp_path, version, f"git+{HOME.as_uri()}")
    run_on_tiny_data(tmp_path / "run", programs / "wordkin")
    try_what_the_tiny_data_leave_out(tmp_path, programs)


@pytest.mark.matrix
def test_with_conda_environments(tmp_path):
    require(shutil.which("conda"), "needs conda on PATH")
    (tmp_path / "where.py").write_text(WHERE)
    methods = {"methods": [{"name": "where", "clustering": f"{tmp_path}/where.py:cluster"}]}
    settings = {"entities": tiny.CONFIG["entities"] | methods}
    run_on_tiny_data(tmp_path / "run", Path(sys.executable).with_name("wordkin"), "--sdm", "conda", **settings)
    assert Path((tmp_path / "run/numba.txt").read_text()).is_relative_to(tmp_path / "run/.snakemake/conda")
