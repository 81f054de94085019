"""The four kinds of chart, as SVG whose words are text and whose bytes follow from the data alone."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import StrMethodFormatter

from wordkin.report.palette import BLUE, GREY, INK, MARKS, MUTED, ORANGE, RULE
from wordkin.report.plain import printable

Points = tuple[Sequence[float], Sequence[float]]

_WIDTH = 5.2  # inches: a paper's text, or half the page
_METHOD_COLOURS = dict.fromkeys(("recommended", "recommended-with-definitions"), BLUE)
_METHOD_COLOURS |= dict.fromkeys(("paper", "paper-pairs", "paper-projection"), ORANGE)
_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wordkin",
    "text.parse_math": False,
    "font.family": "DejaVu Sans",
    "font.size": 9,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
}


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    low: float
    high: float
    published: float | None
    method: str


def bars(rows: Sequence[Bar], measure: str, decimals: int) -> str:
    """Bars with their intervals, and a diamond where the paper has a figure."""
    with _chart(height=0.9 + 0.24 * len(rows)) as axes:
        places, values = range(len(rows)), [row.value for row in rows]
        axes.barh(places, values, 0.68, color=[_METHOD_COLOURS.get(row.method, GREY) for row in rows])
        axes.hlines(places, [row.low for row in rows], [row.high for row in rows], INK, linewidth=1.1)
        if published := [(row.published, place) for place, row in enumerate(rows) if row.published is not None]:
            across, down = np.transpose(published)
            diamonds = axes.scatter(across, down, s=24, marker="D", c="white", edgecolors=INK, zorder=3)
            axes.figure.legend([diamonds], ["as published, on the paper's own data"], loc="outside lower right")
        axes.set_yticks(places, _labels([row.label for row in rows]))
        axes.set(xlabel=measure, ylim=(len(rows) - 0.5, -0.5))
        scores = axes.secondary_yaxis("right")
        scores.set_yticks(places, [f"{value:z,.{decimals}f}" for value in values])
        scores.spines["right"].set_visible(False)
        for side in (axes, scores):
            side.tick_params(axis="y", length=0)
        axes.grid(axis="x")
        return _svg(axes)


def heat_map(
    shades: Sequence[Sequence[float]],
    texts: Sequence[Sequence[str]],
    rows: Sequence[str],
    columns: Sequence[str],
    row_height: float = 0.26,
) -> str:
    """Every cell has its figure written in it, so that no colour scale is needed."""
    columns, darkest = _labels(columns, longest=18), max(*map(max, shades), 1e-9)
    letters = max(map(len, columns))
    slanted = letters * len(columns) > 36
    with _chart(height=0.6 + 0.045 * letters * slanted + row_height * len(rows)) as axes:
        axes.pcolormesh(shades, cmap="Blues", vmin=0, vmax=darkest, edgecolors="white", linewidth=1)
        for (row, column), shade in np.ndenumerate(np.array(shades)):
            colour = "white" if shade > 0.68 * darkest else INK
            if text := texts[row][column]:
                axes.text(column + 0.5, row + 0.5, text, ha="center", va="center", c=colour, size=8.5, in_layout=False)
        slant: dict[str, Any] = {"rotation": 40, "ha": "left", "rotation_mode": "anchor"} if slanted else {}
        axes.xaxis.tick_top()
        axes.set_xticks(np.arange(len(columns)) + 0.5, columns, **slant)
        axes.set_yticks(np.arange(len(rows)) + 0.5, _labels(rows))
        axes.set(ylim=(len(rows), 0), frame_on=False)
        axes.tick_params(length=0)
        return _svg(axes)


def curves(lines: Mapping[str, Points], across: str, up: str, marked: tuple[float, str] | None = None) -> str:
    """`marked` is a place across, and its name."""
    with _chart(height=3.2) as axes:
        for (label, points), (colour, _), marker in zip(lines.items(), MARKS, "osD^", strict=False):
            axes.plot(*points, color=colour, marker=marker, markersize=3.5, label=label)
        if marked:
            axes.axvline(marked[0], color=MUTED, linestyle="--", linewidth=1, label=marked[1])
        axes.set(xlabel=across, ylabel=up, xlim=(0, None), ylim=(0, None))
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
        axes.grid()
        axes.figure.legend(loc="outside lower center", ncols=2)
        return _svg(axes)


def scatter(groups: Mapping[str, Points]) -> str:
    """A map, whose axes mean nothing. The legend has the groups that have a mark of their own."""
    with _chart(height=4.6, width=1.4 * _WIDTH) as axes:
        handles = [
            axes.scatter(*points, s=16, c=colour, marker=Path([*shape, shape[0]]) if shape else "o", linewidths=0)
            for points, (colour, shape) in zip(groups.values(), MARKS, strict=False)
        ]
        if rest := list(groups.values())[len(MARKS) :]:
            across, up = np.hstack(rest)
            axes.scatter(across, up, s=12, c=GREY, linewidths=0, zorder=0)
        axes.set_axis_off()
        axes.figure.legend(handles, _labels(list(groups)[: len(MARKS)]), loc="outside right center", fontsize=7.5)
        return _svg(axes)


@contextmanager
def _chart(height: float, width: float = _WIDTH) -> Iterator[Axes]:
    with style.context(_STYLE, after_reset=True), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the reader's own fonts draw the text
        yield Figure((width, height), layout="constrained").add_subplot()


def _labels(texts: Sequence[str], longest: int = 32) -> list[str]:
    return [printable(text if len(text) <= longest else f"{text[: longest - 1]}…") for text in texts]


def _svg(axes: Axes) -> str:
    file, figure = io.StringIO(), axes.get_figure(root=True)
    assert figure is not None
    figure.savefig(file, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type")))
    # Laid out in the one font that Matplotlib ships, and shown in narrower ones that every reader has.
    return file.getvalue().replace("'DejaVu Sans'", "Helvetica, Arial, sans-serif")
