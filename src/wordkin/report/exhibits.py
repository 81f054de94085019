"""Tables and figures: shown in the page, and written as files for users' own papers."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

import polars as pl
from jinja2 import Environment

from wordkin.report.wording import interval, number


@dataclass(frozen=True)
class Exhibit:
    name: str  # of its files
    title: str
    caption: str


@dataclass(frozen=True)
class Table(Exhibit):
    kind: ClassVar = "table"
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    text_columns: int = 1  # the rest are numbers
    folded: bool = False  # in the page, where a figure says the same


@dataclass(frozen=True)
class Findings(Table):
    kind: ClassVar = "findings"

    @classmethod
    def of(cls, name: str, title: str, findings: pl.DataFrame, decimals: int, units: Mapping[str, str]) -> "Findings":
        """A finding's unit is that of the first key of `units` that is among its words."""
        rows = []
        for row in findings.iter_rows(named=True):
            shown = decimals if abs(row["difference"]) < 10 ** (4 - decimals) else 0
            unit = next(unit for words, unit in units.items() if words in row["finding"])
            difference = f"{number(row['difference'], shown)} {unit}".strip()
            rows.append((row["finding"], row["verdict"], difference, interval(row, shown) or "exact"))
        caption = (
            "Each finding is a difference that the paper says is positive. It is held if its 95% interval lies "
            "above zero, not held if it does not reach above zero, and otherwise undecided."
        )
        return cls(name, title, caption, ("Finding", "Verdict", "Difference", "95% interval"), rows, text_columns=2)


@dataclass(frozen=True)
class Figure(Exhibit):
    kind: ClassVar = "figure"
    svg: str


def write_exhibits(exhibits: Iterable[Exhibit], templates: Environment, tables: Path, figures: Path) -> None:
    tables.mkdir()
    figures.mkdir()
    for exhibit in exhibits:
        if isinstance(exhibit, Figure):
            (figures / f"{exhibit.name}.svg").write_bytes(exhibit.svg.encode())
        else:
            for suffix in ("md", "tex"):
                text = templates.get_template(f"table.{suffix}.jinja").render(table=exhibit)
                (tables / f"{exhibit.name}.{suffix}").write_bytes(text.encode())
