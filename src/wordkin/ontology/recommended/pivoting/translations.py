"""Which of the pivot's words translate each concept.

A sense that has translations of its own keeps to them. The others share out their word's translations: an entry of a
bilingual list goes to the senses that come early, and that have other words in common with it.
"""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import incidence, membership, places, scaled
from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.pivoting.bags import definition_bags
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.recommended.products import best_products, row_products, unit_length, unit_sum
from wordkin.ontology.words.folding import folded
from wordkin.ontology.words.lexicon import Dictionary

_NO_OVERLAP = 0.03  # what a sense that has nothing in common with an entry counts as having
_UNRANKED = 4  # the rank of a sense that no source numbers
_GLOSS_TRANSLATIONS = 4  # of each word of a definition
_REMARK = r"\([^()]*\)|\[[^\[\]]*\]"


@dataclass(frozen=True)
class WordList:
    """A bilingual dictionary that is evidence only."""

    dictionary: Dictionary
    from_pivot: bool  # its headwords are in the pivot's language


@dataclass(frozen=True)
class Translations:
    wordnet: Wordnet
    pivot: Pivot
    lists: Mapping[str, WordList]
    other_languages: Collection[str] = ()  # the dictionaries whose translations are not in the pivot's

    @classmethod
    def of(
        cls,
        wordnet: Wordnet,
        pivot: Pivot,
        lists: Mapping[str, tuple[str, Dictionary]],
        translated_into: Mapping[str, str | None],
    ) -> Self:
        """`lists` come with their headwords' language. `translated_into` is each dictionary's, if it is known."""
        directed = {name: WordList(table, language != wordnet.language) for name, (language, table) in lists.items()}
        others = [name for name, language in translated_into.items() if language not in (None, pivot.language)]
        return cls(wordnet, pivot, directed, others)

    @cached_property
    def pairs(self) -> pl.DataFrame:
        """`source, entry, sense, word, pos, lexeme, weight`: an own word, and a lexeme that translates it."""
        senses = self.wordnet.senses.frame.filter(~pl.col("source").is_in(list(self.other_languages)))
        own = _listed(senses.with_columns(entry="number", sense="number"))
        tables = [own.rename({"translations": "written"})]
        for name, listed in self.lists.items():
            entries = listed.dictionary.entries.frame.rename({"synset": "entry"})
            rows = _listed(
                entries.with_columns(source=pl.lit(f"list {name}"), sense=pl.lit(None, pl.Int64)), "spelling"
            )
            if listed.from_pivot:
                rows = rows.with_columns(word=folded(rows["translations"], self.wordnet.language), written="spelling")
            else:
                rows = rows.with_columns(written="translations")
            tables.append(rows.select(tables[0].columns))
        rows = pl.concat(tables).with_row_index("row")
        rows = rows.join(_lexemes_of(rows["written"].unique(), self.pivot), "written").sort("row", "lexeme")
        rows = rows.with_columns(entry=pl.struct("source", "entry").rank("dense") - 1)
        return _of_same_pos(rows).select("source", "entry", "sense", "word", "lexeme", "weight", "capital", pos="its")

    @cached_property
    def words(self) -> pl.Series:
        return pl.concat([self.wordnet.senses.frame["word"], self.pairs["word"]]).unique().sort()

    @cached_property
    def own_words(self) -> sparse.csr_array:
        """Concept × word."""
        return self._of_concepts(self.wordnet.members.select("concept", "word")).sign()

    @cached_property
    def defining_words(self) -> sparse.csr_array:
        """Concept × word: those of its definitions, its listed synonyms and its hypernyms' head words."""
        members, concepts = self.wordnet.members, len(self.wordnet.concepts)
        defined = members.drop_nulls("definition").unique(["concept", "definition"], maintain_order=True)
        bags = definition_bags(defined["definition"], members, self.words, self.wordnet.language)
        owners = incidence(defined["concept"].to_numpy(), np.arange(len(defined)), (concepts, len(defined)))
        listed = members.select("concept", word="synonyms").explode("word", empty_as_null=False)
        heads = members.filter(pl.col("concept").is_first_distinct())["word"]
        above = self.wordnet.links.frame.select(concept="hyponym", word=heads[self.wordnet.links.frame["hypernym"]])
        return unit_sum(owners) @ bags + self._of_concepts(pl.concat([listed, above])).sign() / 2

    @cached_property
    def glossary(self) -> sparse.csr_array:
        """Own word × pivot's word: the likeliest translations, whatever the sense."""
        shape = (len(self.words), len(self.pivot.lexemes))
        pairs = self.pairs
        counts = incidence(places(pairs["word"], self.words), pairs["lexeme"].to_numpy(), shape, pairs["weight"])
        return unit_length(best_products(counts, self.pivot.word_of, _GLOSS_TRANSLATIONS))

    @cached_property
    def entries(self) -> sparse.csr_array:
        """Entry × own word."""
        return membership(self.pairs["entry"].cast(int), self.pairs["word"], self.words)

    @cached_property
    def shares(self) -> pl.DataFrame:
        """`concept, word, lexeme, entry, weight, share`: how much of a pair of words is the concept's."""
        members = self.wordnet.members.with_columns(pos=self.wordnet.concepts.frame["pos"][self._concepts])
        own = self.pairs.drop_nulls("sense")
        own = own.with_columns(concept=self.wordnet.concept_of_sense[own["sense"]], share=1.0)
        others = members.filter(~pl.col("number").is_in(own["sense"].implode()))
        others = others.group_by("concept", "word", maintain_order=True).agg(
            pl.col("proper").all(),
            pl.col("register").min(),
            pl.col("rank").filter(pl.col("rank") > 0).min().fill_null(_UNRANKED),
            own_pos=pl.col("pos").first(),
            sources="source",
        )
        pairs = self.pairs.with_row_index("pair")
        options = others.join(pairs, "word", maintain_order="left_right").filter(
            (pl.col("own_pos") == pl.col("pos")).fill_null(True),
            pl.col("capital") | ~pl.col("proper"),
            ~pl.col("source").is_in("sources"),  # the source gave that translation to another sense
        )
        options = options.with_columns(overlap=self._overlaps(options))
        prior = (_NO_OVERLAP + pl.col("overlap")) / pl.col("rank") / (1 + pl.col("register").sign())
        taken = pl.col("sense").is_not_null()  # most of it stays with the sense that has it
        options = options.with_columns(share=prior / (prior.sum().over("pair") + taken * _NO_OVERLAP))
        columns = ("concept", "word", "lexeme", "entry", pl.col("weight", "share").cast(pl.Float32))
        return pl.concat([own.select(*columns), options.select(*columns)])

    @property
    def _concepts(self) -> pl.Series:
        return self.wordnet.members["concept"]

    def _overlaps(self, options: pl.DataFrame) -> np.ndarray:
        """The cosine of a concept's words and an entry's, without the word that brought them together."""
        known = (self.own_words + self.defining_words).minimum(1)
        rarity = np.log((known.shape[0] + 1) / (known.sign().sum(axis=0) + 0.5))
        entries, known = self.entries, scaled(known, columns=rarity / rarity.max(initial=1))
        concepts, group = (options[end].to_numpy().astype(np.int32) for end in ("concept", "entry"))
        itself = (rarity / rarity.max(initial=1))[places(options["word"], self.words)]
        shared = (row_products(known, entries, concepts, group) - itself).clip(0)
        return np.asarray(shared / np.sqrt(entries.sum(axis=1)[group] * known.sum(axis=1)[concepts].clip(1)))

    def _of_concepts(self, rows: pl.DataFrame) -> sparse.csr_array:
        shape = (len(self.wordnet.concepts), len(self.words))
        return incidence(rows["concept"].to_numpy(), places(rows["word"], self.words), shape)


def _listed(senses: pl.DataFrame, *more: str) -> pl.DataFrame:
    """A row for each translation. It weighs less the later it comes in its sense, and its sense in the entry."""
    translated = senses.filter(pl.col("translations").list.len() > 0)
    rows = translated.with_columns(
        order=pl.int_range(1, pl.len() + 1).over("source", "word", "pos"),
        place=pl.int_ranges(1, pl.col("translations").list.len() + 1),
    ).explode("translations", "place", empty_as_null=False)
    weight = (pl.col("place") * pl.when(pl.col("sense").is_null()).then("order").otherwise(1)) ** -0.5
    return rows.select("source", "entry", "sense", "word", "pos", "translations", *more, weight=weight)


def _lexemes_of(written: pl.Series, pivot: Pivot) -> pl.DataFrame:
    """`written, lexeme, its, senses, capital`: by the closest of several spellings that the pivot has."""
    bare = written.str.replace_all(_REMARK, " ").str.replace_all(r"\s+", " ").str.strip_chars(" .!?")
    forms = [(bare, "spelling"), (folded(bare, pivot.language), "word")]
    if re.match(r"eng?\b", pivot.language):
        forms.append((forms[1][0].str.replace(r"^(?:to|an?|the) ", ""), "word"))
    forms.append((forms[-1][0].str.replace_all("-", " "), "word"))
    forms.append((forms[-1][0].str.replace_all(" ", ""), "word"))
    lexemes = pivot.lexemes.with_columns(capital=pl.col("spelling") != pl.col("spelling").str.to_lowercase())
    found = pl.concat(
        pl.DataFrame({"written": written, column: form})
        .join(lexemes, column)
        .select("written", "lexeme", "senses", "capital", its="pos", distance=distance)
        for distance, (form, column) in enumerate(forms)
    )
    return found.filter(pl.col("distance") == pl.col("distance").min().over("written"))


def _of_same_pos(rows: pl.DataFrame) -> pl.DataFrame:
    """Where the entry has no part of speech, those of the translation share its weight by their numbers of senses."""
    rows = rows.filter((pl.col("pos") == pl.col("its")).fill_null(True))
    return rows.with_columns(pl.col("weight") * pl.col("senses") / pl.col("senses").sum().over("row"))
