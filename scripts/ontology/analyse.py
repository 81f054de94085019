"""Find each word's lemma, head word and part of speech."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.tables import read
from wordkin.ontology.words.embeddings import analyse
from wordkin.ontology.words.morphology import morphology
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    write_tsv(analyse(read(job.input.words), morphology(job.params.language)), job.output.analyses)
