"""Encode one shard's mentions."""

from typing import Any

import numpy as np

from wordkin.entities.text.corpus import TOKEN_COLUMNS, Corpus
from wordkin.formats.tsv import read_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    from wordkin.entities.text.encoder import Encoder  # here, so that a missing extra gets its one line

    shard = Corpus(read_tsv(job.input.tokens, **TOKEN_COLUMNS), job.params.language)
    vectors = Encoder(job.input.encoder).encode(shard, job.threads)
    np.save(job.output.vectors, vectors[np.argsort(shard.given_order)])
