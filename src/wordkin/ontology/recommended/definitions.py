"""What definitions say: which words they name, and how much two of them share."""

import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import bag_matrix, incidence, places
from wordkin.spelling import fold

_STEM_LETTERS = 5  # cutting tokens short stands in for a lemmatiser, in any language


def clauses(entries: pl.DataFrame, language: str) -> pl.DataFrame:
    """`word, sense, place, clause`: each folded definition, cut at its commas and semicolons."""
    defined = entries.drop_nulls("definition").select("word", "definition").unique(maintain_order=True)
    folded = pl.Series([fold(definition, language) for definition in defined["definition"]], dtype=pl.String)
    return (
        defined.select("word", clause=folded.str.replace_all(r"\([^()]*\)", " ").str.extract_all(r"[^,;:]+"))
        .with_row_index("sense")
        .explode("clause", empty_as_null=False)
        .with_columns(pl.col("clause").str.strip_chars(" ."), place=pl.int_range(pl.len()).over("sense"))
    )


def glosses(clauses: pl.DataFrame, words: pl.Series) -> sparse.csr_array:
    """Word × word that makes up a whole clause of its definition, weighing less the more clauses there are."""
    weights = clauses.select(1 / pl.len().over("sense")).to_series()
    return incidence(places(clauses["word"], words), places(clauses["clause"], words), (len(words),) * 2, weights)


def tokens(clauses: pl.DataFrame) -> pl.DataFrame:
    """The clauses with a row for each `token`, and its `position` in the clause."""
    listed = clauses.with_columns(token=pl.col("clause").str.extract_all(r"\w+(?:-\w+)*")).drop("clause")
    return listed.with_columns(position=pl.int_ranges(pl.col("token").list.len())).explode(
        "token", "position", empty_as_null=False
    )


def named_words(clauses: pl.DataFrame, words: pl.Series) -> pl.DataFrame:
    """The tokens, and pairs of adjacent tokens, that are other words of the vocabulary, as `named`."""
    found = tokens(clauses)
    following = pl.when(pl.col("position").shift(-1) > 0).then(pl.col("token").shift(-1))
    both = pl.concat([found.with_columns(named="token"), found.with_columns(named=pl.col("token") + " " + following)])
    return both.filter(pl.col("named").is_in(words.implode()) & (pl.col("named") != pl.col("word")))


def stems(clauses: pl.DataFrame, words: pl.Series) -> sparse.csr_array:
    """Word × stem of a token in its definitions."""
    found = tokens(clauses)
    return bag_matrix(places(found["word"], words), found["token"].str.slice(0, _STEM_LETTERS), len(words))
