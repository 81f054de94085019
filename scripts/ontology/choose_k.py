"""Choose the number of k-means clusters on the development hyponyms."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.paper.hypernyms import choose_k
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.ontology.words.space import Space
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    space = Space.of(read(job.input.vocabulary).filter(name=False)["word"], *read_vectors(job.input.vectors))
    choices = choose_k(read_pairs(job.input.isa), space, job.params.choices, job.params.ridge, job.params.seed)
    write_tsv(choices, job.output.choices, decimals=4)
