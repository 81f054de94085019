"""The evidence that a word has a given synonym in one of its senses rather than in another."""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, incidence, scaled
from wordkin.ontology.recommended.products import Indices, cells, row_products, unit_length, unit_sum
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.words.neighbours import paired_products, present, unit_rows

_NEIGHBOURS = 15


def stated_synonyms(evidence: Evidence) -> sparse.csr_array:
    """Sense × lexeme that a source lists with that very sense."""
    rows = evidence.inventory.listings.frame
    pairs = (
        rows.drop_nulls("sense")
        .join(rows.select("entry", other="lexeme"), on="entry")
        .filter(pl.col("lexeme") != pl.col("other"))
    )
    return incidence(pairs["sense"].to_numpy(), pairs["other"].to_numpy(), evidence.senses_of.T.shape).sign()


def sense_features(evidence: Evidence, scores: sparse.csr_array, senses: Indices, synonyms: Indices) -> pl.DataFrame:
    """A row for each sense and synonym of its word. `scores` is lexeme × lexeme, and says who the synonym's own are.

    No feature shows whether a source lists the two together, since that is what the model is trained to tell.
    """
    definitions, own_stems = evidence.stems
    owners, frame = evidence.owners[senses], evidence.inventory.senses.frame
    rarity = np.log((len(frame) + 1) / (definitions.sum(axis=0) + 0.5))
    # The word's own stem tells none of its senses from another.
    definitions = unit_length(scaled(definitions - definitions * own_stems[evidence.owners], columns=rarity))
    neighbours = best_columns(scores, _NEIGHBOURS)
    their_definitions = unit_length(evidence.senses_of @ definitions)
    word_vectors, sense_vectors = evidence.word_vectors, evidence.sense_vectors
    smoothed = unit_rows(unit_sum(neighbours) @ word_vectors + word_vectors)
    features = {
        "gloss": np.sqrt(cells(evidence.glosses, senses, synonyms)),
        "mention": row_products(definitions, own_stems, senses, synonyms),
        "neighbours_mentioned": row_products(definitions, neighbours @ own_stems, senses, synonyms),
        "definitions": row_products(definitions, their_definitions, senses, synonyms),
        "vector": paired_products(sense_vectors, senses, synonyms, smoothed),
    }
    table = pl.DataFrame(features).with_columns(owner=owners, synonym=synonyms)
    gaps = [(pl.col(name).max().over("owner", "synonym") - pl.col(name)).alias(f"{name}_gap") for name in features]
    place = frame.select(pl.int_range(pl.len()).over("lexeme", "source")).to_series().to_numpy()
    registers = frame.group_by("lexeme").agg(pl.col("register").min())
    plainest = np.zeros(len(evidence.lexemes))
    plainest[registers["lexeme"]] = registers["register"]
    return (
        table.with_columns(
            *gaps,
            vector_known=present(sense_vectors)[senses] & present(smoothed)[synonyms],
            rank=np.log1p(place[senses]),
            senses=np.log(frame.select(pl.len().over("lexeme", "source")).to_series().to_numpy()[senses]),
            register=frame["register"].to_numpy()[senses],
            their_register=plainest[synonyms],
        )
        .drop("owner", "synonym")
        .cast(pl.Float32)
    )
