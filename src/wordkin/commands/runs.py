"""How the commands that read a finished run find it."""

from pathlib import Path


def results_of(run: Path) -> Path:
    """Users name either a run's folder or its results/."""
    return run / "results" if (run / "results").is_dir() else run
