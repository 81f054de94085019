"""Concepts by one of the methods that the paper's is compared with."""

from typing import Any

import polars as pl

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import METHODS, SEEDLESS, concept_table, for_each_seed, to_graph
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    graph, method = to_graph(read(job.input.graph)), job.wildcards.method
    words = pl.Series(graph.names, dtype=pl.String)
    concepts = for_each_seed(
        job.params.seeds[:1] if method in SEEDLESS else job.params.seeds,
        lambda seed: concept_table(METHODS[method](graph, seed=seed, threads=job.threads), words),
    )
    write_tsv(concepts, job.output.concepts)
