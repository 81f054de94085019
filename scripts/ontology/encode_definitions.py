"""Encode one shard of the definitions whose synsets are in doubt."""

from typing import Any

import numpy as np

from wordkin.ontology.recommended.pivot import Matches
from wordkin.ontology.recommended.pivoting.doubts import Doubts
from wordkin.ontology.recommended.pivoting.stored import load_translations
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    from wordkin.ontology.words.sentences import SentenceEncoder  # here, so that a missing extra gets its one line

    translations = load_translations(job.input.translated, **job.params.languages)
    texts = Doubts.of(Matches.load(job.input.scored).frame, translations.wordnet, translations.pivot).texts
    own = np.array_split(np.arange(len(texts)), job.params.shards)[int(job.wildcards.shard)]
    np.save(job.output.vectors, SentenceEncoder(job.input.encoder).encode(texts.gather(own), job.threads))
