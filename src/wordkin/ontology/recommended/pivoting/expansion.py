"""Senses that the translations show and the dictionaries do not tell apart. No word is new."""

from collections import defaultdict

import polars as pl

from wordkin.ontology.recommended.pivoting.matching import LEAST_SCORE
from wordkin.ontology.recommended.pivoting.translations import Translations


def more_senses(translations: Translations, scored: pl.DataFrame, matched: pl.DataFrame, expand: bool) -> pl.DataFrame:
    """`number, synset, score`: a further synset of the word of the sense `number`.

    With `expand`, every likely one. Without it, only for a row of a word list, which has no definition, and whose
    translations are not all in one synset, as `lawyer|avocado` are not.
    """
    members = translations.wordnet.members.filter(pl.struct("concept", "word").is_first_distinct())
    members = members.select("concept", "word", "number")
    odds = pl.col("score") / (1.0001 - pl.col("score"))
    likely = (
        members.join(scored, "concept")
        .sort(-pl.col("score"), "number", "synset")
        .group_by("word", "synset", maintain_order=True)
        .agg(pl.col("number", "concept").first(), score=(odds.sum() / (1 + odds.sum())).round(4))
        .filter(pl.col("score") >= LEAST_SCORE)
        .join(members.join(matched, "concept"), ["word", "synset"], "anti")
        .sort(-pl.col("score"), "number", "synset")
    )
    return (likely if expand else _other_meanings(likely, translations, matched)).select("number", "synset", "score")


def _other_meanings(likely: pl.DataFrame, translations: Translations, matched: pl.DataFrame) -> pl.DataFrame:
    """The rows that rest on a translation which no surer synset of the word has."""
    wordnet, pivot = translations.wordnet, translations.pivot
    own = translations.pairs.drop_nulls("sense")
    own = own.filter(wordnet.concepts.frame["definition"].gather(wordnet.concept_of_sense[own["sense"]]).is_null())
    listed, covered = defaultdict[str, set[int]](set), defaultdict[str, set[int]](set)
    for word, lexeme in own.select("word", "lexeme").iter_rows():
        listed[word].add(lexeme)

    def lexemes(synset: int) -> set[int]:
        return set(pivot.members.indices[pivot.members.indptr[synset] : pivot.members.indptr[synset + 1]].tolist())

    for word, synset in (
        wordnet.members.select("concept", "word").join(matched, "concept").select("word", "synset").iter_rows()
    ):
        covered[word] |= lexemes(synset)
    kept = []
    for word, synset in likely.select("word", "synset").iter_rows():
        support = listed[word] & lexemes(synset)
        kept.append(bool(support) and not support & covered[word])
        if kept[-1]:
            covered[word] |= support
    return likely.filter(pl.Series(kept, dtype=pl.Boolean))
