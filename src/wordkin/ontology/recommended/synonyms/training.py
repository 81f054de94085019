"""How the shipped model is trained: pairs on a gold's synsets, and senses on a dictionary's own."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.ontology.incidence import membership, places
from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.recommended.network import Network
from wordkin.ontology.recommended.products import row_products
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import score_matrix, score_pairs
from wordkin.ontology.recommended.synonyms.pair_features import pair_features
from wordkin.ontology.recommended.synonyms.sense_features import RIVALS, choices, sense_features, stated_synonyms
from wordkin.ontology.words.lexicon import Dictionary, Entries, Sources
from wordkin.ontology.words.merging import merge
from wordkin.progress import progress

Examples = tuple[pl.DataFrame, NDArray[np.bool_]]

_ANOTHER_LANGUAGE = "und"
_MISSING_SENSES = 0.25


def pair_examples(sources: Sources, evidence: Evidence, gold: pl.DataFrame) -> Examples:
    """The features of the candidate pairs whose words the `gold` synsets have, and whether they share one."""
    tables, labels = [], []
    for variant in progress(poorer_inputs(sources, evidence), "examples"):
        features, words = pair_features(variant, variant.language == evidence.language), variant.lexemes["word"]
        synsets = membership(gold["synset"], gold["word"], words.unique().sort()).T.tocsr()
        synsets = synsets[places(words, words.unique().sort())]
        known = np.diff(synsets.indptr) > 0
        labelled = features.filter(known[features["first"]] & known[features["second"]])
        first, second = (labelled[end].to_numpy(writable=True) for end in ("first", "second"))
        tables.append(labelled.drop("first", "second"))
        labels.append(row_products(synsets, synsets, first, second) > 0)
    if not any(map(np.any, labels)):
        raise WordkinError("the labels have no pair of the dictionaries' words to learn from")
    return pl.concat(tables), np.concatenate(labels)


def sense_examples(evidence: Evidence, pair_network: Network, source: str) -> Examples:
    """The features of each of `source`'s senses with each synonym of its word, and whether the source lists it there.

    Some senses are left out, so that the model learns that a dictionary may lack the one that is meant.
    """
    tables, labels = [], []
    for seed, variant in enumerate((evidence, _as_another_language(evidence))):
        pairs = score_pairs(variant, pair_features(variant, variant is evidence), pair_network)
        table = choices(variant, variant.senses_of @ stated_synonyms(variant))
        table = table.filter(pl.col("stated").any().over(RIVALS), source=source)
        table = table.filter(np.random.default_rng(seed).random(len(variant.owners))[table["sense"]] > _MISSING_SENSES)
        tables.append(sense_features(variant, score_matrix(pairs, len(variant.lexemes)), table))
        labels.append(table["stated"].to_numpy())
    return pl.concat(tables), np.concatenate(labels)


def poorer_inputs(sources: Sources, evidence: Evidence) -> Iterator[Evidence]:
    """The input as users with less would have it, so that one model serves them all."""
    alone = [{name: dictionary} for name, dictionary in sources.dictionaries.items()]
    undefined = {name: _undefined(dictionary) for name, dictionary in sources.dictionaries.items()}
    for dictionaries in (sources.dictionaries, undefined, {"pairs": _as_pairs(sources)}, *alone):
        for variant in (evidence, _as_another_language(evidence)):
            inventory = take_inventory(Sources(dictionaries, {}), variant.analyses, variant.language)
            yield replace(variant, inventory=inventory)


def _as_another_language(evidence: Evidence) -> Evidence:
    """With no analyser and no vectors."""
    found, matrix = evidence.vectors
    no_vectors = found.clear(), matrix[:0, :0]
    return replace(evidence, analyses=evidence.analyses.clear(), vectors=no_vectors, language=_ANOTHER_LANGUAGE)


def _undefined(dictionary: Dictionary) -> Dictionary:
    return replace(dictionary, entries=Entries(dictionary.entries.frame.drop("rank", "definition", "synonyms")))


def _as_pairs(sources: Sources) -> Dictionary:
    """The dictionaries as one sheet of weighted pairs."""
    edges = merge(sources).synonyms.with_row_index("synset")
    rows = edges.select("synset", word=pl.concat_list("a", "b"), weight="count").explode("word", empty_as_null=False)
    return Dictionary(Entries(rows.with_columns(spelling="word")))
