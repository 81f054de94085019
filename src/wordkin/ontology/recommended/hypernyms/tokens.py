"""Definitions as tokens, each with the headword that it is a form of. Inflection is learned from the dictionary."""

import polars as pl

from wordkin.spelling import fold

_ASIDE = r"\([^()]*\)|\[[^\[\]]*\]"
_TOKEN = r"\w+(?:-\w+)*|[,;:.]"
_SHORTEST_STEM = 3
_LONGEST_ENDING = 3
_FEWEST_FORMS = 3  # that show a change of ending, before it counts as inflection
_SHORTEST_HEAD = 4  # of a compound


def tokenise(senses: pl.DataFrame, language: str) -> pl.DataFrame:
    """`sense, token, capital, aside` in the order of the text. An aside is in brackets; those tokens come last."""
    defined = senses.drop_nulls("definition").select(sense="number", text="definition")
    texts = pl.concat(
        [
            defined.select("sense", pl.col("text").str.replace_all(_ASIDE, " "), aside=False),
            defined.select("sense", pl.col("text").str.extract_all(_ASIDE).list.join(" "), aside=True),
        ]
    )
    tokens = texts.select("sense", "aside", form=pl.col("text").str.extract_all(_TOKEN)).explode(
        "form", empty_as_null=False
    )
    forms = tokens["form"].unique()
    folded = pl.Series([fold(form, language) for form in forms], dtype=pl.String)
    return tokens.select(
        "sense",
        "aside",
        token=pl.col("form").replace_strict(forms, folded, return_dtype=pl.String),
        capital=pl.col("form").str.contains(r"^\p{Lu}"),
    )


def inflections(tokens: pl.Series, headwords: pl.DataFrame) -> pl.DataFrame:
    """`token, word, pos, ending, regularity` for the distinct `tokens` that look like inflected forms of a headword.

    A change of ending, such as -ies to -y, is as regular as the share of the tokens with that ending which it turns
    into a headword of one part of speech. Each token takes the change that most tokens show.
    """
    forms = _cut(tokens.to_frame("token"), "token", "ending")
    with_ending = forms.group_by("ending").len("possible")
    change = ("ending", "replacement", "pos")
    return (
        forms.join(_cut(headwords.filter(~pl.col("word").str.contains(" ")), "word", "replacement"), on="stem")
        .filter(pl.col("ending").str.head(1) != pl.col("replacement").str.head(1))
        .with_columns(shown=pl.len().over(change))
        .filter(pl.col("shown") >= _FEWEST_FORMS)
        .join(with_ending, on="ending")
        .with_columns(regularity=pl.col("shown") / pl.col("possible"))
        .sort(pl.col("shown") * pl.col("regularity"), "word", "pos", descending=True)
        .unique("token", keep="first")
        .select("token", "word", "pos", "ending", "regularity")
    )


def compound_heads(words: pl.Series, headwords: pl.Series) -> pl.DataFrame:
    """`compound, head`: each of the distinct `words` with every headword in which it ends, the longest first."""
    starts = pl.int_ranges(_SHORTEST_STEM, pl.col("compound").str.len_chars().cast(int) - _SHORTEST_HEAD + 1)
    return (
        words.to_frame("compound")
        .with_columns(start=starts)
        .explode("start", empty_as_null=False)
        .select("compound", head=pl.col("compound").str.slice("start"))
        .filter(pl.col("head").is_in(headwords.implode()))
    )


def head_patterns(whole: pl.Expr, part: pl.Expr) -> dict[str, pl.Expr]:
    """The ways in which a part may be the head of a compound or a phrase."""
    length = part.str.len_chars()
    long_enough = (length >= _SHORTEST_STEM) & (whole.str.len_chars() > length + _SHORTEST_STEM)
    last = whole.str.ends_with(" " + part)
    return {
        "compound": long_enough & whole.str.ends_with(part) & ~last,
        "last": long_enough & last,
        "first": long_enough & whole.str.starts_with(part + " "),
    }


def _cut(table: pl.DataFrame, column: str, ending: str) -> pl.DataFrame:
    """Every way to part the words of a column into a `stem` and a short ending."""
    length = pl.col(column).str.len_chars().cast(int)
    return pl.concat(
        table.filter(length - cut >= _SHORTEST_STEM).with_columns(
            pl.col(column).str.tail(cut).alias(ending), stem=pl.col(column).str.head(length - cut)
        )
        for cut in range(_LONGEST_ENDING + 1)
    )
