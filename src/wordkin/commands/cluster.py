"""`wordkin cluster`: a graph's edges in, its clusters out."""

import gc
import os
import sys
import unicodedata
from argparse import ArgumentParser, BooleanOptionalAction, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from pathlib import Path

from wordkin.errors import InputError, WordkinError
from wordkin.formats.abc import STANDARD_STREAM, read_graph, write_clusters
from wordkin.graph.algorithms import ALGORITHMS, PARTITIONS, find_clusters
from wordkin.graph.clusters import Clusters
from wordkin.graph.csr import Graph
from wordkin.graph.mcl import check_inflation
from wordkin.graph.watset import DISAMBIGUATIONS, cluster_senses, induce_senses, sense_graph

_EPILOG = """\
Each line of GRAPH is `word<TAB>word`, with an optional `<TAB>weight`, in UTF-8. An edge given twice keeps its
largest weight. Each line of the output is a cluster, largest first; Watset's and MaxMax's may share words.
The output depends on the graph and the seed alone. `cw` is Chinese Whispers, `cw-top`; `cw-lin` and `cw-log`
divide a neighbour's weight by its degree, or by the logarithm of it.

examples:
  wordkin cluster synonyms.tsv.gz -o concepts.tsv
  wordkin cluster synonyms.tsv --local cw-lin --global mcl --senses senses.tsv
  cut -f1,2 pairs.tsv | wordkin cluster --method mcl --inflation 1.5
"""
_WATSET_DEFAULTS = {"local": "cw-top", "global": "cw-top", "disambiguation": "simplified", "senses": None}


def configure(parser: ArgumentParser) -> None:
    parser.epilog, parser.formatter_class = _EPILOG, RawDescriptionHelpFormatter
    add = parser.add_argument
    add("graphs", metavar="GRAPH", nargs="*", help="files of edges, plain or gzipped (default: standard input)")
    add(
        "--header",
        action=BooleanOptionalAction,
        help="skip each file's first line (default: if its headings are known)",
    )
    add("-m", "--method", choices=["watset", "cw", *ALGORITHMS], default="watset", help="(default: watset)")
    add("-I", "--inflation", metavar="X", type=float, help="MCL's; higher gives smaller clusters (default: 2)")
    add("--seed", metavar="N", type=int, default=0, help="of Chinese Whispers' order and ties (default: 0)")
    add("--threads", metavar="N", type=int, default=_usable_cores(), help="the most to use (default: %(default)s)")
    add("-o", "--output", metavar="OUT", default=STANDARD_STREAM, help="may end in .gz (default: standard output)")
    add = parser.add_argument_group("Watset").add_argument
    add("--local", choices=["cw", *PARTITIONS], help="splits each word into senses (default: cw)")
    add("--global", choices=["cw", *ALGORITHMS], help="clusters the senses (default: cw)")
    add("--disambiguation", choices=DISAMBIGUATIONS, help="joins the senses (default: simplified)")
    add("--senses", metavar="FILE", help="also write each sense: its word, its number and its neighbours")


def main(arguments: Namespace) -> None:
    options = _checked(arguments)
    # Nothing here leaves cycles, yet collections, and the exit, would walk numba's modules and every name.
    gc.disable()
    gc.freeze()
    graph = read_graph(*options.graphs or [STANDARD_STREAM], header=arguments.header)
    if graph.names and not len(graph.weights):
        print("wordkin: warning: no line joins two words, so each is a cluster; part them with a tab", file=sys.stderr)
    _warn_of_twins(graph.names)
    if options.method == "watset":
        clusters = _watset(graph, options)
    else:
        clusters = find_clusters(graph, options.method, **options.common)
    write_clusters(clusters.named(graph.names), options.output)


def _watset(graph: Graph, options: Namespace) -> Clusters:
    senses = induce_senses(graph, options.local, **options.common)
    if options.senses:
        rows = ([word, str(number), *context] for word, number, context in senses.named(graph))
        write_clusters(rows, options.senses)
    linked = sense_graph(graph, senses, options.disambiguation, threads=options.threads)
    return cluster_senses(linked, getattr(options, "global"), **options.common)


def _checked(arguments: Namespace) -> Namespace:
    """The options with their defaults. Whatever is wrong with them is refused before any reading."""
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    if arguments.method != "watset" and (stray := [name for name in _WATSET_DEFAULTS if name in given]):
        raise WordkinError(f"--{stray[0]} is an option of --method watset")
    algorithms = {name: given[name] for name in ("method", "local", "global") if name in given}
    if "inflation" in given and "mcl" not in algorithms.values():
        print("wordkin: --inflation has no effect, since no step is MCL", file=sys.stderr)
    check_inflation(given.get("inflation", 2.0))
    if arguments.threads < 1:
        raise WordkinError(f"--threads must be at least 1, not {arguments.threads}")
    if not arguments.graphs and sys.stdin.isatty():
        raise WordkinError("name a file of edges, or pipe one in")
    for path in filter(None, (arguments.output, arguments.senses)):
        if not Path(path).parent.is_dir():
            raise InputError(path, None, "cannot be written: there is no such folder")
    full_names = {name: "cw-top" for name, algorithm in algorithms.items() if algorithm == "cw"}
    common = {name: given[name] for name in ("seed", "inflation", "threads") if name in given}
    return Namespace(**_WATSET_DEFAULTS | given | full_names, common=common)


def _warn_of_twins(words: Sequence[str]) -> None:
    """Words are taken as they are, but nobody can see that one `é` is a letter and another a letter and an accent."""
    if decomposed := [word for word in words if not unicodedata.is_normalized("NFC", word)]:
        twins = {unicodedata.normalize("NFC", word) for word in decomposed}.intersection(words)
        if twins:
            print(f"wordkin: {min(twins)!r} is two words, with composed and with decomposed accents", file=sys.stderr)


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
