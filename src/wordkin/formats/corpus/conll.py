"""CoNLL columns: a token and its BIO tag a line, and an empty line after each sentence."""

import re
from collections.abc import Iterator

from wordkin.errors import InputError
from wordkin.formats.corpus.tokens import Sentence, documents
from wordkin.formats.files import read_text
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source
from wordkin.formats.table import Row

TAG = re.compile(r"(?:O|[BIESLUM](?:[-_]\S+)?)")
_NEW_DOCUMENT = ("-DOCSTART-", "# newdoc")


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    blocks = list(_blocks(source))
    token, tag = _columns(source, [rows for rows, _ in blocks])
    sentences = []
    for rows, starts_document in blocks:
        for line, cells in rows:
            if len(cells) <= max(token, tag) or not TAG.fullmatch(cells[tag]):
                cause = f"{quoted(' '.join(cells))} has no tag such as O or B-PER in column {tag + 1}"
                raise InputError(source.path, line, cause)
        sentences.append(
            Sentence([row.cells[token] for row in rows], [row.cells[tag] for row in rows], starts_document)
        )
    return documents(name, sentences, notes)


def _blocks(source: Source) -> Iterator[tuple[list[Row], bool]]:
    """Each sentence's rows, and whether it starts a document."""
    rows: list[Row] = []
    starts_document = False
    for number, line in enumerate([*read_text(source).split("\n"), ""], 1):
        line = line.strip()
        cells = tuple(cell.strip() for cell in line.split("\t" if "\t" in line else None))
        if not line or line.startswith(_NEW_DOCUMENT):
            if rows:
                yield rows, starts_document
                rows, starts_document = [], False
            starts_document |= bool(line)
        elif rows or not line.startswith("#") or _is_token(cells):
            rows.append(Row(number, cells))


def _is_token(cells: tuple[str, ...]) -> bool:
    """Tells `#` and hashtags from comments."""
    return "=" not in cells and not cells[0].startswith("# ") and any(map(TAG.fullmatch, cells[1:]))


def _columns(source: Source, blocks: list[list[Row]]) -> tuple[int, int]:
    """The places of the token and of the tag."""
    if source.columns:
        numbers = [column - 1 for column in source.columns if isinstance(column, int) and column > 0]
        if len(numbers) != 2:
            raise InputError(source.path, None, "`columns` must be two numbers: the token's column and the tag's")
        return numbers[0], numbers[1]
    rows = [row.cells for block in blocks for row in block]
    numbered = all(len(cells) > 2 and cells[0].isdigit() for cells in rows)
    width = max(map(len, rows), default=0)
    for place in range(numbered + 1, width):
        values = [cells[place] for cells in rows if len(cells) > place]
        # CoNLL-2003 tags phrases too, and GermEval has the inner names after the outer ones.
        if sum(map(bool, map(TAG.fullmatch, values))) > 0.9 * len(rows) and not {"B-NP", "I-NP"} & set(values):
            return int(numbered), place
    return int(numbered), max(len(rows[0]) - 1, 1) if rows else 1
