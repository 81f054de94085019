"""Place a corpus's names on a map."""

from typing import Any

import numpy as np

from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.report.name_map import name_map
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    places = name_map(read_tsv(job.input.names, mentions=int), np.load(job.input.vectors), job.params.seed)
    write_tsv(places, job.output.places, decimals=4)
