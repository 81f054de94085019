"""Report how many words the inputs share."""

from typing import Any

import polars as pl

from wordkin.formats.tsv import write_tsv
from wordkin.ontology.tables import read
from wordkin.ontology.words.overlap import overlap
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    isa = read(job.input.isa)
    others = {"the is-a pairs": pl.concat([isa["hyponym"], isa["hypernym"]])} if len(isa) else {}
    if job.input.gold:
        others["the gold"] = read(job.input.gold[0])["word"]
    if job.params.has_vectors:
        others["the vectors"] = read(job.input.vectors[0])["word"]
    write_tsv(overlap(read(job.input.entries), others), job.output.overlap)
