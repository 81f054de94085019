"""Grow overlapping concepts from the scored pairs."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.recommended.cover import cover_table
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    words = read(job.input.vocabulary).filter("has_synonym")["word"]
    write_tsv(cover_table(read(job.input.pairs), words), job.output.concepts)
