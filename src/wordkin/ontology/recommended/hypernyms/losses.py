"""The stated links that the hierarchy lacks, each with the reason."""

import polars as pl

from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.hypernyms.hierarchy import IMPLIED
from wordkin.ontology.recommended.hypernyms.statements import stated_options

NAME = "its hypernym is a proper name"
OTHER_POS = "its words differ in part of speech"
ONE_CONCEPT = "its words are in one concept"


def lost_links(said: pl.DataFrame, pairs: pl.DataFrame, judged: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`source, hyponym, hypernym, definition, score, reason`. A link that a longer path implies is not lost."""
    senses = dictionary.senses
    low, high = (
        senses.select(pl.col("lemma", "definition", "proper").gather(said[end])) for end in ("sense", "target")
    )
    is_name = high["proper"].fill_null(False) | ~said["word"].is_in(dictionary.headwords["word"].implode())
    has_options = said["pair"].is_in(stated_options(said, dictionary)["pair"].implode())
    is_one = has_options | (said["hyponym"] == said["word"])
    unresolved = pl.when(is_one).then(pl.lit(ONE_CONCEPT)).when(is_name).then(pl.lit(NAME)).otherwise(pl.lit(OTHER_POS))
    outcomes = pairs.select("pair", "hyponym", "hypernym").join(judged, on=["hyponym", "hypernym"])
    return (
        said.with_columns(
            low["definition"],
            hyponym=pl.coalesce(low["lemma"], "hyponym"),
            hypernym=pl.coalesce(high["lemma"], "word"),
            unresolved=unresolved,
        )
        .join(outcomes.select("pair", "score", "reason"), on="pair", how="left", maintain_order="left")
        .with_columns(reason=pl.when(pl.col("score").is_null()).then("unresolved").otherwise("reason"))
        .filter(pl.col("reason") != IMPLIED)
        .select("source", "hyponym", "hypernym", "definition", "score", "reason")
        .unique(maintain_order=True)
    )
