"""Score the tagger against the names that a corpus marks or lists."""

from dataclasses import replace
from typing import Any

import polars as pl

from wordkin.entities.scoring.detection import detection_scores
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Source
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    source = Source.from_entry(job.params.source)
    unmarked = (replace(document, spans=None) for document in read_corpus(source))
    found = Corpus(Tokenizer(source.language, tagger=job.params.tagger).tokenize(unmarked), source.language)
    scores = detection_scores(found, Corpus.read(job.input.tokens, source.language))
    write_tsv(pl.DataFrame(scores), job.output.table, decimals=2)
