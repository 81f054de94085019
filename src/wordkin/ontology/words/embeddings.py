"""A vector for each word: its own, else its lemma's, else its head word's."""

import numpy as np
import polars as pl

from wordkin.formats.records import Source, Vectors
from wordkin.formats.vectors import read_vectors
from wordkin.ontology.incidence import places
from wordkin.ontology.words.morphology import Morphology
from wordkin.ontology.words.neighbours import Matrix, present, unit_rows


def analyse(words: pl.DataFrame, morphology: Morphology) -> pl.DataFrame:
    """Each word's `lemma`, `head` and `pos`, where the language has an analyser. Names are left as they are."""
    rows = [
        (word, None, None, morphology.pos_of_names)
        if is_name
        else (word, None if " " in word else morphology.lemma(word), morphology.head(word), morphology.pos(word))
        for word, is_name in words.select("word", "name").iter_rows()
    ]
    return pl.DataFrame(rows, dict.fromkeys(("word", "lemma", "head", "pos"), str), orient="row")


def look_up(analyses: pl.DataFrame, source: Source | None) -> tuple[pl.DataFrame, Matrix]:
    """The words that get a vector, with the column it was `found_by`, and their unit vectors in that order."""
    keys = ("word", "lemma", "head")
    wanted = {key for column in keys for key in analyses[column].drop_nulls()}
    vectors = read_vectors(source, wanted) if source else Vectors([], np.zeros((0, 0), np.float32))
    usable = np.flatnonzero(present(vectors.matrix))
    known = pl.Series(vectors.words, dtype=pl.String)[usable]
    rows = np.array([places(analyses[column], known) for column in keys])
    found, first = rows.max(axis=0) >= 0, (rows >= 0).argmax(axis=0)
    table = analyses.select("word", found_by=pl.Series(np.array(keys)[first], dtype=pl.String)).filter(found)
    return table, unit_rows(vectors.matrix[usable[rows[first[found], found]]])
