"""Write what people open in a spreadsheet: the doubtful decisions that affect the most words, and all the concepts."""

from typing import Any

from wordkin.formats.corrections import write_review
from wordkin.formats.workbook import write_workbook
from wordkin.ontology.editing.published import PublishedTables
from wordkin.ontology.editing.review import review
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    tables = PublishedTables.read(job.input.tables)
    doubts = review(tables, job.params.language)
    write_review(doubts, job.output.review)
    write_workbook(doubts, job.output.review_workbook)
    write_workbook(tables.overview(), job.output.concepts_workbook)
