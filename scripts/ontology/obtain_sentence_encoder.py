"""Obtain the sentence encoder, so that the jobs that use it need no network."""

from pathlib import Path
from typing import Any

from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    from wordkin.ontology.words.sentences import (
        save_sentence_encoder,  # here, so that a missing extra gets its one line
    )

    save_sentence_encoder(str(Path(job.params.model).expanduser()), job.output.folder)
