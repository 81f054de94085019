"""The candidates for a definition's genus: every headword that it has, in any form, with what stands around it."""

import polars as pl

from wordkin.ontology.recommended.hypernyms.dictionary import UNKNOWN, Dictionary, agree, among
from wordkin.ontology.recommended.hypernyms.tokens import compound_heads, has_head

_HAVE_A_GENUS = ("n", "v", UNKNOWN)
_FIRST_TOKENS = 40
_LONGEST_PHRASE = 3
START, END = "^", "$"
ENDS_OF_CLAUSES = [END, ";", ":", ".", ","]


def candidates(dictionary: Dictionary) -> pl.DataFrame:
    """A row for each headword in each definition: `sense, pos, word`, how it matches, and what stands around it."""
    tokens = _placed_tokens(dictionary)
    headwords = dictionary.headwords.filter(pl.col("word").str.contains(r"^\w")).select(
        "word", its_pos="pos", always="capital", other_pos=pl.len().over("word") > 1
    )
    found = (
        pl.concat([*_phrases(tokens), _forms(tokens, dictionary)], how="diagonal_relaxed")
        .join(headwords, on="word")
        .filter(agree("pos", "its_pos"), pl.col("capital") | ~pl.col("always"))
        .sort("sense", "place", "length", "its_pos", descending=[False, False, True, True])
        .unique(["sense", "place", "length"], keep="first", maintain_order=True)
    )
    ends = tokens.select("sense", end="place", after="after")
    # Words of no known part of speech are mostly articles and the like, which do not count in the order.
    counts = ((pl.col("its_pos") != UNKNOWN) | (pl.col("pos") == UNKNOWN)) & (pl.col("length") == 1)
    found = (
        found.drop("after", "always")
        .with_columns(end=pl.col("place") + pl.col("length") - 1)
        .join(ends, on=["sense", "end"], maintain_order="left")
        .with_columns(
            pl.col("ending").fill_null(""),
            pl.col("regularity").fill_null(1),
            order=(counts.cum_sum() - counts).over("part"),
            first_part=pl.col("place") == pl.col("in_part"),
            previous=pl.when(counts).then("word").shift().forward_fill().over("part").fill_null(START),
        )
        .with_columns(leads=(pl.col("order") == 0) & pl.col("first_part") & (pl.col("closer") != ":"))
    )
    return _with_confirmations(found, dictionary)


def _with_confirmations(found: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """What the rest of the entry says for a candidate, whatever its place in the definition."""
    senses, word, defined = dictionary.senses, pl.col("word"), pl.col("defined")
    found = found.hstack(senses.select("concept", defined="word")[found["sense"]])
    stated = dictionary.stated.select(defined="hyponym", word="hypernym")
    synonyms = among(found, senses.select("concept", "word")) | among(found, dictionary.listed("synonyms"))
    return found.with_columns(in_word=has_head(defined, word), listed=(word != defined) & synonyms).with_columns(
        confirmed=pl.col("in_word") | pl.col("listed") | among(found, stated) | dictionary.translated_alike(found)
    )


def _placed_tokens(dictionary: Dictionary) -> pl.DataFrame:
    """A part of a definition ends at a semicolon, a colon or a full stop, and a clause at a comma too."""
    senses = dictionary.senses.filter(pl.col("pos").is_in(_HAVE_A_GENUS)).select("pos", sense="number")
    token, same_sense = pl.col("token"), pl.col("sense") == pl.col("sense").shift()
    before = pl.when(same_sense).then(token.shift()).otherwise(pl.lit(START))
    after = pl.when(same_sense.shift(-1)).then(token.shift(-1)).otherwise(pl.lit(END))
    row = pl.int_range(pl.len())

    def since(marks: list[str]) -> pl.Expr:
        return pl.when(pl.col("before").is_in(marks)).then(row).forward_fill()

    return (
        dictionary.tokens.filter(~pl.col("aside"))
        .join(senses, on="sense", maintain_order="left")
        .with_columns(before=before, after=after)
        .with_columns(
            place=row - since([START]),
            part=since([START, ";", ":", "."]),
            clause=since([START, ";", ":", ".", ","]),
            row=row,
        )
        .with_columns(
            in_part=pl.col("row") - pl.col("part"),
            in_clause=pl.col("row") - pl.col("clause"),
            opener=token.gather("clause"),
            closer=pl.col("token").last().over("part"),
            earlier=pl.when(pl.col("row") > pl.col("clause")).then(pl.col("before").shift()).otherwise(pl.lit(START)),
        )
        .filter(pl.col("place") < _FIRST_TOKENS)
    )


def _phrases(tokens: pl.DataFrame) -> list[pl.DataFrame]:
    """Each token as it stands, alone and with those that follow it."""
    return [
        tokens.with_columns(
            word=pl.concat_str([pl.col("token").shift(-ahead) for ahead in range(length)], separator=" "),
            length=length,
            match=pl.lit("exact"),
        ).filter(pl.col("sense") == pl.col("sense").shift(1 - length))
        for length in range(1, _LONGEST_PHRASE + 1)
    ]


def _forms(tokens: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """The tokens that are no headwords, as inflected forms of one or else as compounds that end in one."""
    inflected, words = dictionary.inflections.drop("pos"), dictionary.headwords["word"]
    unknown = tokens["token"].unique()
    unknown = unknown.filter(~unknown.is_in(pl.concat([words, inflected["token"]]).implode()))
    compounds = compound_heads(unknown, words).unique("compound", keep="first").select(token="compound", word="head")
    forms = [inflected.with_columns(match=pl.lit("inflected")), compounds.with_columns(match=pl.lit("compound"))]
    return tokens.join(pl.concat(forms, how="diagonal"), on="token").with_columns(length=1)
