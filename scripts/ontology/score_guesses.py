"""Rank the hypernyms of the test hyponyms, which nothing has been trained on."""

from typing import Any

from wordkin.formats.scores import Scores, write_draws
from wordkin.ontology.model import StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.scoring.evaluation import KEY_COLUMNS
from wordkin.ontology.scoring.unseen import unseen_word_scores
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.ontology.words.space import Space
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    scores = unseen_word_scores(
        read_pairs(job.input.isa),
        Wordnet.load(job.params.language, [job.input.senses, job.input.concepts]),
        StatedLinks.load(job.input.stated),
        Space.of(read(job.input.vocabulary).filter(name=False)["word"], *read_vectors(job.input.vectors)),
        LinkModel.load(job.input.model),
        projection=(read(job.input.choices)["k"][0], job.params.ridge, job.params.seed),
    )
    keyed: Scores = {
        ("projection", method, metric, ""): draws for method in scores for metric, draws in scores[method].items()
    }
    write_draws(keyed, KEY_COLUMNS, job.output.draws)
