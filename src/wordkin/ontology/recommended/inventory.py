"""Gather what the sources state: their senses, their lists of synonyms and their is-a pairs."""

import polars as pl

from wordkin.ontology.model import Inventory, Listings, Senses, StatedLinks
from wordkin.ontology.recommended.lexemes import with_lexemes
from wordkin.ontology.words.folding import folded
from wordkin.ontology.words.lexicon import Dictionary, Sources

# What tells a source's sense from its others, whether it was read as a dictionary or for its is-a pairs.
_SENSE_KEY = ["source", "lemma", "rank", "definition", "given_pos"]


def take_inventory(sources: Sources, analyses: pl.DataFrame, language: str) -> Inventory:
    rows = with_lexemes(_entry_rows(sources, language), analyses, language)
    # A word's senses stand together, where the source first has the word.
    stated = rows.filter(pl.col("rank") > 0).with_columns(start=pl.col("row").min().over("source", "lemma"))
    senses = stated.sort("start", "rank", "row").with_row_index("number")
    numbers = senses.select(own_row="row", sense="number")
    rows = rows.join(numbers, on="own_row", how="left", maintain_order="left")

    listed = rows.filter(pl.col("sense").is_null()).group_by(row="origin").agg(listed="word")
    senses = senses.join(listed, on="row", how="left", maintain_order="left")
    synonyms = pl.col("listed").list.unique(maintain_order=True).fill_null([])
    senses = senses.with_columns(synset=pl.col("entry").rank("dense") - 1, synonyms=synonyms)

    tables = [_synset_links(name, source, senses) for name, source in sources.hypernyms.items()]
    links = pl.concat([StatedLinks(table).frame for table in (*tables, _sense_links(rows, language))])
    links = links.filter((pl.col("hyponym") != pl.col("hypernym")) | pl.col("hypernym_sense").is_not_null())
    return Inventory(Senses(senses), Listings(rows), StatedLinks(_without_repeats(links)))


def _entry_rows(sources: Sources, language: str) -> pl.DataFrame:
    """A row for each word of each entry. `origin` is the row of the sense that lists the word as its synonym.

    `own_row` is the row that states the word's sense, if one does.
    """
    tables = [source.entries.frame.with_columns(source=pl.lit(name)) for name, source in sources.dictionaries.items()]
    for name, source in sources.hypernyms.items():
        linked = pl.col("synset").is_in(pl.concat([source.links.frame["lower"], source.links.frame["upper"]]).implode())
        entries = source.entries.frame.with_columns(source=pl.lit(name))
        if name in sources.dictionaries:
            entries = entries.filter(
                linked, ~pl.col("word").is_in(sources.dictionaries[name].entries.frame["word"].implode())
            )
            entries = entries.with_columns(rank=0)
        # Its loose words are in the wordnet, but as nobody's synonyms.
        loose = entries.filter(linked, rank=0).unique(["spelling", "pos"], keep="first", maintain_order=True)
        tables += [entries.filter(pl.col("rank") > 0), _bare(loose).with_columns(synset=-1 - pl.int_range(pl.len()))]
    rows = pl.concat(
        [table.with_columns(part=part) for part, table in enumerate(tables)], how="diagonal_relaxed"
    ).with_row_index("row")
    rows = rows.with_columns(entry=pl.struct("part", "synset").rle_id().cast(int), own_row="row")
    is_about_a_sense = (pl.col("rank") > 0) & pl.col("headword")
    rows = rows.with_columns(origin=pl.col("row").filter(is_about_a_sense).first().over("entry"))

    # Words that a sense names apart from its entry: synonyms, in an entry about that sense, and hypernyms, each alone.
    naming = rows.filter(pl.col("synonyms").list.len() > 0).with_columns(origin="row", entry=len(rows) + pl.col("row"))
    synonyms = _named(naming, "synonyms", language)
    heads = _bare(naming).with_columns(headword=True)
    hypernyms = _named(rows, "hypernyms", language).join(rows, on="word", how="anti", maintain_order="left")
    hypernyms = hypernyms.unique("spelling", keep="first", maintain_order=True).drop("origin")
    hypernyms = hypernyms.with_columns(entry=2 * len(rows) + pl.int_range(pl.len()))
    rows = pl.concat([rows, heads, synonyms, hypernyms], how="diagonal_relaxed").drop("row").with_row_index("row")
    return rows.rename({"spelling": "lemma", "pos": "given_pos"})


def _bare(rows: pl.DataFrame) -> pl.DataFrame:
    return rows.with_columns(
        rank=0,
        headword=False,
        definition=None,
        hypernyms=pl.col("hypernyms").list.head(0),
        synonyms=pl.col("synonyms").list.head(0),
    )


def _named(rows: pl.DataFrame, column: str, language: str) -> pl.DataFrame:
    named = _bare(rows.with_columns(spelling=column).explode("spelling", empty_as_null=False))
    return named.with_columns(
        word=folded(named["spelling"], language),
        labels=pl.col("labels").list.head(0),
        register=0,
        proper=False,
        own_row=None,
    )


def _synset_links(name: str, source: Dictionary, senses: pl.DataFrame) -> pl.DataFrame:
    """An entry that states senses is represented by its first, and any other by each of its words."""
    words = source.entries.frame.rename({"spelling": "lemma", "pos": "given_pos"}).with_columns(source=pl.lit(name))
    known = senses.select(*_SENSE_KEY, "number", "pos", is_name="proper").unique(_SENSE_KEY, keep="first")
    words = words.join(known, on=_SENSE_KEY, how="left", nulls_equal=True, maintain_order="left")
    is_stated = pl.col("number").is_not_null()
    ends = words.filter(~is_stated.any().over("synset") | (is_stated & (is_stated.cum_sum().over("synset") == 1)))
    ends = ends.select("synset", "word", "number", "is_name", pos=pl.coalesce("pos", "given_pos"))
    links = source.links.frame.join(ends, left_on="lower", right_on="synset", maintain_order="left_right")
    links = links.join(ends, left_on="upper", right_on="synset", maintain_order="left_right")
    return links.select(
        "pos",
        hyponym="word",
        hypernym="word_right",
        source=pl.lit(name),
        hyponym_sense="number",
        hypernym_sense="number_right",
        names_sense=pl.col("names_sense") & pl.col("number_right").is_not_null(),
        instance=pl.col("instance") | (pl.col("is_name") & ~pl.col("is_name_right").fill_null(False)).fill_null(False),
    )


def _sense_links(rows: pl.DataFrame, language: str) -> pl.DataFrame:
    named = rows.explode("hypernyms", empty_as_null=False)
    return named.select(
        "source",
        "pos",
        hyponym="word",
        hypernym=folded(named["hypernyms"], language),
        hyponym_sense="sense",
        instance="proper",
    )


def _without_repeats(links: pl.DataFrame) -> pl.DataFrame:
    """A source that says of which sense a pair holds does not also say it of the bare word."""
    has_sense = pl.col("hyponym_sense").is_not_null()
    return links.filter(has_sense | ~has_sense.any().over("source", "hyponym", "hypernym")).unique(maintain_order=True)
