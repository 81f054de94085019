"""The synsets that sources name themselves."""

import polars as pl

from wordkin.ontology.recommended.pivoting.synsets import Pivot

_SAME_IDS = 0.9  # another version of WordNet has a few of the same offsets, by chance


def stated_synsets(senses: pl.DataFrame, pivot: Pivot) -> pl.Series:
    """For each row (`source, ili, source_id`), the synset of its interlingual id, or of its offset in the pivot."""
    offset = pl.col("source_id").str.extract(r"^(\d{8}-[nvasr])$").str.replace("s", "a")

    def by(key: pl.Expr) -> pl.Expr:
        known = pivot.synsets.select("synset", key=key).drop_nulls().unique("key", keep="first")
        return key.replace_strict(known["key"], known["synset"], default=None, return_dtype=pl.Int64)

    rows = senses.select("source", "ili", by_ili=by(pl.col("ili")), by_offset=by(offset), offset=offset)
    same_ids = (pl.col("by_offset").count() >= _SAME_IDS * pl.col("offset").count()).over("source")
    return rows.select(pl.coalesce("by_ili", pl.when(same_ids, pl.col("ili").is_null()).then("by_offset"))).to_series()
