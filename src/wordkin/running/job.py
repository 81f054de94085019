"""The frame around every step: its log, its one-line errors, its stamp and its all-or-nothing outputs."""

import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from wordkin.errors import ERROR_MARK, WordkinError
from wordkin.running.digests import files_at, status
from wordkin.running.software import loaded_software
from wordkin.running.stamps import Step, results_folder, stamp_digests

log = logging.getLogger("wordkin")


@dataclass(frozen=True)
class Job:
    """A rule's named items. Each input and output is a `Path`, or a list of them."""

    input: SimpleNamespace
    output: SimpleNamespace
    params: SimpleNamespace
    wildcards: SimpleNamespace
    threads: int


@contextmanager
def running(rule: Any) -> Iterator[Job]:
    """Run a script's body. Outputs are written under other names, and take theirs only if it succeeds."""
    log_file = Path(rule.log[0])
    _start_log(log_file)
    try:
        with _stamped(_step(rule), started_ns=status(log_file)[-1]):
            yield Job(
                input=_paths(rule.input, Path),
                output=_paths(rule.output, _draft),
                params=SimpleNamespace(**dict(rule.params.items())),
                wildcards=SimpleNamespace(**dict(rule.wildcards.items())),
                threads=rule.threads,
            )
    except Exception as error:
        log.debug("The step failed:", exc_info=True)
        expected = isinstance(error, WordkinError | OSError)
        cause = str(error) if expected else f"{error!r} (the traceback is in {log_file})"
        log.error("%s%s", ERROR_MARK, " ".join(cause.splitlines()))
        sys.exit(1)


@contextmanager
def _stamped(step: Step, started_ns: int) -> Iterator[None]:
    digests, statuses = stamp_digests(results_folder(step.folder)), _input_statuses(step)
    origin, made = step.origin(digests), None
    kept = set(step.keep_edits(digests))  # now too, since a kill would give no second chance
    for line in sorted(kept):
        log.warning(line)
    try:
        for path in step.outputs:
            remove(_draft(path))
        try:
            yield
            if changed := {file for file, _ in statuses.items() ^ _input_statuses(step).items()}:
                raise WordkinError(f"{min(changed)} changed while it was being read; run again")
            made = {
                str(path / Path(file).relative_to(_draft(path))): digest
                for path in step.outputs
                for file, digest in digests.of_files(_draft(path)).items()
            }
        finally:
            for line in sorted(set(step.keep_edits(digests, made)) - kept):
                log.warning(line)
        step.write_stamp(origin, loaded_software(digests, started_ns), made)
        for path in step.outputs:
            put_in_place(_draft(path), path)
        digests.save()
    finally:
        for path in step.outputs:
            remove(_draft(path))


def _step(rule: Any) -> Step:
    inputs = {name: item if isinstance(item, list) else [item] for name, item in vars(_paths(rule.input, Path)).items()}
    (folder,) = inputs.pop("stamp")
    return Step(folder, dict(rule.params.items()), inputs, [Path(path) for path in rule.output])


def _input_statuses(step: Step) -> dict[Path, tuple[int, int, int]]:
    return {file: status(file) for paths in step.inputs.values() for path in paths for file in files_at(path)}


def _start_log(path: Path) -> None:
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.INFO)
    log.setLevel(logging.DEBUG)
    log.handlers = [terminal, logging.FileHandler(path, "w", "utf-8")]
    log.propagate = False
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").handlers = log.handlers[1:]
    logging.getLogger("py.warnings").propagate = False


def _draft(path: str | Path) -> Path:
    return Path(path).with_name(f".partial.{Path(path).name}")


def _paths(items: Any, to_path: Any) -> SimpleNamespace:
    return SimpleNamespace(
        **{
            name: to_path(item) if isinstance(item, str) else [to_path(path) for path in item]
            for name, item in items.items()
        }
    )


def put_in_place(new: Path, path: Path) -> None:
    old = path.with_name(f".old.{path.name}")
    remove(old)
    if path.is_dir():  # a rename replaces only a file
        path.rename(old)
    path.parent.mkdir(parents=True, exist_ok=True)
    new.replace(path)
    remove(old)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    path.unlink(missing_ok=True)
