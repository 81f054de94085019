"""Keep the vectors of the vocabulary, and no others."""

from typing import Any

import numpy as np

from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.tables import read
from wordkin.ontology.words.embeddings import look_up
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = job.params.entry and Source.from_entry(job.params.entry)
    table, matrix = look_up(read(job.input.analyses), source)
    write_tsv(table, job.output.vectors[0])
    np.save(job.output.vectors[1], matrix)
