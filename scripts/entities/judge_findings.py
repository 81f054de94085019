"""Say for each scored corpus whether each of the paper's findings holds."""

from typing import Any

import polars as pl

from wordkin.entities.scoring.findings import findings
from wordkin.formats.scores import read_draws
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    draws = read_draws(job.input.draws)
    rows = [
        (corpus, *finding)
        for corpus in dict.fromkeys(key[0] for key in draws)
        for finding in findings({key[1:]: values for key, values in draws.items() if key[0] == corpus})
    ]
    columns = {"corpus": str, "finding": str, "difference": float, "ci_low": float, "ci_high": float, "verdict": str}
    write_tsv(pl.DataFrame(rows, columns, orient="row"), job.output.table, decimals=2)
