"""Join each word with its analysis."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.tables import read
from wordkin.ontology.words.vocabulary import with_analyses
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    write_tsv(with_analyses(read(job.input.words), read(job.input.analyses)), job.output.vocabulary)
