"""Index the wordnet for the page's search."""

from typing import Any

from wordkin.formats.tsv import read_tsv
from wordkin.report.page import compact_json
from wordkin.report.wordnet_index import wordnet_index
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    index = wordnet_index(
        read_tsv(job.input.concepts),
        read_tsv(job.input.heads, corrected=bool),
        read_tsv(job.input.relations, score=float, corrected=bool),
        read_tsv(job.input.synonyms, count=float),
        job.params.language,
    )
    job.output.search.write_text(compact_json(index), "utf-8")
