"""From pairs of senses to links between concepts, each weighed against its rivals and against what lies below it."""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import incidence, membership, places
from wordkin.ontology.recommended.hypernyms.choice import logit
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary, among
from wordkin.ontology.recommended.products import row_products

_STEPS_DOWN = 3
_LIKELY = 0.3  # the score from which a link counts in what lies below a concept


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
            hyponym_sense=pl.col("sense").first(),
            hypernym_sense=pl.col("target").first(),
            inferred=~stated.any(),
            votes=score.sum().round(4),
            read=score.filter(~stated).max().fill_null(0),
        )
    )


def link_features(links: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    senses, inferred = dictionary.senses, pl.col("inferred")
    low, high = (links[end].to_numpy().astype(np.int32) for end in ("hyponym", "hypernym"))
    words = senses["word"].unique(maintain_order=True)
    members = membership(senses["concept"], senses["word"], words)
    count = members.shape[0]

    best = links.select(pl.col("votes").rank("ordinal", descending=True).over("hyponym") == 1).to_series()
    likely = (best & (links["score"] >= _LIKELY)).to_numpy()
    children = incidence(high[likely], low[likely], (count, count))
    below, level = children, children
    for _ in range(_STEPS_DOWN - 1):
        level = level @ children
        below = below + level

    # If oaks are trees and trees are plants, some of the definitions of trees will say "plant".
    named = dictionary.named
    mentions = incidence(senses["concept"][named["sense"]].to_numpy(), places(named["word"], words), members.shape).sign()
    said = incidence(low, places(senses["word"][links["hypernym_sense"]], words), members.shape).sign().maximum(mentions)
    word, one_word = places(senses["word"][links["hypernym_sense"]], words), sparse.eye_array(len(words), format="csr")
    order = np.argsort(low, kind="stable")
    observed = np.empty(len(links))
    observed[order] = row_products(below.sign() @ said, one_word, low[order], word[order])
    size, direct = below.sum(axis=1), children.sum(axis=1)
    expected = size[low] * said.sum(axis=0)[word] / count

    reverse = among(links, links.filter(pl.col("score") >= _LIKELY).select(hyponym="hypernym", hypernym="hyponym"))
    return links.select(
        "inferred",
        stated_score=~inferred * logit(pl.col("score")),
        inferred_score=inferred * logit(pl.col("score")),
        stated_and_read=~inferred * pl.col("read"),
        backing=pl.col("votes") / pl.col("votes").max().over("hyponym").clip(1e-4),
        votes=pl.col("votes").log1p(),
        beside_stated=inferred & (~inferred).any().over("hyponym"),
        rivals=(pl.col("votes").sum().over("hyponym") - pl.col("votes")).round(4).log1p(),
        below=np.log1p(size[low]),
        corroborated=np.log((observed + 1) / (expected + 1)),
        corroborated_share=np.sqrt(observed / (size[low] + 3)),
        siblings=np.log1p(direct[high] - likely),
        narrower=np.log((size[low] + 1) / ((size[high] - likely * size[low]).clip(0) + 1)).clip(0),
        reverse=reverse,
    )
