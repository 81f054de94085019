"""Cluster a corpus's names in each of the paper's 20 ways, and in the baselines'."""

from itertools import product
from typing import Any

import numpy as np
import polars as pl

from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import REPRESENTATIONS, SIMILARITIES
from wordkin.entities.scoring.clusterings import PAPERS_BEST, RANDOM, SINGLETONS, Method, clustering_rows, shuffled
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import write_tsv
from wordkin.graph.mcl import mcl
from wordkin.progress import progress
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    vectors = PaperVectors(corpus, **job.params.features)
    results = {}
    for cell in progress(list(product(SIMILARITIES, REPRESENTATIONS)), "Cells"):
        graph = vectors.graph(*cell, job.params.p, job.params.q)
        results[Method("paper", *cell)] = mcl(graph, inflation=job.params.inflation, threads=job.threads)
    results[RANDOM] = shuffled(corpus.names, results[PAPERS_BEST], job.params.seed)
    results[SINGLETONS] = np.arange(len(corpus.names), dtype=np.int32)
    rows = [clustering_rows(corpus.names, labels, **method._asdict()) for method, labels in results.items()]
    write_tsv(pl.concat(rows), job.output.clusterings)
