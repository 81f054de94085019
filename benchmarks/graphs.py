"""Watset, MCL and Chinese Whispers against Debian's `mcl`, dlib and PyPI's `chinese-whispers`."""

import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from shapes import SHAPES, copies, edge_table, write_edges
from sklearn.metrics import adjusted_rand_score
from timing import (
    PROGRAMS,
    Command,
    Row,
    Setup,
    Skip,
    Usage,
    existing,
    output_of,
    time_call,
    time_in_turn,
    time_process,
)

from wordkin.formats.abc import read_graph
from wordkin.graph.whispers import chinese_whispers

METHODS = ("watset", "cw", "mcl", "maxmax")


def watset(setup: Setup) -> Iterator[Row]:
    once, tenfold = _word_graph(setup, 1), _word_graph(setup, 10)
    _compile(setup)
    commands = {
        "`mcl -I 2`": _mcl(setup, once, 2),
        "Watset, CW + CW": _wordkin(setup, once),
        "Watset, CW lin + MCL": _wordkin(setup, once, "--local", "cw-lin", "--global", "mcl"),
        "Watset, CW + CW, ten times the graph": _wordkin(setup, tenfold),
    }
    usages = time_in_turn(list(commands.values()), setup.rounds)
    for job, usage in zip(commands, usages, strict=True):
        yield {"job": job, **_cells(usage), "share of `mcl`'s time": f"{usage.wall / usages[0].wall:.2f}"}


def mcl(setup: Setup) -> Iterator[Row]:
    graph = _word_graph(setup, 1)
    _compile(setup)
    for inflation in (1.5, 2):
        commands = [_wordkin(setup, graph, "--method", "mcl", "--inflation", inflation), _mcl(setup, graph, inflation)]
        ours, theirs = time_in_turn(commands, setup.rounds)
        yield {"inflation": str(inflation), **_cells(ours), **_beside_mcl(setup, ours, theirs)}


def whispers(setup: Setup) -> Iterator[Row]:
    """Clustering alone, in one thread, from a graph in each program's own type."""
    graph = read_graph(existing(setup.graph))
    numbered = write_edges(edge_table(*graph.edges()), setup.scratch / "numbered.tsv")
    clusters = chinese_whispers(graph).max() + 1
    ours: list[float] = []
    answers: dict[str, list[list[str]]] = {"dlib": [], "chinese_whispers": []}
    for _ in range(setup.rounds):
        for peer, runs in answers.items():
            ours.append(time_call(lambda: chinese_whispers(graph)))
            runs.append(output_of([setup.peers, PROGRAMS / "whispers_peer.py", peer, numbered]).split())
    yield {"program": "wordkin", "seconds": f"{median(ours):.3f}", "clusters": str(clusters)}
    for peer, runs in answers.items():
        if not runs[0]:
            yield {"program": peer, "seconds": "not installed"}
            continue
        seconds = median(float(run[0]) for run in runs)
        speed_up = f"{seconds / median(ours):.0f}×"
        yield {"program": peer, "seconds": f"{seconds:.3f}", "clusters": runs[0][1], "wordkin's speed-up": speed_up}


def shapes(setup: Setup) -> Iterator[Row]:
    """One run each: these look for gaps of an order of magnitude."""
    _compile(setup)
    for shape, (make, mcl_finishes) in SHAPES.items():
        graph = write_edges(make(), setup.scratch / "shape.tsv")
        for method in METHODS:
            ours = time_process(_wordkin(setup, graph, "--method", method))
            row = {"graph": shape, "method": method, **_cells(ours)}
            if method == "mcl" and mcl_finishes:
                row |= _beside_mcl(setup, ours, time_process(_mcl(setup, graph, 2)))
            yield row


def first_run(setup: Setup) -> Iterator[Row]:
    """With an empty cache, as after installation, and then with the cache that this filled."""
    graph = _word_graph(setup, 1)
    for method in METHODS:
        command = ["env", f"WORDKIN_CACHE={setup.scratch / method}", *_wordkin(setup, graph, "--method", method)]
        first, second = time_process(command), time_process(command)
        yield {"method": method, "first run, s": f"{first.wall:.2f}", "second run, s": f"{second.wall:.2f}"}


def _word_graph(setup: Setup, count: int) -> Path:
    """As plain text, which is all that `mcl` reads."""
    return write_edges(copies(read_graph(existing(setup.graph)), count), setup.scratch / f"words-{count}.tsv")


def _compile(setup: Setup) -> None:
    graph = write_edges(edge_table(range(0, 60_000, 2), range(1, 60_000, 2), [1] * 30_000), setup.scratch / "pairs.tsv")
    for method in METHODS:
        output_of(_wordkin(setup, graph, "--method", method))


def _wordkin(setup: Setup, graph: Path, *options: object) -> Command:
    output = setup.scratch / "wordkin.out"
    return [sys.executable, "-m", "wordkin", "cluster", graph, *options, "--threads", setup.threads, "-o", output]


def _mcl(setup: Setup, graph: Path, inflation: float) -> Command:
    if not shutil.which("mcl"):
        raise Skip("`mcl` is not installed")
    return ["mcl", graph, "--abc", "-I", inflation, "-te", setup.threads, "-o", setup.scratch / "mcl.out"]


def _cells(usage: Usage) -> Row:
    return {"wall, s": f"{usage.wall:.2f}", "CPU, s": f"{usage.cpu:.2f}", "peak, MB": f"{usage.megabytes:.0f}"}


def _beside_mcl(setup: Setup, ours: Usage, theirs: Usage) -> Row:
    own, peer = (_labels(setup.scratch / name) for name in ("wordkin.out", "mcl.out"))
    return {
        "`mcl` wall, s": f"{theirs.wall:.2f}",
        "`mcl` peak, MB": f"{theirs.megabytes:.0f}",
        "speed-up": f"{theirs.wall / ours.wall:.2g}×",
        "ARI": f"{adjusted_rand_score([own[word] for word in peer], list(peer.values())):.4f}",
    }


def _labels(path: Path) -> dict[str, int]:
    lines = path.read_text("utf-8").splitlines()
    return {word: number for number, line in enumerate(lines) for word in line.split("\t")}


JOBS = {"watset": watset, "mcl": mcl, "whispers": whispers, "shapes": shapes, "first-run": first_run}
