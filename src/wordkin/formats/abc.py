"""The formats of `mcl --abc`: an edge a line in, a cluster a line out. UTF-8, with no header and no quoting."""

import gzip
import math
import re
import sys
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from os import PathLike
from pathlib import Path

import numpy as np

from wordkin.errors import InputError, WordkinError
from wordkin.graph.csr import Graph, Weights, first_bad_weight

STANDARD_STREAM = "-"
_CHUNK = 2**16  # characters; its fields stay in the processor's cache
_NOT_PLAIN = re.compile(r"\t(?:[\t #]|(?<=[ ,;|\0]\t))")  # a field that is empty, or starts or ends oddly

Columns = tuple[Sequence[str], Sequence[str], Weights]


def read_graph(*paths: str | PathLike[str]) -> Graph:
    """The graph of all the files' `a<TAB>b[<TAB>weight]` lines. A file may be gzipped, and `-` is standard input."""
    nodes: defaultdict[str, int] = defaultdict(count().__next__)
    parts = [(np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0))]
    for path in paths:
        for *ends, weights in _read_columns(path):
            sources, targets = (np.fromiter(map(nodes.__getitem__, words), np.int32, len(words)) for words in ends)
            parts.append((sources, targets, weights))
    edges = [np.concatenate(column) for column in zip(*parts, strict=True)]
    del parts
    return Graph.from_edges(list(nodes), *edges)


def write_clusters(clusters: Iterable[Iterable[str]], path: str | PathLike[str]) -> None:
    """A tab-separated cluster a line. `-` is standard output, and a name that ends in `.gz` is gzipped."""
    content = "".join(["\t".join(cluster) + "\n" for cluster in clusters]).encode()
    if path == STANDARD_STREAM:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        Path(path).write_bytes(gzip.compress(content, 6, mtime=0) if Path(path).suffix == ".gz" else content)


def _read_columns(path: str | PathLike[str]) -> Iterator[Columns]:
    name = "standard input" if path == STANDARD_STREAM else path
    text = _decoded(sys.stdin.buffer.read() if path == STANDARD_STREAM else Path(path).read_bytes(), name)
    has_tabs, start, line = "\t" in text, 0, 1
    while start < len(text):
        stop = text.find("\n", start + _CHUNK) + 1 or len(text)
        chunk = text[start:stop]
        yield _plain_columns(chunk, "\t" if has_tabs else " ") or _columns_by_line(chunk, has_tabs, name, line)
        start, line = stop, line + chunk.count("\n")


def _decoded(content: bytes, name: str | PathLike[str]) -> str:
    try:
        text = (gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content).decode("utf-8-sig")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(name, None, f"is a damaged gzip file: {error}") from None
    except UnicodeDecodeError as error:
        raise InputError(name, error.object.count(b"\n", 0, error.start) + 1, "is not UTF-8 text") from None
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _plain_columns(chunk: str, separator: str) -> Columns | None:
    """A shortcut for lines that are all alike and have nothing to skip, trim or refuse; otherwise None."""
    lines, width = chunk.count("\n"), chunk.partition("\n")[0].count(separator) + 1
    row = "\t" + chunk.replace(separator, "\t").replace("\n", "\t\n\t")
    if width not in (2, 3) or _NOT_PLAIN.search(row):
        return None
    fields, stride = row.split("\t"), width + 1
    if fields[stride::stride] != ["\n"] * lines or len(fields) != lines * stride + 2 or fields.pop():
        return None
    try:
        weights = np.fromiter(map(float, fields[3::stride]), float, lines) if width == 3 else np.ones(lines)
    except ValueError:
        return None
    return (fields[1::stride], fields[2::stride], weights) if first_bad_weight(weights) is None else None


def _columns_by_line(chunk: str, has_tabs: bool, name: str | PathLike[str], first_line: int) -> Columns:
    edges = []
    for number, line in enumerate(chunk.split("\n"), first_line):
        is_comment = line.startswith("# ") or (line.startswith("#") and "\t" not in line)
        if line.strip() and not is_comment:
            try:
                edges.append(_edge(_tabbed_fields(line) if has_tabs else _spaced_fields(line)))
            except WordkinError as error:
                raise InputError(name, number, str(error)) from None
    return [edge[0] for edge in edges], [edge[1] for edge in edges], np.array([edge[2] for edge in edges], float)


def _tabbed_fields(line: str) -> list[str]:
    return [field.strip(" ") for field in line.rstrip("\t ").split("\t")]


def _spaced_fields(line: str) -> list[str]:
    fields = [field for field in line.split(" ") if field]
    if re.search("[,;|]" if len(fields) == 1 else "[,;|]$", fields[0]):
        raise WordkinError(f"the columns of {line!r} must be separated by tabs")
    return fields


def _edge(fields: list[str]) -> tuple[str, str, float]:
    """A word alone is a loop: it has no edge, and is still a node."""
    if len(fields) > 3:
        raise WordkinError(f"has {len(fields)} columns; expected word<TAB>word or word<TAB>word<TAB>weight")
    if "" in fields:
        raise WordkinError(f"column {fields.index('') + 1} is empty")
    if "\0" in fields[0]:
        raise WordkinError("is not UTF-8 text")
    return fields[0], fields[:2][-1], _weight(fields[2]) if len(fields) == 3 else 1.0


def _weight(text: str) -> float:
    try:
        weight = float(text)
    except ValueError:
        raise WordkinError(f"the weight {text!r} is not a number such as 2 or 0.5 (the format has no header)") from None
    if not 0 <= weight < math.inf:
        raise WordkinError(f"the weight {text!r} is negative or not finite")
    return weight
