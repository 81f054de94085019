"""The doubtful decisions that affect the most words, as rows for the table of corrections."""

import polars as pl

from wordkin.ontology.editing.naming import hinted
from wordkin.ontology.editing.published import PublishedTables, best_first
from wordkin.ontology.model import AGAINST
from wordkin.ontology.words.folding import folded

_ROWS = 1000
_SHOWN_WORDS, _SHOWN_LETTERS = 6, 100


def review(tables: PublishedTables, language: str) -> pl.DataFrame:
    """The columns of review.tsv."""
    return doubts(tables, language).select("action", "word", "other", "score", "words_affected", "context")


def doubts(tables: PublishedTables, language: str) -> pl.DataFrame:
    """`action` is what the method decided. Doubt, 1 less the score, times the words affected gives the order.

    `word` and `other` are cells that name the folded words `key` in `concept` and `other_key` in `other_concept`.
    What a correction has confirmed has the score 1, and is not asked about again.
    """
    words = tables.concepts.with_columns(key=folded(tables.concepts["word"], language))
    words = words.with_columns(polysemous=pl.col("key").is_duplicated())
    senses = tables.senses.select("concept", "score", "definition", key=folded(tables.senses["word"], language))
    own = senses.group_by("concept", "key").agg(pl.col("score").max(), about=pl.col("definition").drop_nulls().first())
    members = words.join(own, ["concept", "key"], maintain_order="left")
    concepts = _described(members, tables.heads)
    below = concepts.join(_words_below(tables.relations, concepts), "concept")
    rows = pl.concat([_members(members, concepts), _links(tables.relations, below), _ids(tables.heads, below)])
    order = (pl.col("score") - 1) * pl.col("words_affected")
    first = rows.filter(pl.col("score") < 1).sort(order, "concept", "other_concept").head(_ROWS)
    is_id = pl.col("action") == "set-ili"
    return first.with_columns(
        pl.col("score").round(2),
        word=_cells(first.select("concept", "key"), members, concepts),
        other=_cells(first.select(concept="other_concept", key="other_key"), members, concepts),
    ).with_columns(
        pl.when(~is_id).then(pl.col("other_concept", "other_key")),
        other=pl.when(is_id).then("ili").otherwise("other"),
    )


def _described(members: pl.DataFrame, heads: pl.DataFrame) -> pl.DataFrame:
    grouped = members.group_by("concept", maintain_order=True).agg(
        pl.col("key").first(), size=pl.len().cast(int), words=pl.col("word").head(_SHOWN_WORDS)
    )
    definition = pl.col("definition").str.slice(0, _SHOWN_LETTERS).str.replace_all(r"\s+", " ")
    context = pl.concat_str(pl.col("words").list.join(", "), definition, separator=": ", ignore_nulls=True)
    return grouped.join(heads.select("concept", "definition"), "concept").with_columns(context=context)


def _members(members: pl.DataFrame, concepts: pl.DataFrame) -> pl.DataFrame:
    """Each concept's least certain word."""
    others = members.filter(~pl.col("concept").is_first_distinct())
    weakest = others.sort("score", "key").unique("concept", keep="first").select("concept", "score", other_key="key")
    return _rows(weakest.join(concepts, "concept"), "same", other_concept="concept", words_affected="size")


def _links(links: pl.DataFrame, concepts: pl.DataFrame) -> pl.DataFrame:
    """A link that the pivot contradicts is as likely wrong as right, whatever its source."""
    objection = pl.when(~pl.col("corrected")).then(pl.col("evidence").str.extract(f"({AGAINST}[^;]*)"))
    score = pl.min_horizontal("score", pl.when(objection.is_not_null()).then(0.5))
    upper = concepts.select(other_concept="concept", other_key="key", above="context")
    joined = (
        links.select(score=score, objection=objection, concept="hyponym", other_concept="hypernym")
        .join(concepts, "concept")
        .join(upper, "other_concept")
    )
    context = pl.concat_str(pl.format("{} → {}", "context", "above"), "objection", separator="; ", ignore_nulls=True)
    return _rows(joined, "isa", context=context)


def _ids(heads: pl.DataFrame, concepts: pl.DataFrame) -> pl.DataFrame:
    linked = heads.select("concept", "ili", score="ili_score").drop_nulls().join(concepts, "concept")
    return _rows(linked, "set-ili", other_concept="concept", other_key="key", ili="ili")


def _words_below(links: pl.DataFrame, concepts: pl.DataFrame) -> pl.DataFrame:
    """`words_affected`: a concept's own words, and those whose path of best links leads through it."""
    parents = best_first(links).unique("hyponym", keep="first").select("hypernym", concept="hyponym")
    levels = [concepts.select("concept", "size")]
    while len(levels[-1]):
        levels.append(levels[-1].join(parents, "concept").group_by(concept="hypernym").agg(pl.col("size").sum()))
    return pl.concat(levels).group_by("concept").agg(words_affected=pl.col("size").sum())


def _rows(table: pl.DataFrame, action: str, **columns: str | pl.Expr) -> pl.DataFrame:
    rows = table.with_columns(action=pl.lit(action), **{"ili": pl.lit(None, pl.String)} | columns)
    return rows.select(
        "action", "concept", "key", "other_concept", "other_key", "ili", "score", "words_affected", "context"
    )


def _cells(wanted: pl.DataFrame, members: pl.DataFrame, concepts: pl.DataFrame) -> pl.Series:
    """A word that has several senses gets a hint."""
    rows = wanted.join(members, ["concept", "key"], maintain_order="left")
    rows = rows.join(concepts.select("concept", "definition", "words"), "concept", maintain_order="left")
    cells = []
    for row in rows.iter_rows(named=True):
        synonyms = (word for word in row["words"] if word != row["word"])
        about = row["about"] or row["definition"] or next(synonyms, "")
        cells.append(hinted(row["word"], row["concept"], about) if row["polysemous"] else row["word"])
    return pl.Series(cells, dtype=pl.String)
