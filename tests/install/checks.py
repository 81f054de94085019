"""What the tests of installations and of clusters share."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from wordkin.running.home import HOME

TARGETS = ["results/ari_table.tsv", "results/ontology_eval.tsv"]


def require(condition, reason):
    """CI provides all that these tests need, so there a skip would hide a fault."""
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def run(folder, *command, **variables):
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env=os.environ | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        encoding="utf-8",
        timeout=900,
    )
    assert done.returncode == 0, done.stderr
    return done


def build_wheel(folder):
    run(folder, sys.executable, "-m", "pip", "wheel", "--no-deps", HOME)
    return next(folder.glob("wordkin-*.whl"))


def install_wheel_alone(folder):
    """The `wordkin` command of a new environment, which borrows the libraries of this one but not its checkout."""
    run(folder, sys.executable, "-m", "venv", "--without-pip", "venv")
    run(folder, sys.executable, "-m", "pip", "--python", "venv", "install", "--no-deps", build_wheel(folder))
    (next(folder.glob("venv/lib/*/site-packages")) / "borrowed.pth").write_text(str(Path(yaml.__file__).parents[1]))
    return folder / "venv/bin/wordkin"


def differing_results(folder, reference):
    """The tables and exports of `folder` that are not those of `reference`, byte for byte."""
    files = [file for top in ("entities", "ontology") for file in folder.glob(f"results/{top}/**/*") if file.is_file()]
    paths = [*TARGETS, *(str(file.relative_to(folder)) for file in files)]
    return [path for path in paths if (folder / path).read_bytes() != (reference / path).read_bytes()]
