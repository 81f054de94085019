"""The wordnet as the page's script reads it: columns of numbers, in which words and concepts go by their places."""

from typing import Any

import polars as pl

from wordkin.report.inflections import paradigms
from wordkin.report.wordnet_tables import WordnetTables
from wordkin.spelling import fold

_NEIGHBOURS_A_WORD = 30  # a picture has no room for more


def wordnet_index(wordnet: WordnetTables, synonyms: pl.DataFrame, language: str) -> dict[str, Any]:
    """`synonyms` has the dictionaries' edges between folded words."""
    concepts, heads = wordnet.concepts, wordnet.heads
    spellings = concepts["word"].unique().sort()
    keys = pl.Series([fold(word, language) for word in spellings], dtype=pl.String)
    members = concepts.select(concept=_place("concept", heads["concept"]), word=_place("word", spellings))
    edges = synonyms.with_columns(_place("a", keys), _place("b", keys)).drop_nulls(["a", "b"])
    # Each edge with the concepts, if any, that have both its ends.
    inside = edges.join(members.rename({"word": "a"}), "a").join(members.rename({"word": "b"}), ["concept", "b"])
    members = members.join(_vouching_sources(inside), ["concept", "word"], "left", maintain_order="left")
    shown = pl.concat([inside.select("a", "b"), _heaviest(edges)]).unique().sort("a", "b")
    links = wordnet.relations.select(
        _place("hyponym", heads["concept"]), _place("hypernym", heads["concept"]), "score", "evidence"
    )
    return {
        "language": language,
        "words": spellings.to_list(),
        "paradigms": paradigms(keys.to_list(), language),
        "concepts": heads.select("concept", "pos", "corrected").to_dict(as_series=False),
        "members": members.to_dict(as_series=False),
        "links": links.to_dict(as_series=False),
        "edges": shown.to_dict(as_series=False),
    }


def _place(column: str, among: pl.Series) -> pl.Expr:
    return pl.col(column).replace_strict(among, pl.int_range(len(among), eager=True), default=None)


def _both_ways(edges: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([edges.with_columns(word="a"), edges.with_columns(word="b")])


def _vouching_sources(inside: pl.DataFrame) -> pl.DataFrame:
    """`concept, word, sources`: the dictionaries that pair the word with another of the concept."""
    each = _both_ways(inside).select("concept", "word", pl.col("sources").str.split(","))
    each = each.explode("sources", empty_as_null=False)
    return each.group_by("concept", "word").agg(pl.col("sources").unique().sort().str.join(", "))


def _heaviest(edges: pl.DataFrame) -> pl.DataFrame:
    ranked = _both_ways(edges.select("a", "b", "count")).sort("count", "a", "b", descending=[True, False, False])
    return ranked.filter(pl.int_range(pl.len()).over("word") < _NEIGHBOURS_A_WORD).select("a", "b")
