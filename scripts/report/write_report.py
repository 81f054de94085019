"""Write the page, and its tables and figures as files."""

from typing import Any

from wordkin.report.page import write_report
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    write_report(job.input, job.output, job.params)
