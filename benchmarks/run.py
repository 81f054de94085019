"""Time wordkin beside its peers, and print Markdown tables.

A file in this folder adds jobs by defining `JOBS`, a dict from a job's name to a function that takes a `timing.Setup`
and returns or yields its table's rows, as dicts from heading to cell.
"""

import os
import platform
import sys
import tempfile
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from timing import Job, Setup, Skip, markdown

FOLDER = Path(__file__).parent


def discover() -> dict[str, Job]:
    """The folder's other files are scripts, which must not be imported."""
    paths = [path for path in sorted(FOLDER.glob("*.py")) if "\nJOBS = " in path.read_text("utf-8")]
    return {name: job for path in paths for name, job in import_module(path.stem).JOBS.items()}


def main() -> None:
    jobs = discover()
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("jobs", metavar="JOB", nargs="*", help=f"{', '.join(jobs)} (default: all)")
    add("--shared", type=Path, default=FOLDER.parents[1] / "shared", help="third-party data (default: ../shared)")
    add("--graph", type=Path, help="a graph of words (default: SHARED/graphs/russian-synonyms.tsv.gz)")
    add("--peers", default=sys.executable, help="a Python that has requirements.txt installed (default: this one)")
    add("--rounds", type=int, default=3, help="runs of each program, of which the median counts (default: 3)")
    add("--threads", type=int, default=2, help="(default: 2)")
    options = parser.parse_args()
    if unknown := set(options.jobs) - set(jobs):
        parser.error(f"no job {min(unknown)!r}; choose from {', '.join(jobs)}")

    graph = options.graph or options.shared / "graphs" / "russian-synonyms.tsv.gz"
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, {options.threads} threads")
    with tempfile.TemporaryDirectory(prefix="wordkin-benchmarks-") as scratch:
        setup = Setup(Path(scratch), options.shared, graph, options.peers, options.rounds, options.threads)
        for name in options.jobs or jobs:
            print(f"\n### {name}\n", flush=True)
            try:
                print(markdown(list(jobs[name](setup))), flush=True)
            except Skip as reason:
                print(f"Skipped: {reason}")


if __name__ == "__main__":
    main()
