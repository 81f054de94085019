"""Write down the run's settings."""

from typing import Any

import yaml

from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    job.output.settings.write_text(yaml.safe_dump(job.params.settings, allow_unicode=True, sort_keys=False), "utf-8")
