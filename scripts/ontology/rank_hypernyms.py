"""Guess each word's hypernyms from all the evidence."""

from typing import Any

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.ranker import Ranking, rank_hypernyms
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary = read(job.input.vocabulary).filter(name=False)
    material = Material.of(vocabulary, read(job.input.entries), read_vectors(job.input.vectors), job.params.language)
    ranking = Ranking(
        material, job.params.isa_sources, read(job.input.choices)["k"][0], job.params.ridge, job.params.seed
    )
    features, ranker = ranking.learn(read_pairs(job.input.isa), asked=material.words)
    write_tsv(rank_hypernyms(features, ranker, material.words), job.output.guesses)
