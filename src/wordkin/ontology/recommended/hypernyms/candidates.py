"""The candidates for a definition's genus: every headword that it has, in any form, with what stands around it."""

import polars as pl

from wordkin.ontology.recommended.hypernyms.dictionary import HAVE_HYPERNYMS, UNKNOWN, Dictionary, agree, among
from wordkin.ontology.recommended.hypernyms.tokens import compound_heads, head_patterns

_FIRST_TOKENS = 40
_LONGEST_PHRASE = 3
_FUNCTION_WORD = 0.001  # its least share of all tokens
_LONGEST_GAP = 4  # in tokens, between "kind" and what it is a kind of
_TRUSTED = 0.4  # the share of a pattern's matches that must lead their definition
_EMPTY = 1.5  # how many times more often the next word is confirmed than an empty head
_BY_CHANCE, _FEW = 0.03, 3  # confirmations that say nothing yet: a share of a word's uses, and a number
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
    # A frequent word that is very short, or lacks the part of speech that others have, is an article or the like.
    is_frequent = pl.len().over("word") > _FUNCTION_WORD * len(tokens) + _FEW
    no_pos = (pl.col("its_pos") == UNKNOWN) & (pl.col("pos") != UNKNOWN)
    found = found.filter(~(is_frequent & (no_pos | (pl.col("word").str.len_chars() <= 2))))
    ends = tokens.select("sense", end="place", after="after")
    found = (
        found.drop("after", "always")
        .with_columns(end=pl.col("place") + pl.col("length") - 1)
        .join(ends, on=["sense", "end"], maintain_order="left")
        .with_columns(
            pl.col("ending").fill_null(""),
            pl.col("regularity").fill_null(1),
            first_part=pl.col("place") == pl.col("in_part"),
            # Short words, and those of no known part of speech, are mostly articles and the like.
            content=((pl.col("its_pos") != UNKNOWN) | (pl.col("pos") == UNKNOWN))
            & (pl.col("length") == 1)
            & (pl.col("word").str.len_chars() > 2),
        )
    )
    found = _with_empty_heads(_with_confirmations(_in_order(found, pl.col("content")), dictionary))
    return _in_order(found, pl.col("content") & ~pl.col("empty"))


def _in_order(found: pl.DataFrame, counts: pl.Expr) -> pl.DataFrame:
    """`order` is the number of candidates that count before this one in its part of the definition."""
    return found.with_columns(order=(counts.cum_sum() - counts).over("part")).with_columns(
        leads=(pl.col("order") == 0) & (pl.col("closer") != ":")
    )


def _with_confirmations(found: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    """`confirmed`: the rest of the entry speaks for the candidate, whatever its place in the definition.

    "Apple tree" confirms "tree", as the defined word or as its translation. Whether a language puts the head of a
    compound or a phrase first or last shows in which of the two is more often the leading candidate.
    """
    senses, translations, word = dictionary.senses, dictionary.translations, pl.col("word")
    found = found.hstack(senses.select("concept", defined="word")[found["sense"]])
    of_words = translations.select(word=senses["word"][translations["sense"]], head="translation").unique()
    translated = found.select("sense", "word").join(translations, on="sense").join(of_words, on="word")

    def trusted(matches: pl.Expr) -> pl.Expr:
        return matches & ((matches & pl.col("leads")).sum() + 1 >= _TRUSTED * (matches.sum() + 2))

    in_word = [trusted(matches) for matches in head_patterns(pl.col("defined"), word).values()]
    in_translation = [
        trusted(pl.lit(among(found, translated.filter(matches).select("sense", "word"))))
        for matches in head_patterns(pl.col("translation"), pl.col("head")).values()
    ]
    stated = among(found, dictionary.stated.select(defined="hyponym", word="hypernym"))
    listed = among(found, senses.select("concept", "word")) | among(found, dictionary.listed("synonyms"))
    return found.with_columns(
        in_word=pl.any_horizontal(in_word), listed=(word != pl.col("defined")) & listed
    ).with_columns(
        confirmed=(word != pl.col("defined")) & pl.any_horizontal("in_word", "listed", stated, *in_translation)
    )


def _with_empty_heads(found: pl.DataFrame) -> pl.DataFrame:
    """`empty`: a word such as "kind" or "species". What is confirmed after it is the next word, and not itself."""

    def of_next(column: str) -> pl.Expr:
        return pl.when("content").then(column).shift(-1).backward_fill().over("clause")

    leads, followed = pl.col("leads") & pl.col("content"), pl.col("gap") <= _LONGEST_GAP
    found = found.with_columns(
        gap=(of_next("place") - pl.col("place")).fill_null(_FIRST_TOKENS), next=of_next("confirmed")
    )
    passed, kept, uses = (
        (leads & condition).sum().over("pos", "word")
        for condition in (followed & pl.col("next"), pl.col("confirmed"), True)
    )
    emptiness = followed * passed / (kept + _BY_CHANCE * uses + _FEW)
    return found.with_columns(emptiness=emptiness).with_columns(empty=pl.col("emptiness") > _EMPTY).drop("next")


def _placed_tokens(dictionary: Dictionary) -> pl.DataFrame:
    """A part of a definition ends at a semicolon, a colon or a full stop, and a clause at a comma too."""
    senses = dictionary.senses.filter(pl.col("pos").is_in(HAVE_HYPERNYMS)).select("pos", sense="number")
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
