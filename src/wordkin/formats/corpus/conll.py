"""CoNLL columns: a token and its BIO tag a line, and an empty line after each sentence."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.corpus.tokens import TAG, Sentence, decode_tags, documents
from wordkin.formats.files import ending, read_text
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Document, Source
from wordkin.formats.table import Row, read_rows

_NEW_DOCUMENT = ("-DOCSTART-", "# newdoc")
_TOKEN_HEADING = re.compile("tokens?|words?|form|text", re.IGNORECASE)
_SENTENCE_HEADING = re.compile(r"sent(ence)?[\W_]*(id|idx|no|num|number)?", re.IGNORECASE)
_SUFFIXED = re.compile(r"(.+)[-_]([BIESLU])")
_LINK = re.compile(r"[\d/_:]")
_TAGGED = 0.9  # the share of rows in which a column of tags has one
_FEWEST_SENTENCES = 10  # to tell a file in which every line is followed by an empty one


class _Block(NamedTuple):
    rows: list[Row]
    starts_document: bool


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    text = None if ending(source.path) in (".csv", ".xlsx") else read_text(source)
    blocks = list(_blocks(_table_rows(source) if text is None else _text_rows(text)))
    is_spaced = text is not None and "\t" not in text
    header = _header(source, blocks)
    if header:
        notes.add("headers skipped", " ".join(header))
        blocks = [block._replace(rows=[row for row in block.rows if row.cells != header]) for block in blocks]
        blocks = [sentence for block in blocks for sentence in _numbered_sentences(block, header)]
    rows = [row.cells for block in blocks for row in block.rows]
    token, tag = _chosen_columns(source, header) if source.columns else _columns(rows, header)
    width = _usual_width(rows)
    bare = _has_bare_classes([cells[tag] for cells in rows if len(cells) > tag])
    sentences = []
    for block in blocks:
        tokens, tags = [], []
        for line, written in block.rows:
            cells = _rejoined(written, token, tag, width) if is_spaced else written
            if len(cells) > max(token, tag) and (TAG.fullmatch(cells[tag]) or (bare and cells[tag])):
                tokens.append(cells[token])
                tags.append(_prefixed(cells[tag]) if bare else cells[tag])
            elif written == ("O",):
                notes.add("blank tokens skipped")
            else:
                cause = f"{quoted(' '.join(written))} has no tag such as O or B-PER in column {tag + 1} (see `columns`)"
                notes.skip_broken(source, line, cause)
        sentences.append(Sentence(tokens, decode_tags(tags), block.starts_document))
    if len(rows) == len(blocks) >= _FEWEST_SENTENCES and any(cells[tag:][:1] == ("O",) for cells in rows):
        raise InputError(source.path, None, "has an empty line after every token, and so no sentences; remove them")
    notes.kept += sum(len(sentence.tokens) for sentence in sentences)
    return documents(name, sentences, notes)


def _text_rows(text: str) -> Iterator[Row]:
    """Each line's cells, without the comments; an empty line has none."""
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        cells = tuple(cell.strip() for cell in line.split("\t" if "\t" in line else None))
        if line.startswith(_NEW_DOCUMENT):
            yield Row(number, _NEW_DOCUMENT[:1])
        elif not line.startswith("#") or _is_token(cells):
            yield Row(number, cells)


def _table_rows(source: Source) -> Iterator[Row]:
    last = 0
    for row in read_rows(source):
        if row.line > last + 1:
            yield Row(last + 1, ())
        yield row
        last = row.line


def _is_token(cells: tuple[str, ...]) -> bool:
    """Tells `#` and hashtags from comments."""
    if len(cells) == 2 and " " not in cells[0] and cells[1].isupper():
        return True
    return "=" not in cells and not cells[0].startswith("# ") and any(map(TAG.fullmatch, cells[1:]))


def _blocks(rows: Iterable[Row]) -> Iterator[_Block]:
    starts_document = False
    for is_token, group in groupby(rows, lambda row: bool(row.cells) and row.cells[0] not in _NEW_DOCUMENT):
        run = list(group)
        if is_token:
            yield _Block(run, starts_document)
        starts_document = not is_token and any(row.cells for row in run)


def _header(source: Source, blocks: list[_Block]) -> tuple[str, ...]:
    """The first row, if it has headings and no tag."""
    first = blocks[0].rows[0].cells if blocks else ()
    if source.header is not None:
        return first if source.header else ()
    is_named = bool(source.columns) or any(map(_TOKEN_HEADING.fullmatch, first))
    return first if is_named and len(first) > 1 and not any(map(TAG.fullmatch, first)) else ()


def _numbered_sentences(block: _Block, header: tuple[str, ...]) -> Iterator[_Block]:
    """A table may number its sentences, in each of their rows or in the first alone."""
    place = next((place for place, heading in enumerate(header) if _SENTENCE_HEADING.fullmatch(heading)), None)
    current, start = "", 0
    for end, row in enumerate(block.rows):
        if place is not None and (number := "".join(row.cells[place : place + 1])) not in ("", current):
            if end:
                yield _Block(block.rows[start:end], block.starts_document and not start)
            current, start = number, end
    yield _Block(block.rows[start:], block.starts_document and not start)


def _chosen_columns(source: Source, header: tuple[str, ...]) -> tuple[int, int]:
    columns = source.columns
    choices = [columns.get("token", 0), columns.get("tag", 0)] if isinstance(columns, Mapping) else columns
    headings = {heading.lower(): number for number, heading in enumerate(header, 1)}
    numbers = [choice if isinstance(choice, int) else headings.get(choice.lower(), 0) for choice in choices]
    if len(numbers) != 2 or min(numbers) < 1:
        raise InputError(
            source.path, None, "`columns` must give the token's column and the tag's, by number or heading"
        )
    return numbers[0] - 1, numbers[1] - 1


def _columns(rows: list[tuple[str, ...]], header: tuple[str, ...]) -> tuple[int, int]:
    """The places of the token and of the tag."""
    width = _usual_width(rows)
    # Numbers of the token, and perhaps of its sentence, may come first.
    numbers = (
        place
        for place in range(width - 1)
        if not _mostly(cells[place:][:1] and cells[place].isdigit() for cells in rows)
    )
    named = (place for place, heading in enumerate(header) if _TOKEN_HEADING.fullmatch(heading))
    token = next(named, next(numbers, 0))
    for place in range(token + 1, width):
        values = [cells[place] for cells in rows if len(cells) > place]
        # CoNLL-2003 tags phrases too, and GermEval has the inner names after the outer ones.
        if _mostly(map(TAG.fullmatch, values)) and not {"B-NP", "I-NP"} & set(values):
            return token, place
    return token, max(width - 1, 1)


def _mostly(truths: Iterable[object]) -> bool:
    counts = Counter(map(bool, truths))
    return counts[True] > _TAGGED * counts.total()


def _usual_width(rows: list[tuple[str, ...]]) -> int:
    """That of the rows outside names, which no class with a space in it widens."""
    widths = Counter(len(cells) for cells in rows if "O" in cells[1:]) or Counter(map(len, rows))
    return max(widths, key=widths.__getitem__, default=0)


def _has_bare_classes(tags: list[str]) -> bool:
    """Stanford's tagger writes PERSON for B-PERSON and I-PERSON."""
    return 2 * tags.count("O") >= len(tags) > 0 and not any(map(TAG.fullmatch, set(tags) - {"O"}))


def _prefixed(tag: str) -> str:
    """`PER-B` is `B-PER`."""
    found = _SUFFIXED.fullmatch(tag)
    return tag if tag == "O" else f"{found[2]}-{found[1]}" if found else f"I-{tag}"


def _rejoined(cells: tuple[str, ...], token: int, tag: int, width: int) -> tuple[str, ...]:
    """Where spaces part the columns, they also split `B-Football club` and the token `10 000`."""
    extra = len(cells) - width
    if extra <= 0 or tag >= width or cells[tag] == "O":
        return cells
    place = tag if len(cells[tag]) > 2 and TAG.fullmatch(cells[tag]) else token
    if place == tag and any(TAG.fullmatch(cell) or _LINK.search(cell) for cell in cells[tag + 1 : tag + 1 + extra]):
        return cells  # the tags of nested names, or the id of the entity
    return (*cells[:place], " ".join(cells[place : place + extra + 1]), *cells[place + extra + 1 :])
