"""A concept's head word is its plain word."""

import polars as pl

from wordkin.formats.records import Register
from wordkin.ontology.recommended.synonyms.evidence import Evidence


def head_first(senses: pl.DataFrame, evidence: Evidence) -> pl.DataFrame:
    """The senses by `concept`, each concept's in the order in which their words would serve as its head.

    Slang, obscenities and the names in a common concept come last, and other labelled or inferred words before them.
    The rest go by how often the sources use them, shared out in favour of their early senses.
    """
    in_definitions = evidence.tokens["token"].value_counts(name="in_definitions").rename({"token": "word"})
    in_entries = evidence.inventory.listings.frame["lexeme"].value_counts(name="in_entries")
    senses = senses.join(in_definitions, on="word", how="left").join(in_entries, on="lexeme").sort("number")
    member, is_stated = ("concept", "lexeme"), pl.col("rank") > 0

    # A word whose first sense is coarse is coarse in every sense.
    usual, register = pl.col("register").first().over("lexeme"), pl.col("register").max().over(member)
    is_coarse = pl.max_horizontal(usual, register) >= Register.SLANG
    is_common = (~pl.col("proper") & (is_stated | ~is_stated.any().over("concept"))).any().over("concept")

    senses = senses.with_columns(place=pl.when(is_stated).then(pl.int_range(1, pl.len() + 1).over("lexeme", "source")))
    place = pl.col("place").min().over(member).fill_null(pl.len().over("lexeme") + 1)
    uses = pl.col("in_definitions").fill_null(0) + pl.col("in_entries")
    ranked = senses.with_columns(
        unfit=is_coarse | (pl.col("proper") & is_common),
        marked=(register >= Register.RESTRICTED) | pl.col("inferred"),
        fitness=uses / place**2 * pl.col("score").sqrt(),
    )
    return ranked.sort("concept", "unfit", "marked", -pl.col("fitness"), "lexeme", "number")
