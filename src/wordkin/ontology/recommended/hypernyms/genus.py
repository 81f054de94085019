"""Which word of a definition is its genus: "tool" in "a kind of small tool for driving nails".

No feature names a word or a language. What "kind of" or "for" means is measured in the dictionary at hand, from the
other definitions that have it: a first round scores each candidate by its place and form, and a second one by how
candidates in the same surroundings fared in the first.
"""

import polars as pl

from wordkin.ontology.recommended.hypernyms.candidates import ENDS_OF_CLAUSES, candidates
from wordkin.ontology.recommended.hypernyms.choice import LinkModel, logit
from wordkin.ontology.recommended.hypernyms.dictionary import UNKNOWN, Dictionary

_LEAST_PROBABILITY = 0.1  # of a candidate that is looked into further

_LEAST_LIFT = 0.05

# Candidates with the same keys are in the same surroundings.
_SURROUNDINGS = {
    "before": [pl.col("before")],
    "earlier": [pl.col("earlier")],
    "after": [pl.col("after")],
    "opener": [pl.col("opener"), pl.col("order").clip(upper_bound=2)],
    "form": [pl.col("match"), pl.col("ending")],
}
_ENDS_CLAUSE = pl.col("after").is_in(ENDS_OF_CLAUSES)


def read_genera(dictionary: Dictionary, model: LinkModel) -> pl.DataFrame:
    """`sense, word, head, sure`: the probability that the definition is built around the word, and if it is,
    that the word is a hypernym and not a synonym."""
    found = candidates(dictionary)
    features = place_features(found)
    found = found.with_columns(head=model.place(features))
    found = found.with_columns(head=model.head(features.hstack(context_features(found))))
    return (
        found.with_columns(sure=model.broader(generality_features(found)))
        .filter(pl.col("head") >= _LEAST_PROBABILITY)
        .sort("sense", "word", "head")
        .unique(["sense", "word"], keep="last", maintain_order=True)
        .select("sense", "word", "head", "sure")
    )


def place_features(found: pl.DataFrame) -> pl.DataFrame:
    return found.select(
        "confirmed",
        "first_part",
        "other_pos",
        "leads",
        "empty",
        pl.col("place", "in_clause", "order", "emptiness").log1p(),
        pl.col("regularity").log(),
        whole_clause=_ENDS_CLAUSE & (pl.col("in_clause") == 0),
        before_colon=pl.col("closer") == ":",
        inflected=pl.col("match") == "inflected",
        compound=pl.col("match") == "compound",
        starts_clause=pl.col("in_clause") == 0,
        modifier=pl.col("other_pos") & (pl.col("gap") == 1),
        after_empty=pl.when("content").then("empty").shift().forward_fill().over("clause").fill_null(False),
        phrase=pl.col("length") > 1,
        no_pos=(pl.col("its_pos") == UNKNOWN) & (pl.col("pos") != UNKNOWN),
        itself=pl.col("word") == pl.col("defined"),
        letters=pl.col("word").str.len_chars().clip(upper_bound=6),
        word_leads=_lift(pl.col("leads"), "word"),
        **{f"{name}_confirmed": _lift(pl.col("confirmed"), *keys) for name, keys in _SURROUNDINGS.items()},
    )


def context_features(found: pl.DataFrame) -> pl.DataFrame:
    """From the first round's `head`: how a candidate compares with its rivals, and how its like fare elsewhere."""
    head, single = pl.col("head"), pl.when(pl.col("length") == 1).then("head").otherwise(0)
    return found.select(
        first_round=logit(head),
        share=head / head.max().over("sense"),
        best_before=single.cum_max().shift(fill_value=0).over("sense"),
        best_before_in_clause=single.cum_max().shift(fill_value=0).over("clause"),
        best_after_in_clause=single.cum_max(reverse=True).shift(-1, fill_value=0).over("clause"),
        word_head=_lift(head, "word"),
        **{f"{name}_head": _lift(head, *keys) for name, keys in _SURROUNDINGS.items()},
    )


def generality_features(found: pl.DataFrame) -> pl.DataFrame:
    """A synonym stands alone in its clause, and heads about as many definitions as the word that it defines."""
    heads = found.group_by("word").agg(pl.col("head").round(3).sum())
    alone = _ENDS_CLAUSE & (pl.col("in_clause") == 0)

    def headed_by(column: str) -> pl.Expr:
        return pl.col(column).replace_strict(*heads, default=0, return_dtype=pl.Float64).log1p()

    return found.select(
        "listed",
        "in_word",
        alone=alone,
        ends_clause=_ENDS_CLAUSE,
        verb=pl.col("pos") == "v",
        heads=headed_by("word"),
        defined_heads=headed_by("defined"),
        rivals=(pl.col("head").sum().over("sense") - pl.col("head")).log1p(),
        alone_elsewhere=_lift(alone, "word"),
        listed_after_such=_lift(pl.col("listed"), "before", "earlier"),
    )


def _lift(value: pl.Expr, *keys: pl.Expr | str) -> pl.Expr:
    """The logarithm of a value's sum over the other candidates with the same keys, against what chance would give.

    Unlike a rate, it can be compared between dictionaries.
    """
    value = value.cast(float)
    observed = value.sum().over("pos", *keys) - value
    expected = (pl.len().over("pos", *keys) - 1) * value.mean().over("pos")
    return ((observed + 1) / (expected + 1) + _LEAST_LIFT).log()
