"""Gather the scores beside the paper's, and judge its findings."""

from typing import Any

from wordkin.formats.scores import read_draws, write_draws
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.ontology.scoring.evaluation import KEY_COLUMNS, findings, over_seeds, score_table
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    means, deviations = over_seeds({key: draws for path in job.input.draws for key, draws in read_draws(path).items()})
    write_tsv(score_table(means, deviations, read_tsv(job.input.published)), job.output.table)
    write_tsv(findings(means), job.output.findings)
    write_draws(means, KEY_COLUMNS[:-1], job.output.draws)
