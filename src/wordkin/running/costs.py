"""What a step will cost, from the size of its data and the costs that benchmarks/scale.py measured at two sizes."""

import csv
import math
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Literal

from wordkin.running.home import HOME
from wordkin.running.stamps import fingerprint

COSTS = HOME / "resources/costs.tsv"

Cost = Literal["cpu_seconds", "peak_mb"]
Point = tuple[float, float]  # megabytes of data, and their cost


def data_mb(inputs: Iterable[str], results: Path) -> float:
    """The size of a job's inputs. The merged tables stand in for all that is derived from them.

    Steps that share a cluster job are thus sized before the earlier ones have written the later ones' inputs.
    """
    ontology, files = results / "ontology", {Path(name) for name in inputs}
    if any(file.is_relative_to(ontology) and not file.is_relative_to(ontology / "read") for file in files):
        files = {ontology / "full" / table for table in ("words.tsv", "synonyms.tsv", "isa.tsv")}
    return sum(size for file in files for _, size, _ in fingerprint(file)) / 1e6


def estimate(step: str, cost: Cost, size_mb: float) -> float:
    small, large = sorted((float(row["data_mb"]), float(row[cost])) for row in _measured() if row["step"] == step)
    return extrapolate(small, large, size_mb)


def extrapolate(small: Point, large: Point, size: float) -> float:
    """The higher of a line and a power law through both points, and never less than the small one's cost."""
    (small_size, small_cost), (large_size, large_cost) = small, large
    growth = max(large_cost / small_cost, 1)
    line = small_cost * (1 + (growth - 1) * (size - small_size) / (large_size - small_size))
    power_law: float = small_cost * (size / small_size) ** math.log(growth, large_size / small_size)
    return max(small_cost, line, power_law)


@cache
def _measured() -> list[dict[str, str]]:
    return list(csv.DictReader(COSTS.read_text("utf-8").splitlines(), delimiter="\t"))
