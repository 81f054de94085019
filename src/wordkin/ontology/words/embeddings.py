"""A vector for each word: its own, else its lemma's, else its head word's."""

import numpy as np
import polars as pl

from wordkin.formats.records import Source, Vectors
from wordkin.formats.vectors import read_vectors
from wordkin.ontology.incidence import places
from wordkin.ontology.words.lexicon import Sources
from wordkin.ontology.words.morphology import morphology
from wordkin.ontology.words.neighbours import Matrix, present, unit_rows
from wordkin.ontology.words.tokens import tokens
from wordkin.spelling import fold


def analyse(sources: Sources, language: str) -> pl.DataFrame:
    """`word, lemma, head, pos, readings` of the sources' words and of their definitions' tokens.

    Only a language with an analyser has them. `inflected` marks a mere token whose lemma has a row of its own.
    """
    analyser = morphology(language)
    entries = pl.concat(
        source.entries.frame for source in (*sources.dictionaries.values(), *sources.hypernyms.values())
    )
    words = {*entries["word"]}
    for listed in ("synonyms", "hypernyms"):
        words |= {fold(word, language) for word in entries[listed].explode(empty_as_null=False).unique()}
    in_definitions = set(tokens(entries["definition"].drop_nulls().unique(), language)["token"].unique()) - words

    def row(word: str) -> tuple[str | None, ...]:
        lemma = None if " " in word else analyser.lemma(word)
        return word, lemma, analyser.head(word), analyser.pos(word), analyser.readings(word)

    rows = {word: row(word) for word in words | in_definitions}
    lemmas = {rows[token][1] or token for token in in_definitions}
    rows |= {lemma: row(lemma) for lemma in lemmas - rows.keys()}
    table = pl.DataFrame(
        list(rows.values()), dict.fromkeys(("word", "lemma", "head", "pos", "readings"), str), orient="row"
    )
    return table.with_columns(inflected=pl.col("word").is_in(list(in_definitions - lemmas))).sort("word")


def look_up(analyses: pl.DataFrame, source: Source | None) -> tuple[pl.DataFrame, Matrix]:
    """The words that get a vector, with the column it was `found_by`, and their unit vectors in that order."""
    keys, analyses = ("word", "lemma", "head"), analyses.filter(~pl.col("inflected"))
    wanted = {key for column in keys for key in analyses[column].drop_nulls()}
    vectors = read_vectors(source, wanted) if source else Vectors([], np.zeros((0, 0), np.float32))
    usable = np.flatnonzero(present(vectors.matrix))
    known = pl.Series(vectors.words, dtype=pl.String)[usable]
    rows = np.array([places(analyses[column], known) for column in keys])
    found, first = rows.max(axis=0) >= 0, (rows >= 0).argmax(axis=0)
    table = analyses.select("word", found_by=pl.Series(np.array(keys)[first], dtype=pl.String)).filter(found)
    return table, unit_rows(vectors.matrix[usable[rows[first[found], found]]])
