"""How methods, scores and data are named for the reader."""

from collections.abc import Mapping
from typing import Any

Row = Mapping[str, Any]

NAMES_PAPER, WORDNET_PAPER = "Ebadat et al. (2012)", "Ustalov (2016)"

_METHODS = {
    "recommended": "Recommended",
    "recommended-with-definitions": "Recommended, with definitions",
    "paper": "The paper's method",
    "paper-pairs": "The paper's, by is-a pairs",
    "paper-projection": "The paper's, by projection",
    "commonest-hypernym": "Commonest hypernym",
    "commonest-hypernyms": "Commonest hypernyms",
    "nearest-neighbours": "Nearest neighbours",
    "random": "Random clusters",
    "singletons": "Each name alone",
    "unclustered": "Unclustered pairs",
    "cw-top": "Chinese Whispers",
    "cw-lin": "Chinese Whispers, lin",
    "cw-log": "Chinese Whispers, log",
    "maxmax": "MaxMax",
    "watset-original": "Watset, original",
} | {
    f"watset-{local}-{whole}": f"Watset, {local.upper()} + {whole.upper()}"
    for local in ("cw", "mcl")
    for whole in ("cw", "mcl")
}
_SIMILARITIES = {"cosine": "Cosine", "jaccard": "Jaccard", "scalar": "Scalar product", "power_scalar": "Power scalar"}


def method_name(method: str) -> str:
    """A user's own method keeps the name that it was given."""
    return _METHODS.get(method, method)


def similarity_name(similarity: str) -> str:
    return _SIMILARITIES.get(similarity, similarity)


def number(value: float | None, decimals: int) -> str:
    return "" if value is None else f"{value:z,.{decimals}f}"


def interval(row: Row, decimals: int) -> str:
    """None for what has no sampling error, such as a count."""
    if row["ci_low"] is None or row["ci_low"] == row["ci_high"]:
        return ""
    return f"{number(row['ci_low'], decimals)} to {number(row['ci_high'], decimals)}"


def labelling(source: Row) -> str:
    """Who labelled a source, if it says."""
    labelled: str = source["labelled"]
    return f"labelled {labelled}" if labelled.startswith("by ") else labelled


def credited(source: Row) -> str:
    return f"{source['name']} ({labelling(source)})" if source["labelled"] else str(source["name"])


def gold_name(gold: Row) -> str:
    return f"held-out words of {gold['name']}" if gold["held_out"] else credited(gold)
