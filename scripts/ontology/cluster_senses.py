"""Align the sources' senses, score their synonyms, and group them into concepts."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.model import Inventory
from wordkin.ontology.recommended.align import align
from wordkin.ontology.recommended.cluster import cluster
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import SynonymModel, find_synonyms
from wordkin.ontology.tables import read, read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    inventory = Inventory.load(job.input.inventory)
    evidence = Evidence(inventory, read(job.input.analyses), read_vectors(job.input.vectors), job.params.language)
    synonyms = find_synonyms(evidence, SynonymModel.load(job.input.model))
    wordnet = cluster(evidence, align(inventory.senses, job.params.language), synonyms, job.params.infer)
    wordnet.senses.save(job.output.senses)
    wordnet.concepts.save(job.output.concepts)
    write_tsv(wordnet.members.select("concept", "word").unique(maintain_order=True), job.output.words)
