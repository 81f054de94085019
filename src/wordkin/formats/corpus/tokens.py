"""From sentences of tagged tokens to documents."""

from collections.abc import Iterator
from typing import NamedTuple

from wordkin.formats.corpus.spans import marked_document
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Span

SENTENCES_A_DOCUMENT = 20  # in a file that does not say where its documents start


class Sentence(NamedTuple):
    tokens: list[str]
    tags: list[str]
    starts_document: bool


def documents(name: str, sentences: list[Sentence], notes: Notes) -> Iterator[Document]:
    starts = [place for place, sentence in enumerate(sentences) if sentence.starts_document]
    starts = sorted({0, *starts}) if starts else list(range(0, len(sentences), SENTENCES_A_DOCUMENT))
    for number, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=False), 1):
        lines, marks, offset = [], [], 0
        for sentence in sentences[start:end]:
            lines.append(" ".join(sentence.tokens))
            marks += _marks(sentence, offset)
            offset += len(lines[-1]) + 1
        yield marked_document(f"{name}#{number}", "\n".join(lines), marks, notes, tokenized=True)


def _marks(sentence: Sentence, offset: int) -> list[Span]:
    """Decodes IOB1, IOB2, BIOES and BILOU alike: an inner tag that continues nothing starts a name."""
    marks: list[Span] = []
    open_label = None
    for token, tag in zip(sentence.tokens, sentence.tags, strict=True):
        position, label = tag[0], tag[2:]
        if position in "IMEL" and label == open_label:
            marks[-1] = Span(marks[-1].start, offset + len(token), f"{marks[-1].name} {token}", label or None)
        elif position != "O":
            marks.append(Span(offset, offset + len(token), token, label or None))
        open_label = label if position in "BIM" else None
        offset += len(token) + 1
    return marks
