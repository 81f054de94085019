"""Merge the dictionaries and the is-a pairs into one graph of words, less what a hold-out hides."""

from typing import Any

import polars as pl

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.scoring.holdout import hidden_words, hide
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.ontology.words.merging import merge
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    sources, scored = Sources.load(job.params.names, job.input.sources), pl.lit(True)
    if holdout := job.params.holdout:
        held_out = Dictionary.load(*job.input.held_out)
        sources = hide(sources, holdout["source"], held_out, holdout["share"])
        scored = pl.col("word").is_in(hidden_words(held_out, holdout["share"]).implode())
    graph = merge(sources)
    write_tsv(graph.words.with_columns(scored=scored), job.output.words)
    write_tsv(graph.entries, job.output.entries)
    write_tsv(graph.synonyms, job.output.synonyms)
    write_tsv(graph.isa, job.output.isa)
