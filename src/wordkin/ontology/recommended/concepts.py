"""From groups of senses to a wordnet: give each listed word its senses, and each concept its head word."""

import numpy as np
import polars as pl

from wordkin.formats.records import Register
from wordkin.ontology.model import Concepts, Senses, Wordnet
from wordkin.ontology.recommended.synonyms.evidence import Evidence


def make_concepts(members: pl.DataFrame, evidence: Evidence, pairs: pl.DataFrame) -> Wordnet:
    """`members` is `concept, lexeme, number`: a stated sense, or none for a word that the clustering put there."""
    stated = evidence.inventory.senses.frame.join(
        members.select("number", "concept"), on="number", maintain_order="left"
    )
    words = members.select("concept", "lexeme").unique(maintain_order=True)
    listings = evidence.inventory.listings.frame.with_row_index("order").join(
        words, on="lexeme", maintain_order="left_right"
    )
    listings = listings.with_columns(listed=pl.col("lexeme").n_unique().over("concept", "entry") > 1)

    senses = pl.concat([stated, _induced_senses(stated, listings)], how="diagonal_relaxed")
    senses = Senses(senses.drop("number").with_row_index("number").with_columns(_defaults(senses))).frame.with_columns(
        senses["concept"]
    )
    support = _support(words, listings, pairs)
    senses = senses.drop("score", "inferred").join(support, on=["concept", "lexeme"], maintain_order="left")
    in_own_synset = pl.col("synset").is_not_null() & (pl.len().over("concept", "synset") > 1)
    senses = senses.with_columns(
        pos=pl.col("pos").drop_nulls().first().over("concept"),
        score=pl.when(in_own_synset.any().over("concept", "lexeme")).then(1.0).otherwise("score"),
    )
    return Wordnet(evidence.language, Senses(senses), _concepts(_head_first(senses, evidence)))


def _defaults(senses: pl.DataFrame) -> list[pl.Expr]:
    return [pl.col("examples", "synonyms", "translations").fill_null([]), pl.col("rank").fill_null(0)]


def _induced_senses(stated: pl.DataFrame, listings: pl.DataFrame) -> pl.DataFrame:
    """A source that only lists a word has a sense of it in each concept in which it lists it with another word.

    A source that would have no sense of the word at all gets its first, and a concept that would have none gets one
    from the word's first source.
    """
    keys = ["concept", "lexeme", "source"]
    listings = listings.sort("order", "concept")
    supported = listings.filter("listed", pl.col("sense").is_null())
    found = pl.concat([stated.select(keys), supported.select(keys)])
    of_sources = listings.join(found, on=["lexeme", "source"], how="anti", maintain_order="left")
    of_sources = of_sources.unique(["lexeme", "source"], keep="first", maintain_order=True)
    found = pl.concat([found, of_sources.select(keys)])
    of_concepts = listings.join(found, on=["concept", "lexeme"], how="anti", maintain_order="left")
    of_concepts = of_concepts.unique(["concept", "lexeme"], keep="first", maintain_order=True)
    # The labels of another sense of the word do not hold for this one.
    unlabelled = of_concepts.with_columns(labels=pl.col("labels").list.head(0), register=0)
    induced = pl.concat([supported, of_sources, unlabelled], how="vertical_relaxed").unique(
        keys, keep="first", maintain_order=True
    )
    induced = induced.join(stated, on=keys, how="anti", maintain_order="left").sort("order", "concept")
    # One concept spells a word in one way.
    spelled = pl.concat([stated.select("concept", "lexeme", "lemma"), induced.select("concept", "lexeme", "lemma")])
    spelled = spelled.unique(["concept", "lexeme"], keep="first")
    columns = (*keys, "word", "pos", "labels", "register", "proper")
    return induced.select(columns).join(spelled, on=["concept", "lexeme"], maintain_order="left")


def _support(words: pl.DataFrame, listings: pl.DataFrame, pairs: pl.DataFrame) -> pl.DataFrame:
    """`concept, lexeme, score, inferred`. The score is the word's mean with the concept's other words."""
    both_ways = pl.concat(
        [pairs.select("score", lexeme=one, other=other) for one, other in (("first", "second"), ("second", "first"))]
    )
    inside = words.join(both_ways.cast({"lexeme": int, "other": int}), on="lexeme", maintain_order="left_right")
    inside = inside.join(words.rename({"lexeme": "other"}), on=["concept", "other"], how="semi", maintain_order="left")
    totals = inside.group_by("concept", "lexeme").agg(pl.col("score").cast(float).round(4).sum())
    listed = listings.group_by("concept", "lexeme").agg(pl.col("listed").any())
    others = pl.len().over("concept") - 1
    return listed.join(totals, on=["concept", "lexeme"], how="left").select(
        "concept",
        "lexeme",
        score=pl.when(others > 0).then(pl.col("score").fill_null(0) / others).otherwise(1).round(4),
        inferred=(others > 0) & ~pl.col("listed"),
    )


def _head_first(senses: pl.DataFrame, evidence: Evidence) -> pl.DataFrame:
    """A head word is plain; then often used in definitions, in an early sense, and one word rather than a phrase."""
    is_stated = pl.col("rank") > 0
    uses = evidence.tokens["token"].value_counts(name="uses").rename({"token": "word"})
    listings = evidence.inventory.listings.frame["lexeme"].value_counts(name="listings")
    senses = senses.join(uses, on="word", how="left", maintain_order="left").join(
        listings, on="lexeme", maintain_order="left"
    )
    # A word whose first sense is coarse is coarse in every sense.
    first_register = pl.col("register").first().over("lexeme")
    coarse = pl.when(first_register >= Register.SLANG).then(first_register).otherwise(0)
    register = pl.max_horizontal(pl.col("register").max().over("concept", "lexeme"), coarse)
    is_common = (~pl.col("proper") & (is_stated | ~is_stated.any().over("concept"))).any().over("concept")
    place = (
        pl.when(is_stated).then(pl.int_range(1, pl.len() + 1).over("lexeme", "source")).min().over("concept", "lexeme")
    )
    fitness = (pl.col("uses").fill_null(0) + pl.col("listings")) / place.fill_null(pl.len().over("lexeme") + 1) ** 2
    return senses.with_columns(
        unfit=(register >= Register.SLANG) | (pl.col("proper") & is_common),
        marked=(register >= Register.RESTRICTED) | pl.col("inferred"),
        fitness=fitness * np.float64(1) * pl.col("score").sqrt(),
        coarseness=register,
    ).sort("concept", "unfit", "marked", -pl.col("fitness"), "lexeme", "number")


def _concepts(senses: pl.DataFrame) -> Concepts:
    concepts = senses.group_by(pl.col("concept"), maintain_order=True).agg(
        pl.col("pos").first(),
        pl.col("definition", "ili").drop_nulls().first(),
        senses="number",
        head=pl.col("lemma").first(),
    )
    return Concepts(concepts.with_columns(number="concept", ili_score=pl.when(pl.col("ili").is_not_null()).then(1.0)))
