"""The is-a links that the sources state, as pairs whose hypernym is still to be resolved to a sense."""

import polars as pl

from wordkin.ontology.recommended.hypernyms.dictionary import UNKNOWN, Dictionary, agree, among
from wordkin.ontology.recommended.hypernyms.resolution import options_of
from wordkin.ontology.words.neighbours import paired_products

# A bare pair holds of the hyponym's sense whose definition names the hypernym, or is nearest to it in topic.
_LOG_ODDS_OF_A_MATCH = 4


def statements(dictionary: Dictionary) -> pl.DataFrame:
    """A row for each stated link: `pair, sense, word, target, sure`, with its `source` and `instance`.

    A source may point one hyponym at several senses of a word, as Wiktionary's database does. Those links are one
    pair, and each is an option of it. `target` is null where the source gives the word alone, and `sure` is the
    probability that `sense` is the hyponym that is meant.
    """
    stated = dictionary.stated.with_row_index("link")
    stated = stated.join(_hyponym_senses(stated, dictionary), on="link", how="left", maintain_order="left")
    stated = stated.with_columns(sense=pl.coalesce("hyponym_sense", "sense"), sure=pl.col("sure").fill_null(1))
    stated = stated.join(_hypernym_words(stated, dictionary), on="link", how="left", maintain_order="left")
    exact = pl.when("names_sense").then("link")
    return stated.with_columns(word=pl.coalesce("word", "hypernym")).select(
        "sense",
        "word",
        "target",
        "sure",
        "source",
        "instance",
        "hyponym",
        exact="names_sense",
        pair=pl.col("link").min().over("source", "hyponym", "sense", "word", exact).cast(int),
    )


def stated_options(stated: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The senses that a source points at, or else all that the word may have."""
    known, senses = stated.drop_nulls("sense"), dictionary.senses
    pointed = known.drop_nulls("target")
    ends = pointed.select(
        pos=senses["pos"][pointed["sense"]],
        its_pos=senses["pos"][pointed["target"]],
        name=senses["proper"][pointed["target"]],
    )
    pointed = pointed.filter(ends.select(agree("pos", "its_pos") & ~pl.col("name")).to_series())
    bare = known.filter(pl.col("target").is_null(), ~pl.col("pair").is_in(pointed["pair"].implode())).drop("target")
    options = options_of(bare.unique("pair", keep="first", maintain_order=True), dictionary)
    return pl.concat([pointed, options.select(pointed.columns)]).unique(
        ["pair", "target"], keep="first", maintain_order=True
    )


def _hypernym_words(stated: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`link, word, target`: of a synset that is pointed at, the word that most of the hyponym's synsets share."""
    members = dictionary.senses.select(
        "word", "rank", target="number", synset=pl.col("synset").fill_null(-1 - pl.col("number"))
    )
    pointing = stated.drop_nulls("hypernym_sense").select("link", "source", "sense", "hypernym_sense")
    words = pointing.with_columns(members["synset"][pointing["hypernym_sense"]]).join(members, on="synset")
    words = words.with_columns(shared=pl.len().over("source", "sense", "word"), named=among(words, dictionary.named))
    best = words.sort(-pl.col("shared").cast(int), ~pl.col("named"), "rank", "target")
    return best.unique("link", keep="first").select("link", "word", "target")


def _hyponym_senses(stated: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`link, sense, sure` for the links that give their hyponym as a bare word."""
    senses = dictionary.senses.select("word", "pos", "proper", "rank", "concept", sense="number")
    above = senses.filter(~pl.col("proper")).select(hypernym="word", its_pos="pos", target="sense")
    is_stated, odds = pl.col("rank") > 0, pl.col("odds")
    rows = (
        stated.filter(pl.col("hyponym_sense").is_null())
        .select("link", "hyponym", "hypernym", "instance", given=pl.col("pos").fill_null(UNKNOWN))
        .join(senses, left_on="hyponym", right_on="word", maintain_order="left_right")
        .join(above, on="hypernym", maintain_order="left_right")
        .filter(agree("pos", "its_pos"))
    )
    for preferred in (agree("pos", "given"), pl.col("proper") == pl.col("instance"), is_stated):
        rows = rows.filter(preferred | ~preferred.any().over("link"))
    topic = paired_products(dictionary.topics, rows["sense"].to_numpy(), rows["target"].to_numpy())
    match = pl.lit(topic) + among(rows.rename({"hypernym": "word"}), dictionary.named)
    return (
        rows.with_columns(odds=(_LOG_ODDS_OF_A_MATCH * match).exp() / pl.col("rank").clip(1))
        .group_by("link", "sense", maintain_order=True)
        .agg(odds.max(), pl.col("concept").first())
        .with_columns(sure=odds.sum().over("link", "concept") / odds.sum().over("link"))
        .sort("sure", odds, -pl.col("sense"))
        .unique("link", keep="last")
        .select("link", "sense", "sure")
    )
