"""Index the wordnet for the page."""

from typing import Any

from wordkin.formats.tsv import read_tsv
from wordkin.ontology.editing.published import PublishedTables
from wordkin.report.wordnet_index import wordnet_index
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    tables, synonyms = PublishedTables.read(job.input.tables), read_tsv(job.input.synonyms, count=float)
    job.output.search.write_text("\n".join(wordnet_index(tables, synonyms, job.params.language)), "ascii")
