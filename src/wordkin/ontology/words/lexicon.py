"""A dictionary, a list of is-a pairs or a gold wordnet, as two tables of folded words."""

from collections.abc import Iterable

import polars as pl

from wordkin.formats.records import Lexicon
from wordkin.spelling import fold

_COLUMNS = {
    "synset": int,
    "word": str,
    "spelling": str,
    "pos": str,
    "weight": float,
    "headword": bool,
    "definition": str,
}


def synset_table(lexicon: Lexicon, language: str) -> pl.DataFrame:
    """A row for each word of each synset. `word` is folded; `headword` marks the word that an entry is about."""
    rows = [
        (
            number,
            fold(word, language),
            word,
            synset.pos,
            synset.weight,
            synset.headed and place == 0,
            definition or None,
        )
        for number, synset in enumerate(lexicon.synsets)
        for place, (word, definition) in enumerate(
            zip(synset.words, synset.definitions or [""] * len(synset.words), strict=True)
        )
    ]
    table = pl.DataFrame(rows, _COLUMNS, orient="row").filter(pl.col("word") != "")
    return table.unique(["synset", "word"], keep="first", maintain_order=True)


def link_table(lexicon: Lexicon) -> pl.DataFrame:
    return pl.DataFrame(lexicon.links, {"lower": int, "upper": int}, orient="row").unique(maintain_order=True)


def named_concepts(clusters: Iterable[Iterable[str]], language: str) -> pl.DataFrame:
    """The concept table of another tool's clusters."""
    distinct = sorted({tuple(sorted({fold(word, language) for word in cluster})) for cluster in clusters} - {()})
    rows = [(number, word) for number, cluster in enumerate(distinct) for word in cluster]
    return pl.DataFrame(rows, {"concept": int, "word": str}, orient="row")


def isa_pairs(synsets: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """Each word of a link's lower synset with each word of its upper one, and how the source spells both."""
    words = synsets.select("synset", "word", "spelling")
    pairs = links.join(words, left_on="lower", right_on="synset").join(words, left_on="upper", right_on="synset")
    return (
        pairs.select(
            hyponym="word", hypernym="word_right", hyponym_spelling="spelling", hypernym_spelling="spelling_right"
        )
        .filter(pl.col("hyponym") != pl.col("hypernym"))
        .unique()
        .sort(pl.all())
    )
