"""Describe the recommended clusters for people to read."""

from typing import Any

import numpy as np

from wordkin.entities.descriptions import binding_contexts, example_sentences, nearest_names, typical_names
from wordkin.entities.seeding.review import review_table
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.formats.workbook import write_workbook
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    table = read_tsv(job.input.clusters, cluster=int, leaf=int, confidence=float)
    clusters = table.sort("name")["cluster"].to_numpy()
    vectors = np.load(job.input.vectors)
    typical = typical_names(corpus, clusters, vectors)
    write_tsv(typical, job.output.names, decimals=3)
    write_tsv(nearest_names(corpus.names, vectors), job.output.neighbours, decimals=3)
    write_tsv(binding_contexts(corpus, clusters), job.output.contexts)
    write_tsv(examples := example_sentences(corpus, typical), job.output.examples)
    write_tsv(review_table(table, vectors, examples), job.output.review)
    write_workbook(table, job.output.workbook)
