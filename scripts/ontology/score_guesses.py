"""Rank the hypernyms of the test hyponyms, which nothing has been trained on."""

from typing import Any

from wordkin.formats.scores import Scores, write_draws
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.ranker import Ranking
from wordkin.ontology.scoring.evaluation import KEY_COLUMNS
from wordkin.ontology.scoring.unseen import unseen_word_scores
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    vocabulary, k = read(job.input.vocabulary).filter(name=False), read(job.input.choices)["k"][0]
    material = Material.of(vocabulary, read(job.input.entries), read_vectors(job.input.vectors), job.params.language)
    ranking = Ranking(material, job.params.isa_sources, k, job.params.ridge, job.params.seed)
    scores = unseen_word_scores(read_pairs(job.input.isa), ranking)
    keyed: Scores = {
        ("projection", method, metric, ""): draws for method in scores for metric, draws in scores[method].items()
    }
    write_draws(keyed, KEY_COLUMNS, job.output.draws)
