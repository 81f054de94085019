"""Weigh the edges of the graph that the paper's methods and Watset cluster."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import weigh_edges
from wordkin.ontology.tables import read, read_vectors
from wordkin.ontology.words.space import Space
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    edges = weigh_edges(
        read(job.input.synonyms),
        job.params.scheme,
        lambda words: Space.of(words, *read_vectors(job.input.vectors)).vectors,
    )
    write_tsv(edges, job.output.graph)
