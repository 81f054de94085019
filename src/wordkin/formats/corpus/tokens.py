"""From sentences of tokens, some of them names, to documents."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordkin.formats.corpus.spans import clean_text, marked_document
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Span
from wordkin.spelling import tidy

SENTENCES_A_DOCUMENT = 20  # in a file that does not say where its documents start
TAG = re.compile(r"[Oo]|[BIESLUM]|[BIESLUMbieslum][-_]\S.*")


class Name(NamedTuple):
    first: int  # token
    last: int
    label: str | None


class Sentence(NamedTuple):
    tokens: list[str]
    names: list[Name]
    starts_document: bool
    unspaced: Collection[int] = ()  # the tokens that no space follows


def decode_tags(tags: Sequence[str]) -> list[Name]:
    """Decodes IOB1, IOB2, BIOES and BILOU alike: an inner tag that continues nothing starts a name."""
    names: list[Name] = []
    open_label = None
    for place, tag in enumerate(tags):
        position, label = tag[0].upper(), tag[2:]
        if position in "IMEL" and label == open_label:
            names[-1] = names[-1]._replace(last=place)
        elif position != "O":
            names.append(Name(place, place, label or None))
        open_label = label if position in "BIM" else None
    return names


def documents(name: str, sentences: list[Sentence], notes: Notes) -> Iterator[Document]:
    starts = [place for place, sentence in enumerate(sentences) if sentence.starts_document]
    starts = sorted({0, *starts}) if starts else list(range(0, len(sentences), SENTENCES_A_DOCUMENT))
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=False), 1):
        yield _document(f"{name}#{number}", sentences[start:end], notes)


def _document(name: str, sentences: list[Sentence], notes: Notes) -> Document:
    pieces: list[str] = []
    marks, joins, offset = [], [], 0
    for sentence in sentences:
        bounds, gap = [], "\n" if pieces else ""
        for place, written in enumerate(sentence.tokens):
            # Cleaned one by one, so that no later cleaning moves the joins.
            token = written if written.isascii() and written.isalnum() else tidy(clean_text(written))
            if token:
                if pieces and not gap:
                    joins.append(offset)
                pieces += gap, token
                offset += len(gap) + len(token)
                gap = "" if place in sentence.unspaced else " "
            bounds.append((offset - len(token), offset))
        marks += [(bounds[first][0], bounds[last][1], label) for first, last, label in sentence.names]
    text = "".join(pieces)
    document = marked_document(name, text, [Span(*mark[:2], text[mark[0] : mark[1]], mark[2]) for mark in marks], notes)
    return replace(document, tokenized=True, joins=tuple(joins))
