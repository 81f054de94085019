"""Obtain one registered source."""

from pathlib import Path
from typing import Any

from wordkin.running.job import running
from wordkin.running.obtain import obtain

snakemake: Any

with running(snakemake) as job:
    # Not a param: checked files are the same wherever they come from, so a new mirror reruns nothing.
    mirror = snakemake.config.get("mirror")
    obtain(
        job.wildcards.source,
        job.params.files,
        Path(mirror).expanduser() if mirror else None,
        job.output.folder,
    )
