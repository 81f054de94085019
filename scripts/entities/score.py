"""Score every method on every corpus, beside the paper's figures."""

from typing import Any

import polars as pl

from wordkin.entities.scoring.clusterings import RECOMMENDED, Method
from wordkin.entities.scoring.tables import CLASS_COLUMNS, SCORE_COLUMNS, score_each
from wordkin.formats.scores import write_draws
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.resampling import Draws
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    rows, class_rows = [], []
    draws: dict[tuple[str, ...], Draws] = {}
    for corpus, gold, recommended in zip(job.params.corpora, job.input.gold, job.input.recommended, strict=True):
        others = [read_tsv(path) for path in job.input.others if path.is_relative_to(gold.parent)]
        clusterings = pl.concat(
            [read_tsv(recommended).with_columns(method=pl.lit(RECOMMENDED.method)), *others], how="diagonal"
        )
        for method, scored in score_each(clusterings, read_tsv(gold, mentions=int)):
            key = {"corpus": corpus} | method
            rows.append(key | scored.row)
            class_rows += [key | row for row in scored.classes]
            draws |= {(*key.values(), metric): values for metric, values in scored.draws.items()}

    key_columns = dict.fromkeys(("corpus", *Method._fields), str)
    published = read_tsv(job.input.published, paper_ari=float)
    table = pl.DataFrame(rows, key_columns | SCORE_COLUMNS).join(
        published, Method._fields, "left", nulls_equal=True, maintain_order="left"
    )
    after_papers = ["ci_low", "ci_high", "mean_bcubed_f"]
    write_tsv(table.select(pl.exclude(after_papers), *after_papers), job.output.table, decimals=2)
    write_tsv(pl.DataFrame(class_rows, key_columns | CLASS_COLUMNS), job.output.classes, decimals=2)
    write_draws(draws, (*key_columns, "metric"), job.output.draws)
