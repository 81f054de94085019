"""The wordnet as its users get it: four tables, in which concepts go by their ids."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import TYPE_CHECKING, Self

import polars as pl

from wordkin.formats.tsv import read_rows_with, read_tsv

if TYPE_CHECKING:  # `wordkin show` should not wait for it
    from wordkin.formats.exports import Export

LIST_SEPARATOR = " | "
PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}

_TYPES: dict[str, dict[str, type]] = {
    "senses": {"rank": int, "score": float, "inferred": bool},
    "heads": {"corrected": bool, "ili_score": float},
    "relations": {"score": float, "corrected": bool, "inferred": bool, "instance": bool},
}


@dataclass(frozen=True)
class PublishedTables:
    """Each is the file of its name."""

    senses: pl.DataFrame  # every sense of every source; a word's are in their order
    concepts: pl.DataFrame  # each concept's words, the head word first
    heads: pl.DataFrame  # a row a concept
    relations: pl.DataFrame

    @classmethod
    def of(cls, export: "Export") -> Self:
        senses, concepts = export.senses, export.wordnet.concepts.frame
        return cls(
            senses.sort("order", "number").select(
                pl.col("id").alias("concept"),
                pl.col("lemma").alias("word"),
                *("pos", "source", "definition", "rank"),
                pl.col("labels", "examples").list.join(LIST_SEPARATOR).replace("", None),
                pl.col("score").round(4),
                "inferred",
            ),
            senses.filter(pl.col("member").is_first_distinct()).select(concept="id", word="spelling"),
            concepts.select(
                pl.col("id").alias("concept"),
                "head",
                "pos",
                "corrected",
                "definition",
                "ili",
                pl.col("ili_score").round(4),
                "definition_source",
            ),
            export.links.select(
                pl.col("lower").alias("hyponym"),
                pl.col("upper").alias("hypernym"),
                pl.col("score").round(4),
                pl.col("evidence").list.join("; ").replace("", None),
                *("corrected", "inferred", "instance"),
            ),
        )

    @classmethod
    def names(cls) -> list[str]:
        return [field.name for field in fields(cls)]

    @classmethod
    def read(cls, paths: Sequence[Path]) -> Self:
        """From a file for each of `names`."""
        return cls(*(read_tsv(path, **_TYPES.get(name, {})) for name, path in zip(cls.names(), paths, strict=True)))

    @classmethod
    def read_for(cls, word: str, concepts: pl.DataFrame, folder: Path) -> Self:
        """With the senses and heads of the word's concepts alone. `concepts` was read to find the word."""
        own = concepts.filter(word=word)["concept"]
        senses, heads = (
            read_rows_with(folder / f"{name}.tsv", "concept", own, **_TYPES[name]) for name in ("senses", "heads")
        )
        return cls(senses, concepts, heads, read_tsv(folder / "relations.tsv", **_TYPES["relations"]))

    def overview(self) -> pl.DataFrame:
        """A row a concept, for a person to read, in the order of the head words."""
        words = self.concepts.group_by("concept").agg(words=pl.col("word").str.join(LIST_SEPARATOR))
        above = best_first(self.relations).join(
            self.heads, left_on="hypernym", right_on="concept", maintain_order="left"
        )
        hypernyms = above.group_by(concept="hyponym").agg(hypernyms=pl.col("head").str.join(LIST_SEPARATOR))
        rows = self.heads.join(words, "concept").join(hypernyms, "concept", "left").sort("head", "concept")
        return rows.select("concept", "head", "pos", "words", "definition", "hypernyms", "ili", "corrected")

    def words_of(self, concept: str) -> list[str]:
        return self.concepts.filter(concept=concept)["word"].to_list()

    def links_of(self, end: str, concept: str) -> pl.DataFrame:
        """Those in which the concept is the `hyponym`, or the `hypernym`; the stated first, then by score."""
        return best_first(self.relations.filter(pl.col(end) == concept))

    def path_down_to(self, concept: str) -> pl.DataFrame:
        """The links above the concept, the best at each step, from the top down. There are no cycles."""
        best = self.links_of("hyponym", concept).head(1)
        return pl.concat([self.path_down_to(best["hypernym"][0]), best]) if len(best) else best


def best_first(links: pl.DataFrame) -> pl.DataFrame:
    return links.sort(~pl.col("corrected"), "inferred", -pl.col("score"), maintain_order=True)
