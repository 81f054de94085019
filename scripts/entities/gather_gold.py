"""Give each name the class that it is scored under."""

from typing import Any

import polars as pl

from wordkin.entities.scoring.gold import gold_classes, without_seeds
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.listed import report_absent_names
from wordkin.formats.labels import read_labels
from wordkin.formats.records import Source
from wordkin.formats.seeds import read_seeds
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    corpus = Corpus.read(job.input.tokens, job.params.language)
    marks = pl.concat(read_tsv(path) for path in job.input.marks)
    labels = read_labels(Source.from_entry(job.params.labels)) if job.params.labels else {}
    if labels:
        report_absent_names(labels, corpus.names, job.params.labels["path"], bool(job.params.gazetteer))
    gold = gold_classes(corpus, marks, labels)
    if job.params.seeds:
        gold = without_seeds(gold, corpus, read_seeds(Source.from_entry(job.params.seeds), quiet=True))
    write_tsv(gold, job.output.gold)
