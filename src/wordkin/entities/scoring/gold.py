"""The classes against which clusters are scored. No method reads them."""

from collections.abc import Iterable, Mapping

import polars as pl

from wordkin.entities.seeding.matching import seeded_places
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.listed import one_spelling
from wordkin.entities.text.variants import find_entities
from wordkin.formats.records import Document
from wordkin.formats.seeds import Seed
from wordkin.spelling import tidy

UNSCORED = "unclear"


def marked_classes(documents: Iterable[Document]) -> pl.DataFrame:
    """`name, class` for each mark."""
    marks = [(tidy(span.name), span.label) for document in documents for span in document.spans or ()]
    return pl.DataFrame(marks, {"name": str, "class": str}, orient="row")


def gold_classes(corpus: Corpus, marks: pl.DataFrame, labels: Mapping[str, str | None]) -> pl.DataFrame:
    """`name, class, mentions` for each name that is scored: its class in `labels`, or else its commonest mark."""
    counts = marks.drop_nulls().group_by("name", "class").len().sort("len", "class", descending=[True, False])
    marked = dict(counts.unique("name", keep="first").select("name", "class").iter_rows())
    listed = {one_spelling(name): label for name, label in labels.items()}
    classes = [listed.get(one_spelling(name)) or marked.get(name) for name in corpus.names]
    columns = {"name": corpus.names, "class": pl.Series(classes, dtype=pl.String), "mentions": corpus.frequencies}
    return pl.DataFrame(columns).filter(pl.col("class") != UNSCORED)


def without_seeds(gold: pl.DataFrame, corpus: Corpus, seeds: Iterable[Seed]) -> pl.DataFrame:
    """The seeds' classes were given, and so were those of their entities' other names."""
    entities = find_entities(corpus)
    canonical = [entities.canonical[entity] for entity in entities.of_name]
    seeded = {canonical[place] for place in seeded_places(corpus.names, canonical, seeds)}
    given = [name for name, entity in zip(corpus.names, canonical, strict=True) if entity in seeded]
    return gold.filter(~pl.col("name").is_in(given))
