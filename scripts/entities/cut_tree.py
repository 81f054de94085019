"""Cut the fitted tree into clusters."""

from typing import Any

from wordkin.entities.model import ClassTree
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    fitted = ClassTree.load(job.input.names, job.input.nodes, job.input.vectors)
    classes = fitted.cut(None if job.params.classes == "auto" else job.params.classes)
    write_tsv(classes.clusters, job.output.clusters)
    write_tsv(classes.tree, job.output.tree)
