"""Gather the senses, lists and is-a pairs that the sources state, less what a hold-out hides."""

from typing import Any

from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.scoring.holdout import hide
from wordkin.ontology.tables import read
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    sources = Sources.load(job.params.names, job.input.sources)
    if holdout := job.params.holdout:
        sources = hide(sources, holdout["source"], Dictionary.load(*job.input.held_out), holdout["share"])
    inventory = take_inventory(sources, read(job.input.analyses), job.params.language)
    inventory.senses.save(job.output.senses)
    inventory.listings.save(job.output.listings)
    inventory.links.save(job.output.links)
