"""The formats of `mcl --abc`: an edge a line in, a cluster a line out. UTF-8, with no quoting."""

import codecs
import gzip
import math
import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from itertools import dropwhile, islice
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wordkin.errors import InputError
from wordkin.formats.abc_fields import Bytes, Spans, Vocabulary, split_lines
from wordkin.formats.header import Row, looks_like_header
from wordkin.formats.lexicon.headings import is_header_of_words
from wordkin.formats.notes import warn
from wordkin.formats.table import is_total
from wordkin.graph.csr import Graph, Nodes, Weights, first_bad_weight

STANDARD_STREAM = "-"

_DATA_LINE = re.compile(rb"(?m)^ *[^#\s].*\n")
_COMPARED_LINES = 50

File = str | PathLike[str]
LineNumbers = NDArray[np.intp]


def read_graph(*paths: File, header: bool | None = None) -> Graph:
    """The graph of all the files' `a<TAB>b[<TAB>weight]` lines. A file may be gzipped, and `-` is standard input.

    `header` says whether each file starts with one. By default a line such as `source<TAB>target` is taken for one.
    """
    words = Vocabulary()
    parts = [(np.empty(0, np.int32), np.empty(0, np.int32), np.empty(0))]
    parts += [part for path in paths for part in _read_edges(path, words, header)]
    edges = [np.concatenate(column) for column in zip(*parts, strict=True)]
    del parts
    return Graph.from_edges(words.fields(), *edges)


def write_clusters(clusters: Iterable[Iterable[str]], path: File) -> None:
    """A tab-separated cluster a line. `-` is standard output, and a name that ends in `.gz` is gzipped."""
    content = "".join(["\t".join(cluster) + "\n" for cluster in clusters]).encode()
    if path == STANDARD_STREAM:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    else:
        Path(path).write_bytes(gzip.compress(content, 6, mtime=0) if Path(path).suffix == ".gz" else content)


def _read_edges(path: File, words: Vocabulary, header: bool | None) -> Iterator[tuple[Nodes, Nodes, Weights]]:
    name = "standard input" if path == STANDARD_STREAM else path
    content = _plain_lines(sys.stdin.buffer.read() if path == STANDARD_STREAM else Path(path).read_bytes(), name)
    separator = _separator(content, name)
    start = 0 if header is False else _header_end(content, separator, name, header)
    end = _total_start(content, separator, name) if start else len(content)
    text, first_line = np.frombuffer(content, np.uint8)[start:end], _line_at(content, start)
    for lines in split_lines(text, separator):
        kept = np.flatnonzero(_holds_data(text, lines, separator))
        spans, numbers = lines[kept], first_line + kept
        first_line += len(lines)
        is_empty = spans[..., 0] == spans[..., 1]
        is_alone = is_empty[:, 1] & is_empty[:, 2]
        if (lacks_word := is_empty[:, 0] | (is_empty[:, 1] & ~is_alone)).any():
            raise InputError(name, numbers[lacks_word][0], "a word is missing")
        spans[is_alone, 1] = spans[is_alone, 0]  # a loop: no edge, but a node
        ends = words.numbers(text, spans[:, :2])
        yield ends[::2], ends[1::2], _weights(text, spans[:, 2], separator, name, numbers)


def _plain_lines(content: bytes, name: File) -> bytes:
    """Valid UTF-8 in which each line ends with a newline."""
    try:
        content = gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(name, None, f"is a damaged gzip file: {error}") from None
    if b"\r" in content:
        content = content.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        content.decode()
    except UnicodeDecodeError as error:
        raise InputError(name, _line_at(content, error.start), "is not UTF-8 text") from None
    if (place := content.find(0)) >= 0:
        raise InputError(name, _line_at(content, place), "is not UTF-8 text: it has a null byte")
    return content.removeprefix(codecs.BOM_UTF8) + (b"" if content.endswith(b"\n") else b"\n")


def _separator(content: bytes, name: File) -> str:
    """Spaces part the columns only in a file with no tab, which is not to be a CSV file taken for lone words."""
    if b"\t" in content:
        return "\t"
    if found := re.search(rb"(?m)^[^#\n,;|]*+([,;|])", content):
        cause = f"has {found[1].decode()!r} and no tab; separate the columns with tabs"
        raise InputError(name, _line_at(content, found.start()), cause)
    return " "


def _header_end(content: bytes, separator: str, name: File, header: bool | None) -> int:
    """Where the edges start."""
    lines = [
        (found.end(), Row(0, tuple(filter(None, map(str.strip, found[0].decode().split(separator))))))
        for found in islice(_DATA_LINE.finditer(content), _COMPARED_LINES)
    ]
    lines = list(dropwhile(lambda line: len(line[1].cells) < 2, lines))  # titles go with their header
    if not lines:
        return 0
    (end, first), below = lines[0], [row for _, row in lines[1:]]
    has_weight = len(first.cells) > 2 and not math.isnan(_number(first.cells[2]))
    if header:
        return end
    if not has_weight and is_header_of_words(first.cells):
        warn(f"{name}: {' '.join(first.cells)!r} is skipped as a header; --no-header reads it as an edge")
        return end
    if not has_weight and looks_like_header(first, below, (0, 1)):
        cause = f"is {' '.join(first.cells)!r} a header? Say so with --header, or else give --no-header"
        raise InputError(name, _line_at(content, end - 1), cause)
    return 0


def _total_start(content: bytes, separator: str, name: File) -> int:
    """Where the edges end: a table that has a header may also have a last row such as `Total<TAB>57`."""
    start = content.rfind(b"\n", 0, len(content.rstrip())) + 1
    lines = (content[content.rfind(b"\n", 0, max(start - 1, 0)) + 1 : start], content[start:])
    rows = [Row(0, tuple(line.decode().strip().split(separator))) for line in lines]
    if not is_total(rows[1], rows[:1], is_last=False):
        return len(content)
    warn(f"{name}: {' '.join(rows[1].cells)!r} is skipped as a total")
    return start


def _line_at(content: bytes, place: int) -> int:
    return content.count(b"\n", 0, place) + 1


def _holds_data(text: Bytes, lines: Spans, separator: str) -> NDArray[np.bool_]:
    """Not blank lines or comments. A tag such as `#metoo` is a word where a tab and another word follow it."""
    starts, is_empty = lines[:, 0, 0], lines[..., 0] == lines[..., 1]
    is_tag = (separator == "\t") & ~is_empty[:, 1] & (text.take(starts + 1, mode="clip") != ord(" "))
    is_comment: NDArray[np.bool_] = (text[starts] == ord("#")) & ~is_tag
    is_blank: NDArray[np.bool_] = is_empty[:, 0] & is_empty[:, 1] & is_empty[:, 2]
    return ~(is_blank | is_comment)


def _weights(text: Bytes, spans: Spans, separator: str, name: File, lines: LineNumbers) -> Weights:
    distinct = Vocabulary()
    numbers = distinct.numbers(text, spans)
    fields = distinct.fields()
    weights = np.fromiter(map(_number, fields), float, len(fields))
    if (bad := first_bad_weight(weights)) is None:
        return weights[numbers]
    cause = f"the weight {fields[bad]!r} is not a finite number of at least 0, such as 2 or 0.5"
    if separator in fields[bad]:
        cause = f"has more than two words and a weight: {fields[bad]!r} follows the words"
    line = lines[numbers == bad][0]
    raise InputError(name, line, cause + ("; if this is a header, give --header" if line == 1 else ""))


def _number(field: str) -> float:
    try:
        return float(field or 1)
    except ValueError:
        return math.nan
