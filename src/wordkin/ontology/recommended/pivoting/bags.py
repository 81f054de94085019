"""Definitions as bags of headwords."""

import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import incidence, places
from wordkin.ontology.recommended.hypernyms.tokens import inflections
from wordkin.ontology.words.tokens import tokens

_HALF_WEIGHT_POSITION = 8  # the start of a definition says what a thing is, and its end adds detail


def definition_bags(definitions: pl.Series, lexemes: pl.DataFrame, words: pl.Series, language: str) -> sparse.csr_array:
    """Definition × `words`. An inflected form counts as the one of `lexemes` (`word, pos`) that it comes from."""
    found = tokens(definitions, language)
    unknown = found["token"].unique().to_frame().filter(~pl.col("token").is_in(words.implode()))["token"]
    forms = inflections(unknown, lexemes.select("word", pl.col("pos").fill_null("")).unique())
    lemmas = found["token"].replace(forms["token"], forms["word"])
    weights = 1 / (1 + found["position"].to_numpy() / _HALF_WEIGHT_POSITION)
    return incidence(found["row"].to_numpy(), places(lemmas, words), (len(definitions), len(words)), weights)
