"""Concept discovery, step 2: resolve each neighbour to one of its senses."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import disambiguate, for_each_seed, to_graph
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    graph, senses = to_graph(read(job.input.graph)), read(job.input.senses)
    edges = for_each_seed(job.params.seeds, lambda seed: disambiguate(graph, senses.filter(seed=seed), job.threads))
    write_tsv(edges, job.output.sense_graph)
