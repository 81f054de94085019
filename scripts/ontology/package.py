"""Package the wordnet, and say what the Open Multilingual Wordnet would still ask for."""

from typing import Any

import polars as pl
import yaml

from wordkin.formats.notes import warn
from wordkin.formats.package import database_notice, write_package
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.ontology.editing.submission import check_submission
from wordkin.running.job import log, running

snakemake: Any

with running(snakemake) as job:
    about, sources = job.params.about, job.params.sources
    unnamed = yaml.safe_load(job.input.defaults.read_bytes())["ontology"]["lexicon"]
    findings = check_submission(read_tsv(job.input.heads, ili_score=float), about, unnamed, sources)
    write_tsv(pl.DataFrame(findings), job.output.checks)
    notices = dict.fromkeys(filter(None, map(database_notice, job.input.copied)))
    write_package(job.input.lmf, about, sources, list(notices), job.output.folder)
    missing = [finding for finding in findings if finding.status == "missing"]
    for finding in missing:
        warn(f"not ready to submit: {finding.subject}: {finding.text}")
    if not missing:
        log.info("The package has all that the Open Multilingual Wordnet asks for; submission.tsv has the notes.")
