"""From pairs of senses to links between concepts, each weighed against its rivals and against what lies below it."""

import numpy as np
import polars as pl
from numpy.typing import NDArray
from scipy import sparse

from wordkin.ontology.incidence import incidence, places
from wordkin.ontology.recommended.hypernyms.choice import Floats, LinkModel, logit
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary, among
from wordkin.ontology.recommended.products import Indices, cells, row_products

_LIKELY = 0.3  # the score from which a link counts in the draft of the hierarchy
_FEWEST_IN_A_CLASS = 10


def weigh(pairs: pl.DataFrame, dictionary: Dictionary, model: LinkModel) -> pl.DataFrame:
    """The links that the pairs make. Where a source names both senses, its word is taken for it."""
    links = between_concepts(pairs)
    scores = model.holds(link_features(links, dictionary)).round(4)
    return links.with_columns(score=pl.when("exact").then(1).otherwise(scores))


def between_concepts(pairs: pl.DataFrame) -> pl.DataFrame:
    """A row for each two concepts that some pair links, with the score and the senses of its best pair."""
    score, stated = pl.col("score"), pl.col("stated")
    return (
        pairs.sort(~stated, -score, "pair")
        .group_by("hyponym", "hypernym", maintain_order=True)
        .agg(
            score.max(),
            pl.col("evidence").unique(maintain_order=True),
            pl.col("instance", "exact").any(),
            pl.col("voters").max(),
            hyponym_sense=pl.col("sense").first(),
            hypernym_sense=pl.col("target").first(),
            inferred=~stated.any(),
            votes=score.sum().round(4),
            read=score.filter(~stated).max().fill_null(0),
            readers=pl.col("sense").filter(~stated).n_unique(),
        )
        .sort("hyponym", "hypernym")
    )


def link_features(links: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """Some look at a draft of the hierarchy, in which each concept is under the hypernym with most votes."""
    senses, count = dictionary.senses, dictionary.concept_count
    low, high = (links[end].to_numpy().astype(np.int32) for end in ("hyponym", "hypernym"))

    def best_by(column: str) -> NDArray[np.bool_]:
        is_best = pl.col(column).rank("ordinal", descending=True).over("hyponym") == 1
        return links.select(is_best & (pl.col(column) >= _LIKELY)).to_series().to_numpy()

    drafted = best_by("votes")
    parents, genera = (incidence(low[kept], high[kept], (count, count)) for kept in (drafted, best_by("read")))
    step = parents + sparse.eye_array(count, format="csr")  # up by one link or none
    below = (parents @ step @ step).T.tocsr().sign()
    related = cells(genera @ step @ step @ step, low, high) + row_products(genera, step @ step, low, high) > 0

    inferred, score = pl.col("inferred"), logit(pl.col("score"))
    other_definitions = inferred * (1 - _share_of_definitions(links, dictionary))
    bare, contradicted = pl.col("voters").is_not_null(), pl.col("read").max().over("hyponym") * ~related
    return links.select(
        "inferred",
        stated_score=~inferred * score,
        inferred_score=inferred * score,
        stated_and_read=~inferred * pl.col("read"),
        bare=bare,
        voters=pl.col("voters").fill_null(0),
        beside_stated=inferred & (~inferred).any().over("hyponym"),
        other_definitions=other_definitions,
        other_definitions_below=other_definitions * np.log1p(below.sum(axis=1)[low]),
        rivals=(pl.col("votes").sum().over("hyponym") - pl.col("votes")).round(4).log1p(),
        contradicted=contradicted,
        bare_contradicted=bare * contradicted,
        reversed=among(links, links.filter(pl.col("score") >= _LIKELY).select(hyponym="hypernym", hypernym="hyponym")),
        verb=senses["pos"].gather(links["hyponym_sense"]) == "v",
        below=np.log1p(below.sum(axis=1)[low]),
        siblings=np.log1p(parents.sum(axis=0)[high] - drafted),
        corroborated=_corroboration(below, low, senses["word"].gather(links["hypernym_sense"]), dictionary),
    )


def is_side_reading(links: pl.DataFrame, dictionary: Dictionary) -> pl.Series:
    """Whether a link would give a class a further hypernym, beside a stated one, on a minority of its definitions."""
    inferred, hyponyms = pl.col("inferred"), links.filter(~pl.col("instance"))["hypernym"].value_counts()
    is_class = pl.col("hyponym").replace_strict(*hyponyms, default=0, return_dtype=pl.Int64) >= _FEWEST_IN_A_CLASS
    beside_stated = inferred & (~inferred).any().over("hyponym")
    return links.select(is_class & beside_stated & (_share_of_definitions(links, dictionary) <= 1 / 2)).to_series()


def _share_of_definitions(links: pl.DataFrame, dictionary: Dictionary) -> pl.Series:
    """Of its hyponym's definitions, the share from which a link is read."""
    counts = np.bincount(dictionary.senses["concept"], dictionary.senses["definition"].is_not_null())
    return links["readers"] / pl.Series(counts[links["hyponym"].to_numpy()].clip(1))


def _corroboration(below: sparse.csr_array, low: Indices, above: pl.Series, dictionary: Dictionary) -> Floats:
    """If trees are plants, some trees will be defined as plants: the logarithm of how many, against chance."""
    senses, named, words = dictionary.senses, dictionary.named, dictionary.words
    concepts = senses["concept"].gather(named["sense"]).to_numpy()
    mentions = incidence(concepts, places(named["word"], words), (dictionary.concept_count, len(words))).sign()
    word = places(above, words)
    expected = below.sum(axis=1)[low] * mentions.sum(axis=0)[word] / max(1, len(np.unique(concepts)))
    return np.asarray(np.log((cells(below @ mentions, low, word) + 1) / (expected + 1)))
