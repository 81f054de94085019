"""Write the wordnet as tables, WN-LMF and SKOS."""

from typing import Any

from wordkin.formats.lmf import read_wordnet, write_lmf
from wordkin.formats.skos import write_skos
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.editing.release import concept_rows, head_rows, relation_rows, release
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    previous = read_wordnet(job.input.previous[0]) if job.input.previous else None
    concepts, links = read(job.input.concepts), read(job.input.links)
    wordnet, changes = release(concepts, links, job.params.about, job.params.sources, previous)
    write_tsv(concept_rows(wordnet), job.output.concepts)
    write_tsv(head_rows(wordnet), job.output.heads)
    write_tsv(relation_rows(wordnet), job.output.relations)
    write_tsv(changes, job.output.changes)
    write_lmf(wordnet, job.output.lmf)
    write_skos(wordnet, job.output.skos)
