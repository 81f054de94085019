"""CoNLL-U, read by the conllu package. Names are BIO tags in the MISC column, if it has any."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import Any

from wordkin.errors import InputError
from wordkin.formats.corpus.conll import TAG
from wordkin.formats.corpus.tokens import Sentence, documents
from wordkin.formats.files import read_text
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source

_NAME_KEYS = ("ne", "ner", "name", "entity")


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    lines = enumerate(read_text(source).split("\n"), 1)
    blocks = (list(block) for filled, block in groupby(lines, lambda line: bool(line[1].strip())) if filled)
    sentences = [_sentence(block, source.path) for block in blocks]
    has_names = any(tag != "O" for sentence in sentences for tag in sentence.tags)
    for document in documents(name, sentences, notes):
        yield document if has_names else replace(document, spans=None)


def _sentence(block: list[tuple[int, str]], path: Path) -> Sentence:
    """The tokens as the text has them: `du`, not the `de` and `le` that it stands for."""
    from conllu.exceptions import ParseException
    from conllu.parser import DEFAULT_FIELDS, parse_line

    sentence = Sentence([], [], any(line.startswith("# newdoc") for _, line in block))
    covered = 0
    for number, line in block:
        if line.lstrip().startswith("#"):
            continue
        try:
            token = parse_line(line.strip(), DEFAULT_FIELDS)
            if len(token) < len(DEFAULT_FIELDS) or token["id"] is None:
                raise ParseException("it needs an id and ten tab-separated columns")
        except ParseException as error:
            raise InputError(path, number, f"is not a CoNLL-U line: {error}") from None
        first, kind, last = token["id"] if isinstance(token["id"], tuple) else (token["id"], "-", token["id"])
        if kind == "-" and first > covered:
            sentence.tokens.append(token["form"])
            sentence.tags.append(_tag(token))
            covered = last
        elif kind == "-" and sentence.tags[-1:] == ["O"]:
            sentence.tags[-1] = _tag(token)
    return sentence


def _tag(token: Any) -> str:
    values = (value for key, value in (token["misc"] or {}).items() if key.lower() in _NAME_KEYS)
    return next((value for value in values if value and TAG.fullmatch(value)), "O")
