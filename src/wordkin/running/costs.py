"""What a step will cost, from the size of its data and the costs that benchmarks/scale.py measured at two sizes."""

import csv
import math
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal

from wordkin.running.digests import files_at
from wordkin.running.home import HOME

COSTS = HOME / "resources/costs.tsv"

# The measurements are of plain text. Archives hold more than their size, and most of a database is never read.
_AS_TEXT = {".gz": 4, ".bz2": 4, ".xz": 4, ".zip": 4, ".db": 0.05}

Cost = Literal["cpu_seconds", "peak_mb"]
Point = tuple[float, float]  # megabytes of data, and their cost


def data_mb(inputs: Iterable[str], results: Path) -> float:
    """The size of a job's inputs. A corpus's tokens and the merged tables stand in for all that is derived from them.

    Steps that share a cluster job are thus sized before the earlier ones have written the later ones' inputs.
    """
    files = {file for name in inputs for file in _stand_ins(Path(name), results)}
    return sum(file.stat().st_size * _AS_TEXT.get(file.suffix, 1) for path in files for file in files_at(path)) / 1e6


def _stand_ins(file: Path, results: Path) -> Iterable[Path]:
    match file.relative_to(results).parts if file.is_relative_to(results) else ():
        case ("ontology", top, *_) if top != "read":
            return [results / "ontology/full" / table for table in ("words.tsv", "synonyms.tsv", "isa.tsv")]
        case ("entities", corpus, top, *_) if top != "shards":
            return (results / "entities" / corpus).glob("shards/*/tokens.tsv")
        case ("stamps", *_):
            return []
    return [file]


def estimate(step: str, cost: Cost, size_mb: float) -> float:
    """A step that has not been measured is taken to be as costly as the costliest that has."""
    if step not in measured():
        return max(estimate(other, cost, size_mb) for other in measured())
    small, large = sorted((float(row["data_mb"]), float(row[cost])) for row in measured()[step])
    return extrapolate(small, large, size_mb)


def extrapolate(small: Point, large: Point, size: float) -> float:
    """The higher of a line and a power law through both points, and never less than the small one's cost."""
    (small_size, small_cost), (large_size, large_cost) = small, large
    growth = max(large_cost / small_cost, 1)
    line = small_cost * (1 + (growth - 1) * (size - small_size) / (large_size - small_size))
    power_law: float = small_cost * (size / small_size) ** math.log(growth, large_size / small_size)
    return max(small_cost, line, power_law)


@cache
def measured() -> dict[str, list[dict[str, str]]]:
    """Each step's two rows."""
    rows = csv.DictReader(COSTS.read_text("utf-8").splitlines(), delimiter="\t")
    return {step: list(own) for step, own in groupby(rows, lambda row: row["step"])}
