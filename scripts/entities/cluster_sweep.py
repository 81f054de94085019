"""Cluster a corpus's names by the paper's best cell, for each p, q and inflation."""

from itertools import product
from typing import Any

import polars as pl

from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import BEST_CELL
from wordkin.entities.scoring.clusterings import clustering_rows
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import write_tsv
from wordkin.graph.mcl import mcl
from wordkin.progress import progress
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    vectors, grid = PaperVectors(corpus, **job.params.features), job.params.sweep
    rows = []
    for p, q in progress(list(dict.fromkeys(product(grid["p"], grid["q"]))), "Sweep"):
        graph = vectors.graph(*BEST_CELL, p, q)
        for inflation in dict.fromkeys(grid["inflation"]):
            labels = mcl(graph, inflation=inflation, threads=job.threads)
            rows.append(clustering_rows(corpus.names, labels, p=p, q=q, inflation=inflation))
    write_tsv(pl.concat(rows), job.output.clusterings)
