"""What all jobs share: timing whole processes and single calls, and printing tables."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

PROGRAMS = Path(__file__).parent / "programs"

Row = dict[str, str]
Command = Sequence[object]


@dataclass(frozen=True)
class Setup:
    scratch: Path  # removed after the run
    shared: Path
    graph: Path
    peers: str  # a Python interpreter
    rounds: int
    threads: int


Job = Callable[[Setup], Iterable[Row]]


class Skip(Exception):
    """A job lacks its data or its peer."""


@dataclass(frozen=True)
class Usage:
    wall: float
    cpu: float
    megabytes: float  # peak resident memory


def existing(path: Path) -> Path:
    if not path.exists():
        raise Skip(f"there is no {path}")
    return path


def output_of(command: Command) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr[-2000:]}")
    return done.stdout


def time_process(command: Command) -> Usage:
    return Usage(*json.loads(output_of([sys.executable, "-S", PROGRAMS / "measure.py", *command])))


def time_in_turn(commands: Sequence[Command], rounds: int) -> list[Usage]:
    """Each command's medians. They take turns, so that a change in the machine's load falls on all alike."""
    runs = [[time_process(command) for command in commands] for _ in range(rounds)]
    return [
        Usage(median(run.wall for run in own), median(run.cpu for run in own), median(run.megabytes for run in own))
        for own in zip(*runs, strict=True)
    ]


def time_call(function: Callable[[], object]) -> float:
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def markdown(rows: Sequence[Mapping[str, str]]) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row))
    lines = [headings, ["---"] * len(headings), *([row.get(heading, "") for heading in headings] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
