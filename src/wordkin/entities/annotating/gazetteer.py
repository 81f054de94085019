"""A run's names with their labels, as a table and as patterns for spaCy's EntityRuler."""

import json
import re
from pathlib import Path

import polars as pl

from wordkin.entities.model import Classes
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.annotations import plain_label
from wordkin.formats.tsv import write_tsv


def gazetteer_of(corpus: Corpus, classes: Classes) -> pl.DataFrame:
    """`name, entity, cluster, label, confidence, mentions`, with each cluster's most mentioned entities first.

    A name's label is its seeded class; or else its cluster's number and the start of its label in the tree: 3_party.
    """
    tops = classes.tree.drop_nulls("cluster").unique("cluster", keep="first", maintain_order=True)
    short = [
        plain_label(f"{cluster} {re.split('[:,] ', label)[0]}") for cluster, label in tops["cluster", "label"].rows()
    ]
    labels = tops.select("cluster", pl.Series("label", short, pl.String))
    mentions = pl.DataFrame({"name": corpus.names, "mentions": corpus.frequencies})
    table = classes.clusters.join(labels, on="cluster", how="left").join(mentions, on="name")
    table = table.sort("cluster", -pl.sum("mentions").over("entity"), "entity", -pl.col("mentions"), "name")
    return table.select(
        "name", "entity", "cluster", pl.coalesce("class", "label").alias("label"), "confidence", "mentions"
    )


def write_gazetteer(gazetteer: pl.DataFrame, table: Path, patterns: Path) -> None:
    write_tsv(gazetteer, table)
    with patterns.open("w", encoding="utf-8", newline="\n") as file:
        for name, entity, label in gazetteer.select("name", "entity", "label").iter_rows():
            file.write(json.dumps({"label": label, "pattern": name, "id": entity}, ensure_ascii=False) + "\n")
