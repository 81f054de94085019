"""Fills the templates, which put data, pictures, style and script in one file."""

import base64
from pathlib import Path
from types import SimpleNamespace

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from wordkin.report import palette
from wordkin.report.contents import Contents
from wordkin.report.exhibits import write_exhibits
from wordkin.report.plain import latex_text, markdown_text
from wordkin.report.settings import settings_text
from wordkin.report.wording import credited, labelling


def write_report(files: SimpleNamespace, outputs: SimpleNamespace, params: SimpleNamespace) -> None:
    """The inputs, outputs and params of the rule of this name."""
    contents, templates = Contents.read(files, params), _templates(files.templates)
    write_exhibits(contents.exhibits(), templates, outputs.tables, outputs.figures)
    page = templates.get_template("page.html.jinja").render(
        contents=contents, sources=params.sources, settings=settings_text(files.settings), version=params.version
    )
    outputs.page.write_bytes(page.encode())


def _templates(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"markdown": markdown_text, "latex": latex_text, "base64": _base64}
    environment.filters |= {"credited": credited, "labelling": labelling}
    environment.globals["palette"] = palette
    return environment


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()
