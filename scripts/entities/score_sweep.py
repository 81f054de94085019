"""Score each corpus's sweep."""

from typing import Any

import polars as pl

from wordkin.entities.scoring.tables import SCORE_COLUMNS, score_each
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    rows = [
        {"corpus": corpus} | settings | scored.row
        for corpus, gold, sweep in zip(job.params.corpora, job.input.gold, job.input.sweeps, strict=True)
        for settings, scored in score_each(read_tsv(sweep), read_tsv(gold, mentions=int))
    ]
    columns = dict.fromkeys(("corpus", "p", "q", "inflation"), str) | SCORE_COLUMNS
    write_tsv(pl.DataFrame(rows, columns), job.output.table, decimals=2)
