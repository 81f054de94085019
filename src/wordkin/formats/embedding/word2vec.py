"""word2vec's two formats, and GloVe's and fastText's text files.

They are streamed here because gensim can only load all of a file, and fails on a space in a key.
"""

from itertools import chain
from pathlib import Path

import numpy as np

from wordkin.errors import InputError
from wordkin.formats.embedding.selection import Selection
from wordkin.formats.files import open_bytes, read_lines
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source
from wordkin.formats.table import is_number

MAX_DIMENSIONS = 20_000
MAX_VECTORS = 100_000_000
_LONGEST_KEY = 2_000  # bytes
_BLOCK = 1 << 20


def read_text(source: Source, selection: Selection) -> None:
    lines = ((number, line) for number, line in read_lines(source, most=MAX_VECTORS) if not line.isspace())
    first = next(lines, (1, ""))
    count, dimensions = _header(first[1], source.path) or (None, sum(map(is_number, first[1].split()[1:])))
    if not dimensions:
        raise InputError(source.path, first[0], f"{quoted(first[1].strip())} is not a word and its numbers")
    rows = 0
    for number, line in lines if count is not None else chain([first], lines):
        rows += 1
        line = line.strip(" \t\n").replace("\t", " ")
        # Counting spaces finds the key without splitting the numbers of the many rows that are not wanted.
        plain = line.count(" ") == dimensions and "  " not in line
        key = line[: line.index(" ")] if plain else _key(line, dimensions, source.path, number)
        if word := selection.word_for(key):
            try:
                selection.keep(word, [float(value) for value in line.rsplit(None, dimensions)[-dimensions:]])
            except ValueError as error:
                raise InputError(source.path, number, f"in the vector of {quoted(key)}: {error}") from None
    if count is not None and rows < count:
        raise InputError(source.path, None, f"is cut short: it has {rows:,} of the {count:,} vectors that it declares")


def read_binary(source: Source, selection: Selection) -> None:
    with open_bytes(source.path) as file:
        header = _header(file.readline(100).decode(errors="replace"), source.path)
        if header is None:
            raise InputError(source.path, 1, "does not start with the number of words and of dimensions")
        count, dimensions = header
        block, start = b"", 0
        for row in range(count):
            if len(block) - start < _LONGEST_KEY + 4 * dimensions:
                block, start = block[start:] + file.read(_BLOCK), 0
            space = block.find(b" ", start, start + _LONGEST_KEY)
            if space < 0 or space + 1 + 4 * dimensions > len(block):
                raise InputError(source.path, None, f"is cut short or corrupted at vector {row + 1:,} of {count:,}")
            # word2vec cuts a long key in the middle of a character.
            if word := selection.word_for(block[start:space].decode(source.encoding or "utf-8", "replace")):
                selection.keep(word, np.frombuffer(block, "<f4", dimensions, space + 1))
            start = space + 1 + 4 * dimensions


def _header(line: str, path: Path) -> tuple[int, int] | None:
    fields = line.split()
    if len(fields) != 2 or not all(field.isdecimal() and len(field) < 12 for field in fields):
        return None
    if int(fields[1]) > MAX_DIMENSIONS:
        raise InputError(path, 1, f"{fields[1]} dimensions are over the limit of {MAX_DIMENSIONS:,}")
    return int(fields[0]), int(fields[1])


def _key(line: str, dimensions: int, path: Path, number: int) -> str:
    """A key may hold spaces, or be one."""
    fields = line.rsplit(None, dimensions)
    if len(fields) == dimensions and is_number(fields[0]):
        return ""
    if len(fields) <= dimensions:
        raise InputError(path, number, f"has {len(fields) - 1} numbers where the others have {dimensions}")
    return fields[0]
