"""Encode a few mentions of each of a corpus's names."""

from typing import Any

import numpy as np

from wordkin.entities.text.corpus import Corpus
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    from wordkin.entities.text.encoder import Encoder  # here, so that a missing extra gets its one line

    corpus = Corpus.read(job.input.tokens, job.params.language)
    np.save(job.output.vectors, Encoder(job.input.encoder).encode(corpus, job.threads))
