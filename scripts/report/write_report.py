"""Write the page, and its tables and figures as files."""

from typing import Any

from wordkin.report.contents import Contents
from wordkin.report.exhibits import write_exhibits
from wordkin.report.page import templates
from wordkin.report.settings import settings_text
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    contents, forms = Contents.read(job.input, job.params.sources, job.params.threshold), templates(job.input.templates)
    write_exhibits(contents.exhibits(), forms, job.output.tables, job.output.figures)
    page = forms.get_template("page.html.jinja").render(
        contents=contents,
        sources=job.params.sources,
        settings=settings_text(job.input.settings),
        version=job.params.version,
    )
    job.output.page.write_bytes(page.encode())
