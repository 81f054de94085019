"""Fit the tree of a corpus's names by the recommended method."""

from typing import Any

import numpy as np

from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import find_entities
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    encoded = np.load(job.input.encoded[0]) if job.input.encoded else None
    tree = fit_classes(corpus, find_entities(corpus), encoded, job.params.seed)
    tree.save(job.output.names, job.output.nodes, job.output.vectors)
