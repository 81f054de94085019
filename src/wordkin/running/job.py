"""The frame around every step: its log, its one-line errors and its all-or-nothing outputs."""

import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from wordkin.errors import WordkinError
from wordkin.running.stamps import check_stamp

ERROR_MARK = "wordkin: error: "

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
    _start_log(Path(rule.log[0]))
    drafts = {Path(path): _draft(path) for path in rule.output}
    _remove(list(drafts.values()))
    try:
        yield Job(
            input=_paths(rule.input, Path),
            output=_paths(rule.output, _draft),
            params=SimpleNamespace(**dict(rule.params.items())),
            wildcards=SimpleNamespace(**dict(rule.wildcards.items())),
            threads=rule.threads,
        )
        check_stamp(Path(rule.input.stamp), dict(rule.params.items()))
        for path, draft in drafts.items():
            draft.replace(path)
    except Exception as error:
        log.debug("The step failed:", exc_info=True)
        expected = isinstance(error, WordkinError | OSError)
        cause = str(error) if expected else f"{error!r} (the traceback is in {rule.log[0]})"
        log.error("%s%s", ERROR_MARK, " ".join(cause.splitlines()))
        sys.exit(1)
    finally:
        _remove(list(drafts.values()))


def _start_log(path: Path) -> None:
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.INFO)
    log.setLevel(logging.DEBUG)
    log.handlers = [terminal, logging.FileHandler(path, "w", "utf-8")]
    log.propagate = False
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").handlers = log.handlers[1:]
    logging.getLogger("py.warnings").propagate = False


def _draft(path: str) -> Path:
    return Path(path).with_name(f".partial.{Path(path).name}")


def _paths(items: Any, to_path: Any) -> SimpleNamespace:
    return SimpleNamespace(
        **{
            name: to_path(item) if isinstance(item, str) else [to_path(path) for path in item]
            for name, item in items.items()
        }
    )


def _remove(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        path.unlink(missing_ok=True)
