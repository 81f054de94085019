"""How well a tagger finds the names that a corpus marks or lists."""

import polars as pl

from wordkin.entities.text.corpus import Corpus


def detection_scores(found: Corpus, marked: Corpus) -> list[dict[str, object]]:
    """Precision and recall in %, over whole mentions and over their characters. Both cut the same text."""
    rows: list[dict[str, object]] = []
    for unit, units in (("mention", _mentions), ("character", _characters)):
        guessed, wanted = units(found), units(marked)
        right = len(guessed & wanted)
        shares = {"precision": 100 * right / max(len(guessed), 1), "recall": 100 * right / max(len(wanted), 1)}
        rows.append({"unit": unit, "marked": len(wanted), "found": len(guessed)} | shares)
    return rows


def _mentions(corpus: Corpus) -> set[tuple[int, int]]:
    """Offsets that leave spaces out, so they do not depend on how the text was cut."""
    length = pl.col("text").str.replace_all(r"\s", "").str.len_chars()
    spans = corpus.tokens.with_columns(start=length.cum_sum() - length, end=length.cum_sum())
    return set(spans.drop_nulls("name").select("start", "end").iter_rows())


def _characters(corpus: Corpus) -> set[tuple[int, int]]:
    return {(place, place + 1) for start, end in _mentions(corpus) for place in range(start, end)}
