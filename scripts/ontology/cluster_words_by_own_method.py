"""Concepts by a user's function, or from another tool's file."""

from typing import Any

import networkx as nx

from wordkin.formats.clusters import read_clusters
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.discovery import for_each_seed
from wordkin.ontology.tables import read
from wordkin.ontology.words.lexicon import named_concepts
from wordkin.plugins import load_function
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    method, language, edges = job.params.method, job.params.language, read(job.input.graph)
    if "clusters" in method:
        listed = named_concepts(read_clusters(Source.from_entry(method["clusters"])), language)
        concepts = for_each_seed(job.params.seeds[:1], lambda _: listed)
    else:
        cluster, graph = load_function(method["clustering"]), nx.Graph()
        graph.add_weighted_edges_from(edges.iter_rows())
        concepts = for_each_seed(job.params.seeds, lambda seed: named_concepts(cluster(graph.copy(), seed), language))
    write_tsv(concepts, job.output.concepts)
