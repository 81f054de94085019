"""Give concepts the pivot's synsets, and take their ids, hypernyms and definitions."""

from typing import Any

import numpy as np

from wordkin.ontology.recommended.pivot import Matches, link_to_pivot, with_definitions
from wordkin.ontology.recommended.pivoting.doubts import Doubts
from wordkin.ontology.recommended.pivoting.model import PivotModel
from wordkin.ontology.recommended.pivoting.stored import load_translations
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    translations = load_translations(job.input.translated, **job.params.languages)
    scored = Matches.load(job.input.scored)
    if job.input.vectors:
        doubts = Doubts.of(scored.frame, translations.wordnet, translations.pivot)
        vectors = np.concatenate([np.load(path) for path in job.input.vectors])
        scored = with_definitions(scored, doubts, vectors, PivotModel.load(job.input.model))
    wordnet, synsets = link_to_pivot(translations, scored, expand=job.params.expand, threshold=job.params.threshold)
    senses, concepts, links = job.output.wordnet
    wordnet.senses.save(senses)
    wordnet.concepts.save(concepts)
    wordnet.links.save(links)
    synsets.save(job.output.synsets)
