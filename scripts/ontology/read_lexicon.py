"""Read one dictionary, one source of is-a pairs, or the gold."""

from typing import Any

from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.words.lexicon import Dictionary, Entries
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = Source.from_entry(job.params.entry)
    known = (word for path in job.input.dictionaries for word in Entries.load(path).frame["spelling"])
    dictionary = Dictionary.read(source, job.params.role, known)
    write_tsv(dictionary.synsets, job.output.synsets)
    dictionary.entries.save(job.output.entries)
    dictionary.links.save(job.output.links)
