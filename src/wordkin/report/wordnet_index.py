"""The wordnet as the page's script reads it. Words, concepts and links go by their places.

The core has what search and lists need, and is unpacked when the view opens. The texts are in parts of a few hundred
concepts, each unpacked when one of its concepts is first shown.
"""

from typing import Any

import polars as pl

from wordkin.ontology.editing.published import LIST_SEPARATOR, PARTS_OF_SPEECH, PublishedTables, best_first
from wordkin.ontology.editing.review import doubts
from wordkin.ontology.words.folding import folded
from wordkin.report.inflections import paradigms
from wordkin.report.plain import packed

_NEIGHBOURS_A_WORD = 12  # outside its concepts; a picture has no room for more
_CONCEPTS_A_PART = 500
_MOST_TEXT = 20_000_000  # bytes; more would take the page past 15 MB, so the examples are left out


def wordnet_index(tables: PublishedTables, synonyms: pl.DataFrame, language: str) -> list[str]:
    """The core and then the parts, each packed. `synonyms` has the dictionaries' edges between folded words."""
    ids, spellings = tables.heads["concept"], tables.concepts["word"].unique().sort()
    keys = folded(spellings, language)
    members = tables.concepts.select(_place("concept", ids), _place("word", spellings)).with_row_index("member")
    members = members.with_columns(key=keys[members["word"]])
    senses = tables.senses.with_columns(_place("concept", ids), key=folded(tables.senses["word"], language))
    senses = senses.drop("word").join(members, ["concept", "key"], maintain_order="left").with_row_index("row")
    marks = senses.group_by("member").agg(pl.col("row").min(), pl.col("inferred").all().cast(int))
    members = members.join(marks, "member", maintain_order="left")
    links = best_first(tables.relations).with_columns(_place("hyponym", ids), _place("hypernym", ids))
    links = links.sort("hyponym", maintain_order=True)
    core = {
        "language": language,
        "words": spellings.to_list(),
        "paradigms": paradigms(keys.to_list(), language),
        "ids": ids.to_list(),
        "members": _columns(
            members.select("word", "inferred", order=pl.col("row").rank("ordinal").over("word"), step=_steps("concept"))
        ),
        "links": _columns(
            links.select("hypernym", pl.col("score").round(2), pl.col("inferred").cast(int), step=_steps("hyponym"))
        ),
        "edges": _columns(_neighbours(synonyms, members, keys).select("b", step=_steps("a"))),
        "review": _review(tables, members, language),
        "conceptsAPart": _CONCEPTS_A_PART,
    }
    details = _details(tables.heads, senses, links)
    return [packed(core), *(packed(part.rows()) for part in details.iter_slices(_CONCEPTS_A_PART))]


def _place(column: str, among: pl.Series) -> pl.Expr:
    return pl.col(column).replace_strict(among, pl.int_range(len(among), eager=True), default=None)


def _steps(column: str) -> pl.Expr:
    """A sorted column as its differences, which pack far smaller."""
    return pl.col(column).diff().fill_null(pl.col(column))


def _columns(table: pl.DataFrame) -> dict[str, list[Any]]:
    return table.to_dict(as_series=False)


def _neighbours(synonyms: pl.DataFrame, members: pl.DataFrame, keys: pl.Series) -> pl.DataFrame:
    """`a, b`: each word's heaviest pairs in the dictionaries with words that are in none of its concepts."""
    words = keys.to_frame("key").with_row_index("word").unique("key", keep="last")
    edges = pl.concat([synonyms.select("a", "b", "count"), synonyms.select(a="b", b="a", count="count")])
    edges = edges.join(words, left_on="a", right_on="key").join(words, left_on="b", right_on="key")
    inside = members.join(members, "concept").select(a="key", b="key_right")
    outside = edges.join(inside, ["a", "b"], "anti").select("count", a=pl.col("word").cast(int), b="word_right")
    ranked = outside.sort("a", -pl.col("count"), "b")
    return ranked.filter(pl.int_range(pl.len()).over("a") < _NEIGHBOURS_A_WORD)


def _review(tables: PublishedTables, members: pl.DataFrame, language: str) -> list[tuple[Any, ...]]:
    """Each row's action, its two members, its score and the words affected."""
    ids, places = tables.heads["concept"], members.select("concept", "key", "member")
    rows = doubts(tables, language).with_columns(_place("concept", ids), _place("other_concept", ids))
    rows = rows.join(places, ["concept", "key"], maintain_order="left")
    rows = rows.join(
        places, left_on=["other_concept", "other_key"], right_on=["concept", "key"], how="left", maintain_order="left"
    )
    return rows.select("action", "member", "member_right", "score", "words_affected").rows()


def _details(heads: pl.DataFrame, senses: pl.DataFrame, links: pl.DataFrame) -> pl.DataFrame:
    """A row a concept, in the order in which `Wordnet.details` in wordnet.js names the cells."""
    example = pl.col("examples").str.split(LIST_SEPARATOR).list.first()
    size = senses.select(pl.col("definition").str.len_bytes().sum() + example.str.len_bytes().sum()).item()
    labels = pl.col("labels").str.replace_all(LIST_SEPARATOR, ", ", literal=True)
    shown = example if size <= _MOST_TEXT else pl.lit(None, pl.String)
    place = (pl.col("member") - pl.col("member").min().over("concept")).cast(str)
    cells = pl.concat_list(place, "source", "definition", labels, shown)
    own = senses.select("concept", "definition", senses=cells).group_by("concept").agg("senses", given="definition")
    above = links.group_by(concept="hyponym").agg("evidence")
    rows = heads.with_columns(concept=pl.int_range(pl.len())).join(own, "concept", maintain_order="left")
    # Most concepts have the definition of one of their senses, which is then given by its place.
    given = pl.col("given").list.concat("definition").list.eval(pl.element().index_of(pl.element().last())).list.first()
    rows = rows.join(above, "concept", "left", maintain_order="left").with_columns(given=given)
    is_given = pl.col("given") < pl.col("senses").list.len()
    return rows.select(
        pl.col("pos").replace(PARTS_OF_SPEECH),
        pl.when(is_given).then("given"),
        pl.when(~is_given).then("definition"),
        "senses",
        "evidence",
        pl.col("corrected").cast(int),
        "ili",
        pl.col("ili_score").round(2),
        pl.col("^definition_source$"),
    )
