"""What an encoder reads of a corpus: a few mentions of each name, with the word pieces around them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import polars as pl

from wordkin.entities.text.corpus import Corpus, Indices

MENTIONS_READ = 3  # of each name
# In word pieces.
LONGEST_NAME = 24  # a longer name or word is read by its start
LONGEST_PASSAGE = 128
_REACH = 20  # on each side of a mention


class Passage(NamedTuple):
    """Word pieces, and `name, start, end` for each stretch of them whose vector is wanted."""

    pieces: list[int]
    spans: list[tuple[int, int, int]]


def chosen_mentions(corpus: Corpus) -> pl.DataFrame:
    """`position, name` in the order of the text.

    A sentence with a rare name must be read in any case, so the other names are read there too.
    """
    sentences = corpus.sentences[corpus.positions]
    mentions = pl.DataFrame(
        {
            "position": corpus.positions,
            "name": corpus.owners,
            "sentence": sentences,
            "frequency": corpus.frequencies[corpus.owners],
            "has_no_context": np.bincount(corpus.sentences)[sentences] <= 2,
        }
    )
    ranked = mentions.sort("has_no_context", pl.min("frequency").over("sentence"), "position")
    return ranked.group_by("name").head(MENTIONS_READ).sort("position").select("position", "name")


def passages(corpus: Corpus, split: Callable[[list[str]], list[list[int]]], limit: int) -> Iterator[Passage]:
    """Passages of at most `limit` pieces, each within one line. `split` cuts words into pieces."""
    words = corpus.tokens["text"]
    pieces_of = [pieces[: limit // 3] for pieces in split(words.unique().sort().to_list())]
    word_at = words.rank("dense").to_numpy().astype(np.int64) - 1
    offsets = np.concatenate([[0], np.array([len(pieces) for pieces in pieces_of], np.int64)[word_at].cumsum()])

    chosen = chosen_mentions(corpus)
    starts, ends = _windows(corpus, chosen["position"].to_numpy(), offsets, min(_REACH, limit // 3))
    passage, first, last = Passage([], []), 0, 0
    for (position, name), start, end in zip(chosen.iter_rows(), starts, ends, strict=True):
        if start >= last or offsets[end] - offsets[first] > limit:
            yield from [passage] if passage.spans else []
            passage, first, last = Passage([], []), start, start
        passage.pieces.extend(piece for word in word_at[last:end] for piece in pieces_of[word])
        passage.spans.append((name, offsets[position] - offsets[first], offsets[position + 1] - offsets[first]))
        last = end
    yield from [passage] if passage.spans else []


def _windows(corpus: Corpus, positions: Indices, offsets: Indices, reach: int) -> tuple[list[int], list[int]]:
    """The first token and the end of each mention's window: the whole tokens of its line that are within reach."""
    lines = corpus.tokens.select(pl.struct("document", "line").rle_id()).to_series().to_numpy()
    starts = np.searchsorted(offsets, offsets[positions] - reach)
    ends = np.searchsorted(offsets, offsets[positions + 1] + reach, side="right") - 1
    line_starts, line_ends = np.searchsorted(lines, lines[positions]), np.searchsorted(lines, lines[positions], "right")
    return np.maximum(starts, line_starts).tolist(), np.minimum(ends, line_ends).tolist()
