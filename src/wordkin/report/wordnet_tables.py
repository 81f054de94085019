"""The published wordnet, as the page and `wordkin show` read it."""

from dataclasses import dataclass
from pathlib import Path

import polars as pl

from wordkin.formats.tsv import read_tsv

_PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}


@dataclass(frozen=True)
class WordnetTables:
    concepts: pl.DataFrame  # concept, word; a concept's head word first
    heads: pl.DataFrame  # concept, head, pos (in full), corrected
    relations: pl.DataFrame  # hyponym, hypernym, score, evidence; the best first

    @classmethod
    def read(cls, concepts: Path, heads: Path, relations: Path) -> "WordnetTables":
        links = read_tsv(relations, score=float).sort("score", descending=True, maintain_order=True)
        return cls(
            read_tsv(concepts),
            read_tsv(heads, corrected=bool).with_columns(pl.col("pos").replace_strict(_PARTS_OF_SPEECH, default=None)),
            links.with_columns(pl.col("evidence").str.replace_all(",", ", ")).drop("corrected"),
        )

    def words_of(self, concept: str) -> list[str]:
        return self.concepts.filter(concept=concept)["word"].to_list()

    def senses_of(self, word: str) -> list[str]:
        """The word's concepts, the largest first."""
        senses = self.concepts.filter(pl.col("word") == word)["concept"]
        return sorted(senses, key=lambda sense: -len(self.words_of(sense)))

    def path_down_to(self, concept: str) -> list[str]:
        """The concepts above this one by the best link at each step, from the top down. There are no cycles."""
        above = self.relations.filter(hyponym=concept)["hypernym"]
        return [*self.path_down_to(above[0]), above[0]] if len(above) else []
