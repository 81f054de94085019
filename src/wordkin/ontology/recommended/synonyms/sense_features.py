"""The evidence that a word has a given synonym in one of its senses, rather than in another or in none of them."""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, filled_cells, incidence, scaled
from wordkin.ontology.recommended.products import cells, row_products, unit_length, unit_sum
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.words.neighbours import paired_products, present, unit_rows

RIVALS = ("lexeme", "source", "synonym")  # the rows among which one sense is chosen

_NEIGHBOURS = 15


def stated_synonyms(evidence: Evidence) -> sparse.csr_array:
    """Sense × lexeme that a source lists with that very sense."""
    rows = evidence.inventory.listings.frame
    pairs = rows.drop_nulls("sense").join(rows.select("entry", other="lexeme"), on="entry")
    pairs = pairs.filter(pl.col("lexeme") != pl.col("other"))
    return incidence(pairs["sense"].to_numpy(), pairs["other"].to_numpy(), evidence.senses_of.T.shape).sign()


def choices(evidence: Evidence, synonyms: sparse.csr_array) -> pl.DataFrame:
    """`sense, synonym, lexeme, source, register, stated`: each sense with each of its lexeme's `synonyms`."""
    senses, others, _ = filled_cells(evidence.senses_of.T.tocsr() @ synonyms)
    table = evidence.inventory.senses.frame.select("lexeme", "source", "register")[senses]
    return table.with_columns(sense=senses, synonym=others, stated=cells(stated_synonyms(evidence), senses, others) > 0)


def sense_features(evidence: Evidence, scores: sparse.csr_array, table: pl.DataFrame) -> pl.DataFrame:
    """A row for each of the choices. `scores` is lexeme × lexeme, and says who the synonym's own synonyms are.

    No feature shows whether a source lists the two together, since that is what the model is trained to tell.
    """
    senses, synonyms = (table[end].to_numpy(writable=True) for end in ("sense", "synonym"))
    definitions, own_stems = evidence.stems
    rarity = np.log((definitions.shape[0] + 1) / (definitions.sum(axis=0) + 0.5))
    # The word's own stem tells none of its senses from another.
    definitions = unit_length(scaled(definitions - definitions * own_stems[evidence.owners], columns=rarity))
    theirs, neighbours = unit_length(evidence.senses_of @ definitions), best_columns(scores, _NEIGHBOURS)
    smoothed = unit_rows(unit_sum(neighbours) @ evidence.word_vectors + evidence.word_vectors)
    likeness = {
        "gloss": np.sqrt(cells(evidence.glosses, senses, synonyms)),
        "mention": row_products(definitions, own_stems, senses, synonyms),
        "neighbours_mentioned": row_products(definitions, neighbours @ own_stems, senses, synonyms),
        "definitions": np.sqrt(row_products(definitions, theirs, senses, synonyms)),
        "vector": paired_products(evidence.sense_vectors, senses, synonyms, smoothed),
    }
    features = table.with_columns(**likeness).select(
        *likeness,
        *[(pl.col(name).max().over(RIVALS) - pl.col(name)).alias(f"{name}_gap") for name in likeness],
        "register",
        rank=pl.int_range(pl.len()).over(RIVALS).log1p(),
        senses=pl.len().over(RIVALS).log(),
        defined=definitions.sum(axis=1)[senses] > 0,
        their_senses=np.log1p(evidence.senses_of.sum(axis=1))[synonyms],
        mentions_word=row_products(own_stems[evidence.owners], theirs, senses, synonyms),
        vector_known=present(evidence.sense_vectors)[senses] & present(smoothed)[synonyms],
    )
    return features.cast(pl.Float32)
