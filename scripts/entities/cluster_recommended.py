"""Cluster a corpus's names by the recommended method."""

from typing import Any

import numpy as np

from wordkin.entities.recommended.method import recommend
from wordkin.entities.scoring.clusterings import clustering_rows
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    encoded = np.load(job.input.encoded[0]) if job.input.encoded else None
    labels, vectors = recommend(corpus, encoded, job.params.seed)
    write_tsv(clustering_rows(corpus.names, labels).sort("cluster", "name"), job.output.clusters)
    np.save(job.output.vectors, vectors)
