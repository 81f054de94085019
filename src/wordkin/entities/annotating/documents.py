"""Documents with each mention's class, at its place in the user's own text."""

from collections.abc import Sequence
from typing import NamedTuple

import polars as pl

from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.annotations import Annotated, Mention, Token
from wordkin.formats.corpus.offsets import original_offsets
from wordkin.formats.records import Document


class Verdict(NamedTuple):
    """What is said of one mention."""

    entity: str
    label: str
    confidence: float | None


def annotated(document: Document, tokens: pl.DataFrame, verdicts: Sequence[Verdict], tokenizer: Tokenizer) -> Annotated:
    """`tokens` are the document's, and `verdicts` those of its mentions, in order."""
    words: list[tuple[int, int]] = []
    sentences: list[int] = []
    names: list[tuple[int, int, str]] = []  # first word, last word, name
    for start, end, sentence, name in tokens.select("start", "end", "sentence", "name").iter_rows():
        parts = tokenizer.words(document.text[start:end]) if name else [(0, end - start)]
        if name:
            names.append((len(words), len(words) + len(parts) - 1, name))
        words += [(start + first, start + last) for first, last in parts]
        sentences += [sentence] * len(parts)
    places = original_offsets(document, words)
    return Annotated(
        document.name,
        document.text if document.original is None else document.original,
        [Token(start, end, sentence) for (start, end), sentence in zip(places, sentences, strict=True)],
        [
            Mention(places[first][0], places[last][1], name, *verdict)
            for (first, last, name), verdict in zip(names, verdicts, strict=True)
        ],
    )
