"""Write a corpus's gazetteer, and the model that annotates other texts."""

from typing import Any

from wordkin.entities.annotating.annotator import Annotator
from wordkin.entities.annotating.gazetteer import gazetteer_of, write_gazetteer
from wordkin.entities.model import Classes
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import read_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    classes = Classes(
        read_tsv(job.input.clusters, cluster=int, confidence=float), read_tsv(job.input.tree, cluster=int)
    )
    gazetteer = gazetteer_of(corpus, classes)
    write_gazetteer(gazetteer, job.output.gazetteer, job.output.patterns)
    Annotator.fit(corpus, gazetteer, job.params.tagger).save(job.output.model)
