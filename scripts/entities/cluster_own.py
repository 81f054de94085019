"""Cluster a corpus's names by a user's own similarity or clustering, or read another tool's clusters."""

from typing import Any

import networkx as nx
import polars as pl

from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import BEST_CELL, REPRESENTATIONS
from wordkin.entities.scoring.clusterings import Method, clustering_rows, labels_of
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.clusters import read_clusters
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.graph.mcl import mcl
from wordkin.plugins import load_function
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    vectors, own, file = PaperVectors(corpus, **job.params.features), job.params.method, job.input.file
    results: dict[Method, Any] = {}
    if "clusters" in own:
        listed = read_clusters(Source.from_entry(own["clusters"]))
        results[Method(own["name"])] = labels_of(corpus.names, listed, corpus.language, str(file))
    elif "similarity" in own:
        function = load_function(own["similarity"])
        for representation in REPRESENTATIONS:
            graph = vectors.graph(function, representation, job.params.p, job.params.q)
            labels = mcl(graph, inflation=job.params.inflation, threads=job.threads)
            results[Method(own["name"], own["name"], representation)] = labels
    else:
        graph = vectors.graph(*BEST_CELL, job.params.p, job.params.q)
        network = nx.relabel_nodes(nx.from_scipy_sparse_array(graph.to_matrix()), dict(enumerate(corpus.names)))
        clusters = load_function(own["clustering"])(network, job.params.seed)
        results[Method(own["name"], *BEST_CELL)] = labels_of(corpus.names, clusters, corpus.language, str(file))
    rows = [clustering_rows(corpus.names, labels, **method._asdict()) for method, labels in results.items()]
    write_tsv(pl.concat(rows), job.output.clusterings)
