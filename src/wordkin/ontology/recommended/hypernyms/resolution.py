"""Which sense of its hypernym a hyponym means: the plant and not the wood, in "oak: a tree".

A *pair* is a `sense` and its hypernym `word`, with the probability `head` that the word is right. Its *options* are
its rows with each `target`: a sense that the word may have there.
"""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import incidence, membership, places
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary, agree
from wordkin.ontology.recommended.products import Indices, Values, row_products, unit_length
from wordkin.ontology.words.neighbours import paired_products

# Half of a word's definitions follow the one before in the alphabet by chance. Far more, and they have been sorted.
_SORTED = 0.75


def options_of(pairs: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The word's first sense in each of its concepts. A source that has an entry for the word means one of those."""
    senses = dictionary.senses.filter(~pl.col("proper")).with_columns(
        target=pl.col("number").min().over("word", "concept")
    )
    targets = senses.select("word", "target", its_pos="pos", its_source=pl.when(pl.col("rank") > 0).then("source"))
    own = pl.col("its_source").eq_missing(pl.col("source"))
    return (
        pairs.with_columns(dictionary.senses["pos"][pairs["sense"]])
        .join(targets.unique(maintain_order=True), on="word", maintain_order="left_right")
        .filter(agree("pos", "its_pos"), pl.col("target") != pl.col("sense"))
        .filter(own | ~own.any().over("pair"))
        .unique(["pair", "target"], keep="first", maintain_order=True)
        .select(*pairs.columns, "target")
    )


def resolve(options: pl.DataFrame, dictionary: Dictionary, model: LinkModel) -> pl.DataFrame:
    """The options with `meant`: the probability of the target, given the word."""
    features = sense_features(options, dictionary)
    options = with_shares(options, model.sense(features, options["pair"]))
    options = with_shares(options, model.usual_sense(features.hstack(usage_features(options)), options["pair"]))
    return options.with_columns(meant=pl.col("share") * model.fits(fit_features(options, features)))


def best_targets(options: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """For each pair, the concepts `hyponym` and `hypernym` of its likeliest option, with `score` and `evidence`."""
    low, high = (dictionary.senses.select("concept", "lemma", "proper")[options[end]] for end in ("sense", "target"))
    meant = pl.when("exact").then(1).otherwise(pl.col("meant").sum().over("pair", "hypernym"))
    where = pl.when("stated").then("source").otherwise(pl.col("source") + " definition")
    return (
        options.with_columns(hyponym=low["concept"], hypernym=high["concept"], low=low["lemma"], high=high["lemma"])
        .with_columns(pl.col("instance") | low["proper"], score=(pl.col("head") * pl.col("sure") * meant).round(4))
        .filter(pl.col("hyponym") != pl.col("hypernym"))
        .sort("pair", -pl.col("score"), "target")
        .unique("pair", keep="first", maintain_order=True)
        .with_columns(evidence=pl.format("{} → {} ({})", "low", "high", where))
    )


def with_shares(options: pl.DataFrame, probabilities: pl.Series) -> pl.DataFrame:
    share = pl.col("share")
    return options.with_columns(share=probabilities).with_columns(share / share.sum().over("pair"))


def sense_features(options: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    senses = dictionary.senses.with_columns(ordered=_is_ordered(), named=_times_named(dictionary))
    high = senses.select("rank", "register", "labels", "translations", "ordered", "named")[options["target"]]
    low = senses.select(own_labels="labels", own_register="register")[options["sense"]]
    table = options.hstack(high).hstack(low).hstack(_comparisons(options, dictionary))
    place, ordered, named = pl.col("target").rank("min").over("pair"), pl.col("ordered"), pl.col("named").sqrt()
    shares_label = pl.col("labels").list.set_intersection("own_labels").list.len() > 0
    return table.select(
        "topic",
        "overlap",
        "overlap_with_hyponyms",
        "names_itself",
        "names_users",
        "support",
        "translation_heads",
        place=ordered * place.log(),
        named=named / (named.sum().over("pair") + 1),
        marked=pl.col("register") > pl.col("own_register"),
        # With no order to go by, the main sense is the one that is unlabelled and most translated.
        unordered_other_label=~ordered & (pl.col("labels").list.len() > 0) & ~shares_label,
        unordered_translations=~ordered * pl.col("translations").list.len().log1p(),
        unordered_translation_heads=~ordered * pl.col("translation_heads"),
    )


def usage_features(options: pl.DataFrame) -> pl.DataFrame:
    """From the first round's `share`: how often the word's other hyponyms mean the target."""
    votes, weight = pl.col("share") * pl.col("head"), pl.col("head")
    won, cast = votes.sum().over("target") - votes, weight.sum().over("target") - weight
    usual = ((won + 1 / pl.len().over("pair")) / (cast + 1)).log()
    return options.select(usual=usual, usual_among_many=usual * cast.log1p())


def fit_features(options: pl.DataFrame, features: pl.DataFrame) -> pl.DataFrame:
    """What a pair's likely targets are like, in each of its rows. The dictionary may lack the right sense."""
    table = features.hstack(options.select("pair", "share", "word"))
    likely = pl.col("topic", "overlap_with_hyponyms", "names_users", "support", "names_itself", "translation_heads")
    return table.select(
        (likely * pl.col("share")).sum().over("pair"),
        options=pl.len().over("pair").log(),
        hyponyms=pl.col("pair").n_unique().over("word").log(),
    )


def _comparisons(options: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """How a target's entry compares with the hyponym's, and with those of the word's other hyponyms."""
    senses, terms, words = dictionary.senses, dictionary.terms, dictionary.words
    sense, target = (options[column].to_numpy().astype(np.int32) for column in ("sense", "target"))
    word, concept = places(options["word"], words), senses["concept"].to_numpy().astype(np.int32)
    one_word = sparse.eye_array(len(words), format="csr")

    def by_sense(table: pl.DataFrame, values: pl.Series | int = 1) -> sparse.csr_array:
        return incidence(table["sense"].to_numpy(), places(table["word"], words), (len(senses), len(words)), values)

    pairs = options.unique(["sense", "word"], keep="first", maintain_order=True)
    hypernyms, mentions = by_sense(pairs, pairs["head"]), by_sense(dictionary.named)
    users = (mentions.T @ by_sense(senses.select("word", sense="number"))).tocsr().sign()  # are defined with the word
    members = membership(senses["concept"], senses["word"], words)
    said = (incidence(concept, np.arange(len(senses)), (members.shape[0], len(senses))) @ hypernyms).sign()
    support = row_products(said, members, concept[sense], concept[target]) - 1
    return pl.DataFrame(
        {
            "topic": paired_products(dictionary.topics, sense, target),
            "overlap": np.sqrt(row_products(terms, terms, sense, target)),
            "overlap_with_hyponyms": np.sqrt(_by_word(unit_length(hypernyms.T.tocsr() @ terms), terms, word, target)),
            "names_itself": row_products(mentions, one_word, target, word),
            "names_users": np.log1p(_by_word(users, mentions, word, target)),
            # The target's synonyms are hypernyms of the hyponym or of its synonyms, too.
            "support": np.log1p(support.clip(0)),
            "translation_heads": _translation_heads(options, dictionary),
        }
    )


def _by_word(left: sparse.csr_array, right: sparse.csr_array, word: Indices, target: Indices) -> Values:
    """`row_products` in the order of the words, since the row of a common hypernym is long."""
    order, products = np.argsort(word, kind="stable"), np.empty(len(word), np.float32)
    products[order] = row_products(left, right, word[order], target[order])
    return products


def _translation_heads(options: pl.DataFrame, dictionary: Dictionary) -> pl.Series:
    """How many of the word's hyponyms have a translation that ends in one of the target's."""
    matches = (
        options.join(dictionary.translations, on="sense")
        .join(dictionary.translations.rename({"sense": "target", "translation": "its"}), on="target")
        .filter(pl.col("translation").str.ends_with(pl.col("its")))
        .group_by("target")
        .agg(count=pl.col("sense").n_unique())
    )
    return options.join(matches, on="target", how="left", maintain_order="left")["count"].fill_null(0).log1p()


def _is_ordered() -> pl.Expr:
    """Whether the source's order of senses says which comes first in use."""
    text = pl.col("definition")
    rising = (text > text.shift()).filter(pl.col("word") == pl.col("word").shift())
    return ((rising.sum() + 5) / (rising.count() + 10)).over("source") < _SORTED


def _times_named(dictionary: Dictionary) -> pl.Expr:
    """How many stated links point at each sense's synset."""
    counts = dictionary.senses["synset"][dictionary.stated["hypernym_sense"].drop_nulls()].drop_nulls().value_counts()
    return pl.col("synset").replace_strict(*counts, default=0, return_dtype=pl.Float64)
