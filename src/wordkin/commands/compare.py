"""`wordkin compare`: what differs between runs, and whether the scores differ by more than chance."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from wordkin.commands.runs import results_of
from wordkin.errors import InputError
from wordkin.formats.scores import read_draws
from wordkin.resampling import Draws, interval

PIPELINES = ("entities", "ontology")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "All runs are scored on the same resamples, so each difference has a paired 95% interval."
    parser.add_argument("first", type=Path, metavar="RUN", help="a run's folder, or its results/: the baseline")
    parser.add_argument("others", type=Path, nargs="+", metavar="RUN", help="each is compared with the first")
    parser.add_argument("--only", default="", metavar="TEXT", help="only scores whose name has all of these words")
    parser.add_argument("--all", action="store_true", help="also list the scores that are the same")


def main(arguments: argparse.Namespace) -> None:
    settings, scores = _read_run(arguments.first)
    for other, (other_settings, other_scores) in [(other, _read_run(other)) for other in arguments.others]:
        print(f"{other} against {arguments.first}\n")
        keys = [key for key in settings | other_settings if settings.get(key) != other_settings.get(key)]
        changed = [(key, settings.get(key, "-"), other_settings.get(key, "-")) for key in keys]
        _print_table(("setting", arguments.first, other), changed, "The settings are the same.")

        wanted = [name for name in scores | other_scores if all(word in name for word in arguments.only.split())]
        same = {name for name in wanted if np.array_equal(scores.get(name, []), other_scores.get(name, []))}
        rows = [
            _row(name, scores.get(name), other_scores.get(name)) for name in wanted if arguments.all or name not in same
        ]
        _print_table(("score", arguments.first, other, "difference", "95% interval", ""), rows, "No score differs.")


def _read_run(run: Path) -> tuple[dict[str, str], dict[str, Draws]]:
    results = results_of(run)
    settings: dict[str, str] = {}
    scores: dict[str, Draws] = {}
    for folder in (results / pipeline for pipeline in PIPELINES if (results / pipeline / "draws.tsv").exists()):
        recorded = yaml.safe_load((folder / "settings.yaml").read_bytes())
        if not any(recorded[folder.name].get(sources) for sources in ("corpora", "dictionaries")):
            continue  # turned off since
        if (folder / "settings.yaml").stat().st_mtime > (folder / "draws.tsv").stat().st_mtime + 1:
            raise InputError(folder, None, "its scores are older than its settings; finish that run first")
        for section in recorded.items():
            settings.update(_flattened(*section))
        scores |= {re.sub(" +", " ", " ".join(key)): draws for key, draws in read_draws(folder / "draws.tsv").items()}
    if not scores:
        raise InputError(run, None, "has no scores; is it the folder of a finished run?")
    return settings, scores


def _flattened(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, list) and value and all(isinstance(entry, dict) for entry in value):
        yield key, ", ".join(entry["name"] for entry in value)
        # A registered source is wholly said by its name.
        value = {entry["name"]: entry for entry in value if not entry.get("registered")}
    if not isinstance(value, dict):
        yield key, "null" if value is None else str(value)
    elif value.get("registered"):
        yield key, value["name"]
    else:
        for name, inner in value.items():
            yield from _flattened(f"{key}.{name}", inner)


def _row(name: str, before: Draws | None, after: Draws | None) -> tuple[str, ...]:
    values = ("-" if draws is None else f"{round(draws[0], 4):g}" for draws in (before, after))
    if before is None or after is None:
        return (name, *values, "", "", "")
    low, high = interval(after - before)
    verdict = "higher" if low > 0 else "lower" if high < 0 else "undecided" if high > low else "same"
    return (name, *values, f"{after[0] - before[0]:+.4g}", f"{low:+.4g} to {high:+.4g}", verdict)


def _print_table(heading: tuple[object, ...], rows: list[Any], if_empty: str) -> None:
    lines = [[str(cell) for cell in row] for row in (heading, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    table = "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)
    print(table if rows else if_empty, end="\n\n")
