"""Read an earlier export's ids, and what was typed into it."""

from typing import Any

from wordkin.formats.previous import read_previous
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    read_previous(job.input.lmf).save(job.output.concepts)
