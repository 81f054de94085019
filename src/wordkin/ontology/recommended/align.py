"""Find the senses that different sources give for one meaning of a word."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import bag_matrix, scaled
from wordkin.ontology.model import Inventory
from wordkin.ontology.recommended.products import row_products, unit_length
from wordkin.ontology.table import Table
from wordkin.ontology.words.tokens import tokens

LEAST_SIMILARITY = 0.06


@dataclass(frozen=True, slots=True)
class Alignment:
    first: int  # senses' numbers
    second: int
    similarity: float


class Alignments(Table[Alignment]):
    row = Alignment


def align(inventory: Inventory, language: str) -> Alignments:
    """The pairs of two sources' senses of one word that are alike, the most alike first."""
    senses = inventory.senses.frame
    shared = senses.select("number", "lexeme", "source", "ili").filter(pl.col("source").n_unique().over("lexeme") > 1)
    pairs = (
        shared.join(shared, on="lexeme")
        .filter(pl.col("source") < pl.col("source_right"))
        .sort("number", "number_right")
    )
    first, second = (pairs[name].to_numpy().astype(np.int32) for name in ("number", "number_right"))
    grams = _letter_grams(senses, shared["number"], language)
    pairs = pairs.with_columns(similarity=row_products(grams, grams, first, second))
    pairs = pairs.filter(pl.col("similarity") >= LEAST_SIMILARITY).sort(
        "similarity", descending=True, maintain_order=True
    )
    return Alignments(pairs.rename({"number": "first", "number_right": "second"}))


def _letter_grams(senses: pl.DataFrame, wanted: pl.Series, language: str) -> sparse.csr_array:
    found = tokens(senses["definition"][wanted], language).with_columns(token=" " + pl.col("token") + " ")
    grams = found.with_columns(start=pl.int_ranges(0, (pl.col("token").str.len_chars().cast(int) - 3).clip(1))).explode(
        "start", empty_as_null=False
    )
    counts = bag_matrix(
        wanted[grams["row"]], grams.select(pl.col("token").str.slice("start", 4)).to_series(), len(senses)
    ).sign()
    return unit_length(scaled(counts, columns=np.log((len(wanted) + 1) / (counts.sum(axis=0) + 0.5))))
