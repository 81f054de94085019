"""List the doubtful decisions that affect the most words."""

from typing import Any

from wordkin.formats.corrections import read_corrections, write_review
from wordkin.formats.records import Source
from wordkin.ontology.editing.review import review
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    sources = [Source.from_entry(job.params.corrections)] if job.params.corrections else []
    rows = [row for source in sources for row in read_corrections(source)]
    decided = {frozenset((word, other)) for _line, _action, word, others in rows for other in others}
    write_review(
        review(read(job.input.concepts), read(job.input.links), read(job.input.pairs), decided), job.output.review
    )
