"""Guess hypernyms where nothing is stated or defined: from a word's own head, and from its neighbours in space.

The model is fitted in each run, on the concepts that have a link. So it learns whether this language's compounds and
phrases are kinds of their heads, and how far these vectors can be trusted.
"""

import numpy as np
import polars as pl

from wordkin.ontology.incidence import incidence, inverse, places, scaled
from wordkin.ontology.recommended.hypernyms.choice import Choice
from wordkin.ontology.recommended.hypernyms.dictionary import UNKNOWN, Dictionary, agree, among
from wordkin.ontology.recommended.hypernyms.tokens import compound_heads
from wordkin.ontology.words.neighbours import nearest, paired_products, present, unit_rows
from wordkin.ontology.words.space import Space

_NEIGHBOURS = 20
_MOST_EXAMPLES = 5000  # concepts to learn from
_FEWEST_RIGHT = 20  # candidates, below which nothing can be learned
_KINDS = ("compound", "first", "last")


def guess(asked: pl.Series, links: pl.DataFrame, dictionary: Dictionary, space: Space) -> pl.DataFrame:
    """The candidate links of the `asked` concepts, learned from the `links` of the others."""
    concepts = dictionary.senses.unique("concept", keep="first").sort("concept")
    links = links.filter(~pl.col("instance"))
    taught = links["hyponym"].unique().sort()
    taught = taught.gather_every(1 + len(taught) // _MOST_EXAMPLES)
    wanted = pl.concat([asked, taught])
    by_head, by_neighbours = _heads(wanted, dictionary), _neighbours(wanted, links, dictionary, space)
    found = by_head.join(by_neighbours, on=["hyponym", "hypernym"], how="full", coalesce=True).sort(
        "hyponym", "hypernym"
    )
    low, high = concepts[found["hyponym"]], concepts[found["hypernym"]]
    found = found.with_columns(
        pl.col("hyponym_sense").fill_null(low["number"]),
        pl.col("hypernym_sense").fill_null(high["number"]),
        pos=low["pos"],
        its_pos=high["pos"],
    ).filter(agree("pos", "its_pos"), pl.col("hyponym") != pl.col("hypernym"))

    pairs = links.select("hyponym", "hypernym")
    further = pairs.join(pairs, left_on="hypernym", right_on="hyponym").select("hyponym", hypernym="hypernym_right")
    right, is_taught = among(found, pl.concat([pairs, further])), found["hyponym"].is_in(taught.implode())
    features = _features(found, among(found, pairs), links)
    if right.sum() < _FEWEST_RIGHT:
        return _as_links(found.clear().with_columns(score=0.0), dictionary)
    model = Choice.fit(features.filter(is_taught), right.filter(is_taught))
    return _as_links(found.with_columns(score=model(features).round(4)).filter(~is_taught), dictionary)


def _features(found: pl.DataFrame, is_link: pl.Series, links: pl.DataFrame) -> pl.DataFrame:
    counts = links["hypernym"].value_counts()
    hyponyms = pl.col("hypernym").replace_strict(*counts, default=0, return_dtype=pl.Float64) - is_link
    kind, is_head = pl.col("kind"), pl.col("kind").is_not_null()
    return found.with_columns(hyponyms=hyponyms).select(
        pl.col("votes", "nearest", "cosine").fill_null(0),
        pl.col("hyponyms").log1p(),
        *(kind.eq_missing(name).alias(name) for name in _KINDS),
        voted=pl.col("votes").fill_null(0).sqrt(),
        head_hyponyms=is_head * pl.col("hyponyms").log1p(),
        usual_sense=is_head * (pl.col("hyponyms") + 0.5) / (pl.col("hyponyms") + 0.5).sum().over("hyponym", "head"),
        head_share=pl.col("head_share").fill_null(0),
    )


def _heads(wanted: pl.Series, dictionary: Dictionary) -> pl.DataFrame:
    """The concepts of the words with which a concept's phrases begin or end, or in which its compounds end."""
    senses = dictionary.senses.filter(~pl.col("proper")).unique(["word", "concept"], keep="first", maintain_order=True)
    own = senses.filter(pl.col("concept").is_in(wanted.implode())).select(
        "word", hyponym="concept", hyponym_sense="number", size=pl.len().over("concept")
    )
    is_phrase, parts = pl.col("word").str.contains(" "), pl.col("word").str.split(" ").list
    compounds = compound_heads(own.filter(~is_phrase)["word"].unique(), dictionary.headwords["word"])
    compounds = compounds.unique("compound", keep="first").select("head", word="compound", kind=pl.lit("compound"))
    # Short words, and the few that have no part of speech, are mostly articles and the like.
    no_pos = pl.col("pos") == UNKNOWN
    targets = senses.filter(pl.col("word").str.len_chars() > 2, ~no_pos | (no_pos.mean() > 0.5))
    heads = [
        own.filter(is_phrase).with_columns(head=parts.first(), kind=pl.lit("first")),
        own.filter(is_phrase).with_columns(head=parts.last(), kind=pl.lit("last")),
        own.join(compounds, on="word"),
    ]
    return (
        pl.concat(heads)
        .join(targets.select(head="word", hypernym="concept", hypernym_sense="number"), on="head")
        .with_columns(head_share=pl.len().over("hyponym", "hypernym") / pl.col("size"))
        .sort("hyponym_sense", "hypernym_sense", "kind")
        .unique(["hyponym", "hypernym"], keep="first")
        .drop("word", "size")
    )


def _neighbours(wanted: pl.Series, links: pl.DataFrame, dictionary: Dictionary, space: Space) -> pl.DataFrame:
    """The hypernyms of the nearest concepts that have one. A word weighs less in a concept the more senses it has."""
    common = dictionary.senses.filter(~pl.col("proper"))
    shape = (dictionary.concept_count, len(space.words))
    members = incidence(common["concept"].to_numpy(), places(common["word"], space.words), shape).sign()
    shares = scaled(members, columns=inverse(members.sum(axis=0)))
    vectors, plainness = unit_rows(shares @ space.vectors), shares.sum(axis=1) * inverse(members.sum(axis=1))
    asking, voting = (ends[present(vectors)[ends]] for ends in (wanted.to_numpy(), np.unique(links["hyponym"])))
    near, cosines = nearest(vectors[asking], vectors[voting], _NEIGHBOURS + 1)
    votes = (
        pl.DataFrame({"asking": asking.repeat(near.shape[1]), "hyponym": voting[near].ravel(), "near": cosines.ravel()})
        .with_columns(weight=pl.col("near").clip(0) ** 4 * plainness[voting[near].ravel()])
        .filter(pl.col("asking") != pl.col("hyponym"), pl.col("weight") > 0)
        .with_columns(pl.col("weight") / pl.col("weight").sum().over("asking"))
        .join(links.select("hyponym", "hypernym", "score"), on="hyponym", maintain_order="left_right")
        .group_by("asking", "hypernym", maintain_order=True)
        .agg(
            votes=(pl.col("weight") * pl.col("score")).sum().round(4),
            nearest=pl.col("near").max().round(3),
            neighbour=pl.col("hyponym").first(),
        )
        .rename({"asking": "hyponym"})
    )
    return votes.with_columns(
        cosine=paired_products(vectors, votes["hyponym"].to_numpy(), votes["hypernym"].to_numpy()).round(3)
    )


def _as_links(found: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    lemmas = dictionary.senses["lemma"]
    heads = dictionary.senses.unique("concept", keep="first").sort("concept")["lemma"]
    like = pl.format("guessed from its neighbour {}", heads.gather(found["neighbour"]))
    how = pl.when(pl.col("kind").is_not_null()).then(pl.lit("guessed from its head word")).otherwise(like)
    pair = (lemmas.gather(found[end]) for end in ("hyponym_sense", "hypernym_sense"))
    return found.select(
        "hyponym",
        "hypernym",
        "score",
        "hyponym_sense",
        "hypernym_sense",
        evidence=pl.concat_list(pl.format("{} → {} ({})", *pair, how)),
        inferred=True,
        instance=False,
    )
