"""Complete, correct and link the recommended method's concepts."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.editing.assembly import assemble
from wordkin.ontology.recommended.links import Clues
from wordkin.ontology.tables import read, read_vectors
from wordkin.ontology.words.space import Space
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary = read(job.input.vocabulary)
    space = Space.of(vocabulary["word"], *read_vectors(job.input.vectors))
    clues = Clues(space, read(job.input.pairs), read(job.input.guesses), read(job.input.isa))
    concepts, links, candidates = assemble(vocabulary, read(job.input.concepts), clues, job.params.threshold)
    write_tsv(concepts, job.output.concepts)
    write_tsv(links, job.output.links)
    write_tsv(candidates, job.output.candidates)
