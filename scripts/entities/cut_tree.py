"""Cut the fitted tree into clusters, under the user's seeds."""

from typing import Any

from wordkin.entities.continuity import keep_ids, read_previous
from wordkin.entities.model import ClassTree
from wordkin.entities.seeding.steering import steer
from wordkin.formats.records import Source
from wordkin.formats.seeds import read_seeds
from wordkin.formats.tsv import write_tsv
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    fitted = ClassTree.load(job.input.names, job.input.nodes, job.input.vectors)
    seeds = read_seeds(Source.from_entry(job.params.seeds)) if job.params.seeds else []
    classes = steer(fitted, None if job.params.classes == "auto" else job.params.classes, seeds)
    if job.input.previous:
        classes = keep_ids(classes, read_previous(job.input.previous[0].parent))
    write_tsv(classes.clusters, job.output.clusters)
    write_tsv(classes.tree, job.output.tree)
