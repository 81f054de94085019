"""Which rows of the sources are one lexeme: the same word, with the same part of speech and the same case."""

import polars as pl

from wordkin.ontology.words.tokens import tokens

_CAPITALISES_NOUNS = {"de", "lb", "nds", "gsw", "bar"}
# Above this share, a source's capitals are its style and say nothing about a word.
_CAPITALISED_BY_HABIT = 0.9

_IS_STATED = pl.col("rank") > 0


def with_lexemes(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.DataFrame:
    """The rows with `capital`, `pos`, `proper` and `lexeme`, which is numbered in the order of the words."""
    rows = _with_pos(_with_case(rows, language), analyses, language)
    # A row that repeats a stated sense is of that sense's lexeme.
    rows = rows.with_columns(pl.col("capital", "pos", "proper").gather(pl.coalesce("own_row", "row")))
    return rows.with_columns(lexeme=pl.struct("word", "capital", pl.col("pos").fill_null("")).rank("dense") - 1)


def _with_case(rows: pl.DataFrame, language: str) -> pl.DataFrame:
    """`capital` is false wherever a capital letter may be an accident of typing."""
    upper = pl.col("upper")
    rows = rows.with_columns(upper=pl.col("lemma").str.contains(r"^\p{Lu}"))
    if language in _CAPITALISES_NOUNS:
        return rows.with_columns(capital=upper)
    is_name = pl.col("proper") | (upper & (upper.mean().over("source", "headword") < _CAPITALISED_BY_HABIT))
    rows = rows.with_columns(proper=is_name)
    # In a loose list, a capital counts if a source defines the word with one, or if none has the word without.
    attested = ((_IS_STATED & pl.col("proper")).any() | pl.col("proper").all()).over("word")
    rows = rows.with_columns(proper=pl.col("proper") & attested)
    defined_apart = _IS_STATED & (_IS_STATED & ~upper).any().over("source", "word")
    return rows.with_columns(capital=upper & (pl.col("proper") | defined_apart))


def _with_pos(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.DataFrame:
    """Where a source gives none, it is one of those that other sources or the analyser give the word.

    Among several, it is the one that the definition suggests, or else the one that most words of the entry can have.
    """
    options = _options(rows, analyses).join(_suggestions(rows, analyses, language), on="row", how="left")
    chosen = (
        options.with_columns(votes=pl.len().over("entry", "pos"))
        .sort(
            "row", ~pl.col("suggested").str.contains(pl.col("pos"), literal=True), -pl.col("votes").cast(int), "order"
        )
        .unique("row", keep="first")
    )
    rows = rows.join(chosen.select("row", "pos"), on="row", how="left", maintain_order="left")
    rows = rows.with_columns(pos=pl.coalesce("given_pos", "pos"))
    # A stated synset has one part of speech, whatever was guessed of its words.
    tagged = rows.filter(_IS_STATED).drop_nulls("pos").with_columns(votes=pl.len().over("entry", "pos").cast(int))
    agreed = tagged.sort(-pl.col("votes"), "row").unique("entry", keep="first").select("entry", agreed="pos")
    rows = rows.join(agreed, on="entry", how="left", maintain_order="left")
    return rows.with_columns(pos=pl.coalesce("given_pos", pl.when(_IS_STATED).then("agreed"), "pos"))


def _options(rows: pl.DataFrame, analyses: pl.DataFrame) -> pl.DataFrame:
    """`row, entry, pos, order` for the rows that have no part of speech."""
    given = (
        rows.drop_nulls("given_pos")
        .group_by("word", "capital")
        .agg(given=pl.col("given_pos").unique(maintain_order=True))
    )
    untagged = (
        rows.filter(pl.col("given_pos").is_null())
        .join(given, on=["word", "capital"], how="left", maintain_order="left")
        .join(analyses.select("word", "readings"), on="word", how="left", maintain_order="left")
        .with_columns(pl.when("proper").then(pl.col("readings").str.replace(".+", "n")).otherwise("readings"))
        .with_columns(pl.col("readings").str.extract_all("."))
    )
    # A source that has the word only as a noun does not make a noun of every sense that another defines.
    either = pl.concat_list(pl.col("given", "readings").fill_null([])).list.unique(maintain_order=True)
    # With no analyser, only the alignment can choose among several for a stated sense.
    of_sense = pl.when(pl.col("readings").is_not_null() | (either.list.len() == 1)).then(either)
    options = untagged.select(
        "row", "entry", pos=pl.when(_IS_STATED).then(of_sense).otherwise(pl.coalesce("given", "readings"))
    )
    return options.explode("pos", empty_as_null=False).drop_nulls("pos").with_row_index("order")


def _suggestions(rows: pl.DataFrame, analyses: pl.DataFrame, language: str) -> pl.DataFrame:
    """`row, suggested`: letters. A noun or a verb is defined by one in its dictionary form, and other words are not."""
    defined = rows.filter(pl.col("given_pos").is_null()).drop_nulls("definition")
    lemmas = analyses.filter(pl.col("pos").is_in(["n", "v"])).select("pos", lemma="word")
    forms = analyses.select("lemma", token="word").join(lemmas, on="lemma")
    first = (
        tokens(defined["definition"], language)
        .join(forms, on="token", maintain_order="left")
        .unique("row", keep="first")
    )
    suggested = pl.when(pl.col("token") == pl.col("lemma")).then("pos").otherwise(pl.lit("ar"))
    return first.select(row=defined["row"].gather(first["row"]), suggested=suggested)
