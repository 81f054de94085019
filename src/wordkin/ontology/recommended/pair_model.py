"""The probability that two words share a synset, and how the model that gives it is trained."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.errors import WordkinError
from wordkin.ontology.incidence import membership
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.network import Network
from wordkin.ontology.recommended.pair_features import pair_features
from wordkin.ontology.recommended.products import row_products
from wordkin.ontology.scoring.splits import held_out
from wordkin.ontology.words.merging import synonym_edges
from wordkin.ontology.words.space import Space
from wordkin.progress import progress

_NEGLIGIBLE = 0.005


def score_pairs(material: Material, model: Network) -> pl.DataFrame:
    """`a, b, score, listed`. A pair with a negligible score is left out, unless it is a word's best."""
    first, second, features = pair_features(material)
    scores, best = model(features), np.zeros(len(material.words), np.float32)
    np.maximum.at(best, first, scores)
    np.maximum.at(best, second, scores)
    kept = scores >= np.minimum(_NEGLIGIBLE, np.minimum(best[first], best[second]))
    pairs = pl.DataFrame({"a": material.words[first], "b": material.words[second], "score": scores}).filter(kept)
    listed = features["listing_sources"].filter(kept) > 0
    return pairs.with_columns(pl.col("score").cast(float).round(4).clip(1e-4), listed=listed)


def examples(material: Material, teacher: pl.DataFrame, unseen_share: float) -> tuple[pl.DataFrame, NDArray[np.bool_]]:
    """The features of the candidate pairs whose words the `teacher` synsets know, and whether they share one.

    No pair with a word that a hold-out of `unseen_share` hides is an example.
    """
    teacher = teacher.filter(~held_out(teacher["word"], unseen_share))
    tables, labels = [], []
    for _, variant in progress(list(poorer_variants(material)), "examples"):
        first, second, features = pair_features(variant)
        synsets = membership(teacher["synset"], teacher["word"], variant.words).T.tocsr()
        known = np.diff(synsets.indptr) > 0
        labelled = known[first] & known[second]
        tables.append(features.filter(labelled))
        labels.append(row_products(synsets, synsets, first[labelled], second[labelled]) > 0)
    if not any(map(np.any, labels)):
        raise WordkinError("ontology.gold has no pair of the dictionaries' words to learn from")
    return pl.concat(tables), np.concatenate(labels)


def poorer_variants(material: Material) -> Iterator[tuple[str, Material]]:
    """The material as users with less would have it, so that one model serves them all.

    Bare material has no vectors, definitions or parts of speech.
    """
    entries, no_definition = material.entries, pl.lit(None, pl.String).alias("definition")
    bare = replace(
        material,
        vocabulary=material.vocabulary.with_columns(pos=pl.lit(None, pl.String)),
        entries=entries.with_columns(no_definition),
        space=replace(material.space, vectors=material.space.vectors[:, :0]),
    )
    yield "all", _with_entries(material, entries)
    yield "bare", _with_entries(bare, bare.entries)
    yield "pairs", _with_entries(material, _as_pairs(entries))
    yield "bare pairs", _with_entries(bare, _as_pairs(entries))
    sources = entries["source"].unique().sort()
    for source in sources if len(sources) > 1 else ():
        yield f"bare {source}", _with_entries(bare, bare.entries.filter(pl.col("source") == source))
        yield f"all but {source}", _with_entries(material, entries.filter(pl.col("source") != source))


def _with_entries(material: Material, entries: pl.DataFrame) -> Material:
    listed = material.words.is_in(entries.filter(pl.len().over("synset") > 1)["word"].implode()).to_numpy()
    space = Space(material.words.filter(listed), material.space.vectors[listed], material.space.own[listed])
    return Material(material.vocabulary.filter(listed), entries, space, material.language)


def _as_pairs(entries: pl.DataFrame) -> pl.DataFrame:
    """The dictionaries as one sheet of weighted pairs."""
    edges = synonym_edges(entries).with_row_index("synset")
    rows = edges.select(pl.col("synset").cast(int), word=pl.concat_list("a", "b"), weight="count").explode(
        "word", empty_as_null=False
    )
    return rows.with_columns(headword=False, definition=pl.lit(None, pl.String), source=pl.lit("pairs"))
