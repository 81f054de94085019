"""From words' hypernyms to scored links between concepts."""

import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.incidence import best_columns, filled_cells, incidence, inverse, pair_matrix, scaled
from wordkin.ontology.linking import link_rows
from wordkin.ontology.recommended.products import row_products

EVIDENCE = ("dictionary", "projection", "neighbours", "definition", "head word", "synonyms", "spelling")

_TRUST_IN_A_PAIR = 0.5  # that a dictionary's pair is right where the ranker sees nothing in it
_SILENT_VOTERS = 0.5  # so that one word's vote is not taken for a whole concept's
_LEAST_FOR_A_PAIR = 0.3  # the score of a dictionary's pair of unambiguous words, however large their concepts
_HYPERNYMS_A_CONCEPT = 2


class Voting:
    """A concept's words vote for its hypernyms. A word's votes, cast or won, are split over its senses."""

    def __init__(self, concepts: sparse.csr_array, words: pl.Series, guesses: pl.DataFrame, isa: pl.DataFrame):
        self.concepts, self.words, self.guesses = concepts, words, guesses
        self.senses = scaled(concepts, columns=inverse(concepts.sum(axis=0)))
        self.known = pair_matrix(isa, words).sign()
        guessed = pair_matrix(guesses, words, guesses["score"])
        trusted = pair_matrix(isa, words, np.where(isa["instance"], 1, _TRUST_IN_A_PAIR)).minimum(1)
        votes = guessed + trusted - guessed * trusted
        voters = self.senses @ (votes.sum(axis=1) > 0)
        bags = scaled(self.senses @ votes, rows=1 / (voters + _SILENT_VOTERS))
        self.bags = bags - bags * concepts  # a concept's own words are not above it

    def scores(self, bags: sparse.csr_array | None = None) -> sparse.csr_array:
        """Concept × concept."""
        return ((self.bags if bags is None else bags) @ self.senses.T).minimum(1)

    def links(self, pos: pl.Series) -> pl.DataFrame:
        """`lower, upper, score, evidence`: each concept's best hypernym, then the best for the votes left over."""
        letters, bags = pos.fill_null("").to_numpy(), self.bags
        chosen = sparse.csr_array((len(pos), len(pos)), dtype=np.float32)
        for _ in range(_HYPERNYMS_A_CONCEPT):
            lower, upper, scores = filled_cells(self.scores(bags))
            fitting = (letters[lower] == letters[upper]) | (letters[lower] == "") | (letters[upper] == "")
            best = best_columns(incidence(lower[fitting], upper[fitting], chosen.shape, scores[fitting]))
            chosen, bags = chosen + best, bags - bags * (best.sign() @ self.concepts)
        by_pairs = ((self.senses @ self.known @ self.senses.T) * chosen.sign()).minimum(1)
        links = link_rows(chosen.maximum(_LEAST_FOR_A_PAIR * by_pairs))
        return links.with_columns(pl.col("score").round(4), evidence=self._evidence(links))

    def _evidence(self, links: pl.DataFrame) -> pl.Expr:
        lower, upper = (links[end].to_numpy().astype(np.int32) for end in ("lower", "upper"))
        kinds = []
        for kind in EVIDENCE:
            guesses = self.guesses.filter(pl.col("evidence").str.contains(kind))
            pairs = self.known if kind == "dictionary" else pair_matrix(guesses, self.words)
            given = row_products(self.concepts @ pairs, self.concepts, lower, upper) > 0
            kinds.append(pl.when(pl.Series(given)).then(pl.lit(kind)))
        return pl.concat_str(kinds, separator=",", ignore_nulls=True)
