"""The results that people read are saved as a run starts and put back if it fails, so they stay one consistent set."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from wordkin.running.digests import Digests
from wordkin.running.job import put_in_place, remove
from wordkin.running.stamps import Step


def save(step: Step) -> None:
    discard(step)
    files = _files(step)
    if all(path.exists() for path in files):
        draft = step.folder / ".saving"
        remove(draft)
        draft.mkdir()
        for path, saved in files.items():
            (shutil.copytree if path.is_dir() else shutil.copy2)(path, draft / saved.name)
        draft.rename(_folder(step))


def restore(step: Step, digests: Digests) -> Iterator[str]:
    """Yields a line for each file that a person has edited during the run."""
    if _folder(step).exists():
        yield from step.keep_edits(digests)
        for path, saved in _files(step).items():
            put_in_place(saved, path)
        discard(step)


def discard(step: Step) -> None:
    remove(_folder(step))


def _folder(step: Step) -> Path:
    return step.folder / ".earlier"


def _files(step: Step) -> dict[Path, Path]:
    return {path: _folder(step) / str(place) for place, path in enumerate([step.stamp, *step.outputs])}
