"""Train the model that scores pairs of synonyms, on the gold's words that no hold-out hides."""

from typing import Any

from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.network import train
from wordkin.ontology.recommended.pair_model import examples
from wordkin.ontology.scoring.holdout import hide_entries
from wordkin.ontology.tables import read, read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary, share = read(job.input.vocabulary).filter("has_synonym"), job.params.holdout["share"]
    entries = hide_entries(read(job.input.entries), **job.params.holdout)
    material = Material.of(vocabulary, entries, read_vectors(job.input.vectors), job.params.language)
    train(*examples(material, read(job.input.teacher), share), job.params.seed).save(job.output.model)
