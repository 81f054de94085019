"""Which rows of the sources are one lexeme: the same word, with the same part of speech and the same case."""

import polars as pl

from wordkin.ontology.words.tokens import tokens

_CAPITALISES_NOUNS = {"de", "lb", "nds", "gsw", "bar"}
# Above this share, a source's capitals are its style and say nothing about a word.
_CAPITALISED_BY_HABIT = 0.9
_GENUS_WITHIN = 4  # tokens from the start of a definition


def with_lexemes(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.DataFrame:
    """The rows with `pos`, `proper` and `lexeme`, numbered in the order of the words."""
    rows = _with_pos(_with_case(rows, language), analyses, language)
    # A row that repeats a stated sense is that sense's lexeme.
    columns = ("capital", "pos", "proper")
    rows = rows.with_columns(pl.col(name).gather(pl.coalesce("own_row", "row")) for name in columns)
    return rows.with_columns(lexeme=pl.struct("word", "capital", pl.col("pos").fill_null("")).rank("dense") - 1)


def _with_case(rows: pl.DataFrame, language: str) -> pl.DataFrame:
    """`capital` is false wherever a capital letter may be an accident of typing."""
    upper, stated = pl.col("lemma").str.contains(r"^\p{Lu}"), pl.col("rank") > 0
    rows = rows.with_columns(upper=upper, meant=upper.mean().over("source", "headword") < _CAPITALISED_BY_HABIT)
    if language in _CAPITALISES_NOUNS:
        return rows.with_columns(capital="upper")
    is_name = pl.col("proper") | (pl.col("upper") & pl.col("meant"))
    # A capital in a loose list counts if a source defines the word with one, or if none has the word without.
    rows = rows.with_columns(proper=is_name & ((stated & is_name).any() | is_name.all()).over("word"))
    rivals = (stated & ~pl.col("upper")).any().over("source", "word")
    return rows.with_columns(capital=pl.col("upper") & (pl.col("proper") | (stated & rivals)))


def _with_pos(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.DataFrame:
    """Where a source gives none, it is one of those that other sources or the analyser give the word.

    Among several, it is the one that the definition suggests, or else the one that most words of the entry can have.
    """
    given = (
        rows.drop_nulls("given_pos")
        .group_by("word", "capital")
        .agg(options=pl.col("given_pos").unique(maintain_order=True))
    )
    analysed = analyses.select("word", readings=pl.col("readings").str.extract_all("."))
    open_rows = (
        rows.with_columns(suggested=_suggested_pos(rows, analyses, language))
        .filter(pl.col("given_pos").is_null())
        .join(given, on=["word", "capital"], how="left", maintain_order="left")
        .join(analysed, on="word", how="left", maintain_order="left")
    )
    # Another source that has the word only as a noun does not make a noun of a sense that is defined here.
    both = pl.concat_list(pl.col("options").fill_null([]), pl.col("readings").fill_null([])).list.unique(
        maintain_order=True
    )
    options = pl.when(pl.col("rank") > 0).then(both).otherwise(pl.coalesce("options", "readings"))
    choices = (
        open_rows.select("row", "entry", "suggested", pos=options)
        .explode("pos", empty_as_null=False)
        .drop_nulls("pos")
        .with_columns(
            votes=pl.len().over("entry", "pos"), fits=pl.col("suggested").str.contains(pl.col("pos"), literal=True)
        )
        .sort("row", pl.col("fits").fill_null(False), "votes", descending=[False, True, True], maintain_order=True)
        .unique("row", keep="first")
    )
    rows = rows.join(choices.select("row", "pos"), on="row", how="left", maintain_order="left")
    rows = rows.with_columns(pos=pl.coalesce("given_pos", "pos"))
    # A stated synset has one part of speech, whatever was guessed of its words.
    commonest = pl.col("pos").filter(pl.col("rank") > 0).drop_nulls().mode().sort().first().over("entry")
    rows = rows.with_columns(agreed=pl.when(pl.col("rank") > 0).then(commonest))
    return rows.with_columns(pos=pl.coalesce("given_pos", "agreed", "pos"))


def _suggested_pos(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.Series:
    """Letters: a verb or a noun is defined by one in its dictionary form, and any other word is not."""
    definitions = rows.select(pl.when(pl.col("given_pos").is_null()).then("definition")).to_series()
    first = tokens(definitions, language).filter(pl.col("position") < _GENUS_WITHIN)
    lemmas = analyses.filter(pl.col("word") == pl.col("lemma"), pl.col("pos").is_in(["n", "v"])).select(
        token="word", genus="pos"
    )
    genus = first.join(lemmas, on="token", maintain_order="left").unique("row", keep="first")
    found = rows.select(pl.col("row").cast(int), "definition").join(genus, on="row", how="left", maintain_order="left")
    return found.select(pl.when(pl.col("definition").is_not_null()).then(pl.col("genus").fill_null("ar"))).to_series()
