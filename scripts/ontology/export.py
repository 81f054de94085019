"""Correct the wordnet, give it its ids, and write it as tables, WN-LMF and SKOS."""

from typing import Any

from wordkin.formats.corrections import read_corrections
from wordkin.formats.exports import EarlierConcepts
from wordkin.formats.records import Source
from wordkin.ontology.editing.release import release
from wordkin.ontology.model import Wordnet
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    released = release(
        Wordnet.load(job.params.language, [job.input.senses, job.input.concepts, job.input.links]),
        job.params.about,
        job.params.sources,
        read_corrections(Source.from_entry(job.params.corrections)) if job.params.corrections else [],
        EarlierConcepts.load(job.input.previous) if job.input.previous else None,
    )
    released.write(vars(job.output), job.threads)
