"""How the commands that read a finished run find it, and what of it the settings still cover."""

from contextlib import chdir, suppress
from pathlib import Path
from typing import Any

import yaml

from wordkin.errors import WordkinError

SETTINGS_FILE = "wordkin.yaml"


def results_of(run: Path) -> Path:
    """Users name either a run's folder or its results/."""
    return run / "results" if (run / "results").is_dir() else run


def latest_settings(results: Path, pipeline: str) -> tuple[dict[str, Any], float]:
    """A pipeline's settings and their time: as the last run recorded them, or the folder's own if they are newer."""
    recorded, written = results / pipeline / "settings.yaml", results.resolve().parent / SETTINGS_FILE
    time = recorded.stat().st_mtime if recorded.exists() else 0
    if written.exists() and written.stat().st_mtime > time:
        from wordkin.running.settings import load_settings  # slow to import

        # Settings that are still being edited may be faulty. The next run says how.
        with suppress(WordkinError, yaml.YAMLError), chdir(written.parent):
            return load_settings(yaml.safe_load(written.read_bytes()) or {})[pipeline], written.stat().st_mtime
    return (yaml.safe_load(recorded.read_bytes())[pipeline] if time else {}), time
