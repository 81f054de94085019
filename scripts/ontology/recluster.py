"""Concept discovery, step 3: cluster the senses into concepts."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import for_each_seed, recluster
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    edges = read(job.input.sense_graph)
    concepts = for_each_seed(job.params.seeds, lambda seed: recluster(edges.filter(seed=seed), seed, job.threads))
    write_tsv(concepts, job.output.concepts)
