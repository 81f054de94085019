"""Every rule of the default workflow, from the benchmark files that Snakemake writes."""

import sys
from collections.abc import Iterator
from pathlib import Path

import polars as pl
from timing import Row, Setup, time_process

from wordkin.formats.tsv import read_tsv

TARGETS = ("results/ari_table.tsv", "results/ontology_eval.tsv")


def rules(setup: Setup) -> Iterator[Row]:
    """One run of both default targets in an empty folder; the slowest rule comes first."""
    folder = setup.scratch / "workflow"
    command = [sys.executable, "-m", "wordkin", "run", *TARGETS, "--cores", setup.threads, "--directory", folder]
    whole = time_process(command)
    yield {"rule": "the whole run", "jobs": "", "wall, s": f"{whole.wall:.1f}", "peak, MB": f"{whole.megabytes:.0f}"}
    yield from slowest_first(folder / "results" / "benchmarks")


def slowest_first(folder: Path) -> Iterator[Row]:
    jobs = pl.concat(
        read_tsv(path).select(
            pl.lit(path.relative_to(folder).parts[0].removesuffix(".tsv")).alias("rule"),
            pl.col("s", "max_rss").cast(float, strict=False),  # a very short job has no sample of its memory
        )
        for path in folder.rglob("*.tsv")
    )
    totals = jobs.group_by("rule").agg(pl.len(), pl.sum("s"), pl.max("max_rss")).sort("s", descending=True)
    for rule, count, seconds, mebibytes in totals.iter_rows():
        peak = f"{mebibytes * 2**20 / 1e6:.0f}" if mebibytes else ""
        yield {"rule": rule, "jobs": str(count), "wall, s": f"{seconds:.1f}", "peak, MB": peak}


JOBS = {"rules": rules}
