"""Complete, correct and link the recommended method's concepts."""

from typing import Any

from wordkin.formats.corrections import read_corrections
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.editing.assembly import assemble
from wordkin.ontology.editing.corrections import Correction, applicable
from wordkin.ontology.tables import read
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary, pairs = read(job.input.vocabulary), read(job.input.pairs)
    sources = [Source(path, language=job.params.language) for path in job.input.corrections]
    written = [Correction(source.path, *row) for source in sources for row in read_corrections(source)]
    corrections = applicable(written, set(vocabulary["word"]))
    learned = read(job.input.concepts), pairs, read(job.input.guesses), read(job.input.isa)
    concepts, links, candidates = assemble(vocabulary, *learned, job.params.threshold, corrections)
    write_tsv(concepts, job.output.concepts)
    write_tsv(links, job.output.links)
    write_tsv(candidates, job.output.candidates)
