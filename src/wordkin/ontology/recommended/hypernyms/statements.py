"""The is-a links that the sources state, as pairs whose hypernym is still to be resolved to a sense."""

import polars as pl

from wordkin.ontology.recommended.hypernyms.dictionary import UNKNOWN, Dictionary, agree, among
from wordkin.ontology.recommended.hypernyms.resolution import options_of
from wordkin.ontology.words.neighbours import paired_products

# In choosing a bare hyponym's sense, what a definition that names the hypernym counts for.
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
    # A thesaurus repeats a hypernym under each of a concept's words.
    concept = dictionary.senses["concept"].gather(stated["sense"])
    exact = pl.when("names_sense").then("link")
    return stated.with_columns(concept, word=pl.coalesce("word", "hypernym")).select(
        "sense",
        "word",
        "target",
        "sure",
        "voters",
        "source",
        "instance",
        "hyponym",
        exact="names_sense",
        pair=pl.col("link").min().over("source", "concept", "word", exact).cast(int),
    )


def stated_options(stated: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The senses that a source points at, or else all that the word may have."""
    known, senses = stated.drop_nulls("sense"), dictionary.senses
    pointed = known.drop_nulls("target").with_columns(pl.col("sense").min().over("pair"))
    ends = pointed.select(
        pos=senses["pos"].gather(pointed["sense"]),
        its_pos=senses["pos"].gather(pointed["target"]),
        name=senses["proper"].gather(pointed["target"]),
    )
    pointed = pointed.filter(ends.select(agree("pos", "its_pos") & ~pl.col("name")).to_series())
    bare = known.filter(pl.col("target").is_null(), ~pl.col("pair").is_in(pointed["pair"].implode())).drop("target")
    bare = bare.with_columns(pl.col("sure", "voters").max().over("pair")).sort("pair", "sense")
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
    words = pointing.with_columns(members["synset"].gather(pointing["hypernym_sense"])).join(members, on="synset")
    words = words.with_columns(shared=pl.len().over("source", "sense", "word"), named=among(words, dictionary.named))
    best = words.sort(-pl.col("shared").cast(int), ~pl.col("named"), "rank", "target")
    return best.unique("link", keep="first").select("link", "word", "target")


def _hyponym_senses(stated: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`link, sense, sure` for the links that give their hyponym as a bare word.

    Such a link holds of the concept that has most words with the same hypernym, or whose definition names it.
    """
    senses = dictionary.senses
    bare = stated.filter(pl.col("hyponym_sense").is_null())
    members = senses.select("word", "concept", "pos", "proper", "rank", sense="number").unique(
        ["word", "concept"], keep="first", maintain_order=True
    )
    rows = bare.select(
        "link", "instance", "source", word="hyponym", above="hypernym", given=pl.col("pos").fill_null(UNKNOWN)
    )
    rows = rows.join(members, on="word", maintain_order="left_right")
    possible = rows.join(dictionary.headwords.select(above="word", its_pos="pos"), on="above").filter(
        agree("pos", "its_pos")
    )
    rows = rows.with_columns(possible=among(rows, possible.select("above", "pos")))
    for preferred in (agree("pos", "given"), pl.col("possible"), pl.col("proper") == pl.col("instance")):
        rows = rows.filter(preferred | ~preferred.any().over("link"))

    sizes = senses.group_by("concept", "source").agg(size=pl.col("word").n_unique())
    rows = rows.join(sizes, on=["concept", "source"], how="left", maintain_order="left")
    main = senses.filter(~pl.col("proper")).unique("word", keep="first").select(above="word", target="number")
    rows = rows.join(main, on="above", how="left", maintain_order="left")
    topic = paired_products(
        dictionary.topics, rows["sense"].to_numpy(), rows["target"].fill_null(rows["sense"]).to_numpy()
    )
    named = among(rows.select("sense", word="above"), dictionary.named)
    voters, odds = pl.col("voters"), pl.col("odds")
    return (
        rows.with_columns(match=topic + named.to_numpy(), place=pl.int_range(1, pl.len() + 1).over("link"))
        .with_columns(voters=pl.col("word").n_unique().over("concept", "above"))
        .with_columns(odds=(_LOG_ODDS_OF_A_MATCH * (pl.col("match") + voters.log())).exp() / pl.col("place"))
        .with_columns(sure=odds / odds.sum().over("link"))
        .filter(pl.int_range(pl.len()).over("link") == odds.arg_max().over("link"))
        .select("link", "sense", "sure", voters=pl.col("voters") / pl.col("size").fill_null(1).clip(pl.col("voters")))
    )
