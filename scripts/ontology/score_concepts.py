"""Table 1: each method's concepts against the gold."""

import logging
from typing import Any

import polars as pl

from wordkin.formats.scores import write_draws
from wordkin.ontology.scoring.concept_scores import ConceptScorer, concept_counts
from wordkin.ontology.scoring.evaluation import KEY_COLUMNS, by_seed
from wordkin.ontology.tables import read
from wordkin.resampling import Draws, exactly
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    words = read(job.input.vocabulary).filter("has_synonym", "scored")["word"]
    scorers = [ConceptScorer(read(path), words, job.params.largest) for path in job.input.gold]
    if scorers and not scorers[0].gold_pair_count[0]:
        logging.getLogger("wordkin").warning("no scores: no two words of a gold synset are left in the dictionaries")
        scorers = []

    def score(concepts: pl.DataFrame) -> dict[str, Draws]:
        counts = {metric: exactly(count) for metric, count in concept_counts(concepts, job.params.largest).items()}
        return counts | {metric: draws for scorer in scorers for metric, draws in scorer(concepts).items()}

    scores: dict[tuple[str, ...], Draws] = {}
    for method, table in zip(job.params.methods, map(read, job.input.concepts), strict=True):
        scores |= by_seed("concepts", method, score, table)
    write_draws(scores, KEY_COLUMNS, job.output.draws)
