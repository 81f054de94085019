"""Index the wordnet for the page's search."""

from typing import Any

from wordkin.formats.tsv import read_tsv
from wordkin.report.plain import compact_json
from wordkin.report.wordnet_index import wordnet_index
from wordkin.report.wordnet_tables import WordnetTables
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    wordnet = WordnetTables.read(job.input.concepts, job.input.heads, job.input.relations)
    index = wordnet_index(wordnet, read_tsv(job.input.synonyms, count=float), job.params.language)
    job.output.search.write_text(compact_json(index), "utf-8")
