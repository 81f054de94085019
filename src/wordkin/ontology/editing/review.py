"""The doubtful decisions that affect the most words, as rows for the table of corrections."""

import networkx as nx
import polars as pl

_ROWS = 1000
_NEARLY_JOINED = 0.2  # the score from which two words in no common concept are worth a look


def review(
    concepts: pl.DataFrame, links: pl.DataFrame, pairs: pl.DataFrame, decided: set[frozenset[str]]
) -> pl.DataFrame:
    """`action` is what the method decided. Doubt, 1 less the score, times the words affected gives the order.

    `concepts` has each concept's head word first, and each word's `score` with the concept's other words.
    """
    heads = concepts.group_by("concept", maintain_order=True).agg(
        pl.col("word").first(), size=pl.len().cast(int), synonyms=pl.col("spelling").head(6).str.join(", ")
    )
    doubts = pl.concat([_members(concepts, heads), _links(links, heads), _near_misses(concepts, heads, pairs)])
    open_question = [frozenset(pair) not in decided for pair in doubts.select("word", "other").iter_rows()]
    spellings = dict(concepts.select("word", "spelling").iter_rows())
    return (
        doubts.filter(pl.Series(open_question, dtype=pl.Boolean))
        .sort((pl.col("score") - 1) * pl.col("words_affected"), "word", "other", "action", "context")
        .unique(["word", "other"], keep="first", maintain_order=True)
        .head(_ROWS)
        .with_columns(pl.col("word", "other").replace(spellings), pl.col("score").round(2))
    )


def _members(concepts: pl.DataFrame, heads: pl.DataFrame) -> pl.DataFrame:
    """Each concept's least certain word."""
    others = concepts.filter(~pl.col("concept").is_first_distinct())
    weakest = others.sort("score", "word").unique("concept", keep="first").join(heads, on="concept", suffix="_head")
    return _rows(weakest, "same", word="word_head", other="word", words_affected="size", context="synonyms")


def _links(links: pl.DataFrame, heads: pl.DataFrame) -> pl.DataFrame:
    """A link affects the words of its lower concept and of all below that."""
    downwards, sizes = nx.DiGraph(links.select("upper", "lower").iter_rows()), heads["size"].to_list()
    affected = [sizes[top] + sum(sizes[low] for low in nx.descendants(downwards, top)) for top in links["lower"]]
    joined = (
        links.with_columns(affected=pl.Series(affected, dtype=pl.Int64))
        .join(heads, left_on="lower", right_on="concept")
        .join(heads, left_on="upper", right_on="concept", suffix="_above")
        .filter(~pl.col("corrected"))
    )
    context = pl.format("{} → {}", "synonyms", "synonyms_above")
    return _rows(joined, "isa", word="word", other="word_above", words_affected="affected", context=context)


def _near_misses(concepts: pl.DataFrame, heads: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    homes = concepts.join(heads, on="concept", maintain_order="left").group_by("word")
    listed = homes.agg("concept", pl.col("size").max(), pl.col("synonyms").first())
    apart = (
        pairs.filter(pl.col("score") >= _NEARLY_JOINED)
        .join(listed, left_on="a", right_on="word")
        .join(listed, left_on="b", right_on="word", suffix="_b")
        .filter(pl.col("concept").list.set_intersection("concept_b").list.len() == 0)
        .with_columns(score=1 - pl.col("score"))
    )
    context = pl.format("{} ≠ {}", "synonyms", "synonyms_b")
    return _rows(
        apart, "different", word="a", other="b", words_affected=pl.col("size") + pl.col("size_b"), context=context
    )


def _rows(table: pl.DataFrame, action: str, **columns: str | pl.Expr) -> pl.DataFrame:
    rows = table.select(action=pl.lit(action), score="score", **columns)
    return rows.select("action", "word", "other", "score", "words_affected", "context")
