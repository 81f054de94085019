"""Fit the pivot's model to judged pairs of a word and a synset.

The judges did not say which of the word's concepts is meant, so a pair's odds are the sum of those of its concepts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from wordkin.ontology.model import Concepts, Senses, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import Choice
from wordkin.ontology.recommended.pivoting.features import Candidates
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.scoring.splits import lots

# Of the candidates that nobody judged, this share counts as wrong: they are mostly wrong, but not all.
_UNJUDGED_SHARE = 0.3
_OWN_TRANSLATIONS = 3
_LEAST_SHARE = 0.3


def shapes(translations: Translations) -> Iterator[Translations]:
    """The same data in the three shapes in which users have theirs, so that one model serves them all.

    They are: a dictionary beside a bilingual list; a dictionary whose senses have translations; and a bare word list.
    """
    yield translations
    wordnet, pivot = translations.wordnet, translations.pivot
    shares = translations.shares.with_columns(translations=pivot.lexemes["spelling"][translations.shares["lexeme"]])
    own = _best(shares.filter(pl.col("share") >= _LEAST_SHARE), "concept", "word")
    senses = wordnet.members.drop("translations").join(own, ["concept", "word"], "left").sort("number")
    senses = senses.with_columns(pl.col("translations").fill_null([]))
    yield Translations(replace(wordnet, senses=Senses(senses)), pivot, {})
    listed = _best(shares.with_columns(pos=pivot.lexemes["pos"][shares["lexeme"]]), "word", "pos")
    listed = listed.with_row_index("number").with_columns(lemma="word", head="word", source=pl.lit("list"), rank=1)
    concepts = Concepts(listed.with_columns(senses=pl.concat_list("number")))
    yield Translations(Wordnet(wordnet.language, Senses(listed), concepts), pivot, {})


def _best(shares: pl.DataFrame, *owner: str) -> pl.DataFrame:
    summed = shares.group_by(*owner, "translations").agg(
        (pl.col("weight").cast(float) * pl.col("share")).sum().round(4)
    )
    close = summed.filter(pl.col("weight") >= pl.col("weight").max().over(owner) * 0.7)
    ranked = close.sort(*owner, -pl.col("weight"), "translations")
    return ranked.group_by(owner, maintain_order=True).agg(pl.col("translations").head(_OWN_TRANSLATIONS))


def examples(candidates: Candidates, judged: pl.DataFrame) -> pl.DataFrame:
    """`row, word, synset, right`, where `row` is the candidate's."""
    words = candidates.translations.wordnet.members.select("concept", "word").unique(maintain_order=True)
    rows = words.filter(pl.col("word").is_in(judged["word"].implode())).join(
        candidates.pairs.with_row_index("row"), "concept"
    )
    rows = rows.join(judged, ["word", "synset"], "left").sort("word", "row")
    drawn = lots(rows.select(pl.format("{} {}", "word", "synset")).to_series(), "unjudged") < _UNJUDGED_SHARE
    return rows.filter(pl.col("right").is_not_null() | pl.Series(drawn)).with_columns(pl.col("right").fill_null(False))


def fit(features: Sequence[pl.DataFrame], labelled: Sequence[pl.DataFrame]) -> Choice:
    """From the features and the `examples` of each shape."""
    rows = pl.concat(rows.with_columns(shape=shape) for shape, rows in enumerate(labelled))
    table = pl.concat(table[own["row"]] for table, own in zip(features, labelled, strict=True))
    return Choice.fit(table, rows["right"], rows.select(pl.struct("shape", "word", "synset")).to_series(), ridge=30)
