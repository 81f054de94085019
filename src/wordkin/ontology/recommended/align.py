"""Find the senses that different sources give for one meaning of a word."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import bag_matrix, incidence
from wordkin.ontology.model import Senses
from wordkin.ontology.recommended.products import row_products, unit_length
from wordkin.ontology.table import Table
from wordkin.ontology.words.tokens import tokens

# benchmarks/alignment.py shows how little the score depends on these.
LEAST_SIMILARITY = 0.42
_FIRST_SENSES = 0.1  # is added for two first senses, and less for later ones
_GRAM = 4  # letters


@dataclass(frozen=True, slots=True)
class Alignment:
    first: int  # senses' numbers
    second: int
    similarity: float


class Alignments(Table[Alignment]):
    row = Alignment


def align(senses: Senses, language: str) -> Alignments:
    """Pairs of two sources' senses of a word, the most alike first. The clustering takes each that is still possible.

    Senses are alike by the letters of their definitions, by their synonyms and translations, or by their interlingual
    id. Two sources that both give a word one sense mean the same.
    """
    own_senses = ("source", "word", "pos")
    shared = (
        senses.frame.with_columns(mates=pl.col("word").over("synset", mapping_strategy="join"))
        .filter(pl.col("source").n_unique().over("word") > 1)
        .with_columns(
            related=pl.concat_list("mates", "synonyms", "translations").list.set_difference(pl.concat_list("word")),
            place=pl.int_range(1, pl.len() + 1).over(own_senses),
            is_only=pl.len().over(own_senses) == 1,
        )
        .with_row_index("row")
    )
    keys = shared.select("row", "number", "word", "source", "pos", "ili", "place", "is_only")
    pairs = keys.join(keys, on="word", maintain_order="left_right").filter(
        pl.col("source") < pl.col("source_right"), (pl.col("pos") == pl.col("pos_right")).fill_null(True)
    )
    first, second = (pairs[end].to_numpy().astype(np.int32) for end in ("row", "row_right"))
    cosines = [row_products(rows, rows, first, second) for rows in (_letter_grams(shared, language), _related(shared))]
    alike = pl.Series(np.sqrt(np.maximum(*cosines))) + _FIRST_SENSES / (pl.col("place") * pl.col("place_right")).sqrt()
    similarity = pl.max_horizontal(
        alike,
        (pl.col("is_only") & pl.col("is_only_right")) * LEAST_SIMILARITY,
        (pl.col("ili") == pl.col("ili_right")) * 2,
    )
    found = pairs.select(first="number", second="number_right", similarity=similarity)
    found = found.filter(pl.col("similarity") >= LEAST_SIMILARITY)
    return Alignments(found.sort("similarity", descending=True, maintain_order=True))


def _letter_grams(senses: pl.DataFrame, language: str) -> sparse.csr_array:
    """Sense × run of letters. A run weighs less if it is common, comes late, or is in the word's other senses too."""
    texts = senses.select(pl.col("definition").fill_null("") + " " + pl.col("related").list.sort().list.join(" "))
    words = tokens(texts.to_series(), language).with_columns(token=" " + pl.col("token") + " ")
    starts = pl.int_ranges((pl.col("token").str.len_chars().cast(int) - _GRAM + 1).clip(1))
    grams = (
        words.with_columns(start=starts)
        .explode("start", empty_as_null=False)
        .select("row", "position", gram=pl.col("token").str.slice("start", _GRAM).rank("dense") - 1)
        .unique(["row", "gram"], keep="first", maintain_order=True)
    )
    entry = senses.select(pl.struct("source", "word").rank("dense")).to_series()[grams["row"]]
    rarity = ((len(senses) + 1) / pl.len().over("gram")).log()
    weight = rarity * (3 + pl.col("position")) ** -0.3 / pl.len().over("entry", "gram")
    weights = grams.with_columns(entry=entry).select(weight).to_series()
    rows, columns = grams["row"].to_numpy(), grams["gram"].to_numpy().astype(np.int32)
    return unit_length(incidence(rows, columns, (len(senses), columns.max(initial=-1) + 1), weights))


def _related(senses: pl.DataFrame) -> sparse.csr_array:
    words = senses.select("row", "related").explode("related", empty_as_null=False)
    return unit_length(bag_matrix(words["row"], words["related"], len(senses)).sign())
