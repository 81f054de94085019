"""Find each word's lemma, head word and part of speech."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.words.embeddings import analyse
from wordkin.ontology.words.lexicon import Sources
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    sources = Sources.load(job.params.names, job.input.sources)
    write_tsv(analyse(sources, job.params.language), job.output.analyses)
