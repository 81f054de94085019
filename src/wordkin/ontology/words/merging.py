"""Merge dictionaries into one graph of synonyms, and is-a sources into one list of pairs."""

from collections.abc import Mapping
from typing import NamedTuple

import polars as pl

from wordkin.errors import WordkinError
from wordkin.formats.lexicon.pos import MAIN_POS
from wordkin.ontology.words.lexicon import Sources, isa_pairs

MOST_PAIRS = 100_000_000

# A hypernym with this many capitalised hyponyms is a class of names, such as "river"...
_NAMES_IN_A_CLASS = 10
# ...unless the source capitalises nearly everything.
_SHARE_CAPITALISED_BY_HABIT = 0.9


class WordGraph(NamedTuple):
    """What the paper's method and the baselines take: words with no senses."""

    words: pl.DataFrame
    entries: pl.DataFrame
    synonyms: pl.DataFrame
    isa: pl.DataFrame


def merge(sources: Sources) -> WordGraph:
    entries = merge_entries({name: source.synsets for name, source in sources.dictionaries.items()})
    isa = merge_isa({name: (source.synsets, source.links.frame) for name, source in sources.hypernyms.items()})
    words = word_table(entries, isa)
    return WordGraph(
        words,
        entries.join(words, on="word", how="semi", maintain_order="left"),
        synonym_edges(entries),
        without_homonymous_names(isa, words).select("hyponym", "hypernym", "instance", "source"),
    )


def merge_entries(dictionaries: Mapping[str, pl.DataFrame]) -> pl.DataFrame:
    """All the dictionaries' synset tables as one, with `source`, and `synset` numbered anew."""
    entries = pl.concat([table.with_columns(source=pl.lit(name)) for name, table in sorted(dictionaries.items())])
    return entries.with_columns(synset=pl.struct("source", "synset").rle_id().cast(int))


def synonym_edges(entries: pl.DataFrame) -> pl.DataFrame:
    """Each entry is a clique. An edge `a < b` has the sum of its entries' weights, and their sources."""
    sizes = entries["synset"].value_counts()["count"].cast(float)
    if (pairs := int((sizes * (sizes - 1) / 2).sum())) > MOST_PAIRS:
        raise WordkinError(f"the dictionaries' entries make {pairs:,} pairs of words; the limit is {MOST_PAIRS:,}")
    # An Enum is a number that sorts as its word does, which keeps the large join small.
    words, sources = (pl.Enum(entries[column].unique().sort()) for column in ("word", "source"))
    members = entries.lazy().select("synset", pl.col("word").cast(words), pl.col("source").cast(sources), "weight")
    return (
        members.join(members.select("synset", b="word"), on="synset")
        .filter(pl.col("word") < pl.col("b"))
        .group_by(pl.col("word").alias("a"), "b")
        .agg(count=pl.col("weight").sum().round(9), sources=pl.col("source").unique().sort())
        .sort("a", "b")
        .with_columns(pl.col("a", "b").cast(str), pl.col("sources").cast(pl.List(pl.String)).list.join(","))
        .collect()
    )


def merge_isa(sources: Mapping[str, tuple[pl.DataFrame, pl.DataFrame]]) -> pl.DataFrame:
    """The pairs of each source's synsets and links. `instance` marks a proper name's pair with its class."""
    schema = dict.fromkeys(("hyponym", "hypernym", "hyponym_spelling", "hypernym_spelling"), str)
    tables = [pl.DataFrame(schema=schema | {"instance": bool, "source": str})]
    for name, (synsets, links) in sorted(sources.items()):
        tables.append(isa_pairs(synsets, links).with_columns(instance=_is_instance(), source=pl.lit(name)))
    return pl.concat(tables)


def _is_instance() -> pl.Expr:
    capitalised = _is_capitalised("hyponym_spelling") & ~_is_capitalised("hypernym_spelling")
    return (
        capitalised
        & (capitalised.sum().over("hypernym") >= _NAMES_IN_A_CLASS)
        & (capitalised.mean() < _SHARE_CAPITALISED_BY_HABIT)
    )


def _is_capitalised(column: str) -> pl.Expr:
    return pl.col(column).str.contains(r"^\p{Lu}")


def word_table(entries: pl.DataFrame, isa: pl.DataFrame) -> pl.DataFrame:
    """Every word that has a synonym or an is-a pair, sorted, with its commonest spelling.

    `pos` has a letter for each part of speech that a dictionary gives it, and `name` says that it is known
    only as an instance of a class.
    """
    has_synonym = pl.len().over("synset") > 1
    uses = pl.concat(
        [
            entries.filter(has_synonym).select("word", "spelling", has_synonym=True, name=False),
            isa.select(word="hyponym", spelling="hyponym_spelling", has_synonym=False, name="instance"),
            isa.select(word="hypernym", spelling="hypernym_spelling", has_synonym=False, name=False),
        ]
    )
    # Among equally common spellings, the last in code order is the lower-case one, and has its ё.
    commonest = pl.col("spelling").sort_by("name", "uses", "spelling", descending=[True, False, False]).last()
    words = (
        uses.with_columns(uses=pl.len().over("spelling"))
        .group_by("word")
        .agg(commonest, pl.col("has_synonym").any(), pl.col("name").all())
    )
    tagged = entries.filter(pl.col("pos").is_in(MAIN_POS))
    letters = tagged.group_by("word").agg(pl.col("pos").unique().sort().str.join(""))
    return words.join(letters, on="word", how="left").sort("word")


def without_homonymous_names(isa: pl.DataFrame, words: pl.DataFrame) -> pl.DataFrame:
    """Folding makes the name Вера one word with вера, "faith"; the name's class is no hypernym of that."""
    common_words = words.filter(~_is_capitalised("spelling"))["word"].implode()
    return isa.filter(~(pl.col("instance") & pl.col("hyponym").is_in(common_words)))
