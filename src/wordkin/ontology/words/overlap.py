"""How many words the inputs share, so that a wrong file or language shows before the long steps."""

import logging
from collections.abc import Mapping

import polars as pl

_LITTLE = 0.1

log = logging.getLogger(__name__)


def overlap(entries: pl.DataFrame, others: Mapping[str, pl.Series]) -> pl.DataFrame:
    """Each dictionary against the rest of them, and each other input against them all."""
    listed = entries.filter(pl.len().over("synset") > 1)
    sources, rows = listed["source"].unique().sort(), []
    comparisons = [(name, words, "the dictionaries", listed["word"]) for name, words in others.items()]
    for source in sources if len(sources) > 1 else ():
        own, rest = listed.filter(source=source)["word"], listed.filter(pl.col("source") != source)["word"]
        comparisons.append((source, own, "the other dictionaries", rest))
    for name, words, against, other_words in comparisons:
        ours, theirs = set(words), set(other_words)
        shared = len(ours & theirs)
        rows.append((name, len(ours), against, len(theirs), shared))
        if shared < _LITTLE * max(1, min(len(ours), len(theirs))):
            log.warning("little overlap: %s has %d words, and shares %d with %s", name, len(ours), shared, against)
    columns = {"input": str, "words": int, "against": str, "their_words": int, "shared": int}
    return pl.DataFrame(rows, columns, orient="row")
