import os
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """Third-party data, which the project does not contain."""
    if not (SHARED / "mirror").is_dir():
        pytest.skip("needs third-party data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def wordkin():
    """Runs the `wordkin` command in a folder, after writing `config` there as its wordkin.yaml."""

    def run(folder, *arguments, config=None, check=True, env=None, **options):
        if config is not None:
            (folder / "wordkin.yaml").write_text(yaml.safe_dump(config, allow_unicode=True), "utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "wordkin", *map(str, arguments)],
            cwd=folder,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    return run
