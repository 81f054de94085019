"""The paper's guesses: the nearest neighbours of each word's projection."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.hypernyms import fit
from wordkin.ontology.scoring.ranking_scores import ranked
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.ontology.words.space import Space
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary = read(job.input.vocabulary).filter(name=False)
    space = Space.of(vocabulary["word"], *read_vectors(job.input.vectors))
    projection = fit(
        read_pairs(job.input.isa), space, read(job.input.choices)["k"][0], job.params.ridge, job.params.seed
    )
    projected = projection(space.only(vocabulary.filter("has_synonym")["word"]))
    write_tsv(ranked(space.nearest(projected, job.params.neighbours), space.words), job.output.guesses, decimals=4)
