"""Concept discovery, step 1: cluster each word's neighbours into senses."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import for_each_seed, sense_table, to_graph
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    graph = to_graph(read(job.input.graph))
    write_tsv(for_each_seed(job.params.seeds, lambda seed: sense_table(graph, seed, job.threads)), job.output.senses)
