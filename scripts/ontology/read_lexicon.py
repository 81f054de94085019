"""Read one dictionary, one source of is-a pairs, or the gold."""

from typing import Any

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.ontology.words.lexicon import Dictionary
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = Source.from_entry(job.params.entry)
    dictionary = Dictionary.of(read_lexicon(source, job.params.role), source.language)
    dictionary.entries.save(job.output.synsets)
    dictionary.links.save(job.output.links)
