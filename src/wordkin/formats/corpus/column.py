"""A column of a table: one document a row."""

from collections import Counter
from collections.abc import Iterator

from wordkin.errors import InputError
from wordkin.formats.corpus.spans import clean_text
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source
from wordkin.formats.table import Column, read_table

_TEXT = Column("text", ("texte|texto|текст|body|content|contenu|sentence|transcript|commentary|commentaire",))


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    for line, text in texts(source, notes):
        yield Document(f"{name}#{line}", clean_text(text))


def texts(source: Source, notes: Notes) -> Iterator[tuple[int, str]]:
    """The numbered cells of the column that the source or the header names, else of the one with the most words."""
    table = read_table(source, [_TEXT], notes)
    if table.header is None and not source.columns:
        words: Counter[int] = Counter()
        for row in table.rows:
            words.update({place: len(cell.split()) for place, cell in enumerate(row.cells)})
        table.places["text"] = max(words, key=words.__getitem__, default=0)
    for row in table.rows:
        if table.header and len(row.cells) > len(table.header.cells):
            raise InputError(source.path, row.line, "has more cells than the header; put the text in quotes")
        yield row.line, table.cell(row, "text")
