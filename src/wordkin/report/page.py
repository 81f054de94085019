"""The templates, and what they need to put data, pictures, style and script in one file."""

import base64
import gzip
import json
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from wordkin.report import palette
from wordkin.report.plain import latex_text, markdown_text
from wordkin.report.wording import credited, labelling


def templates(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"markdown": markdown_text, "latex": latex_text, "base64": _base64, "packed": _packed}
    environment.filters |= {"credited": credited, "labelling": labelling}
    environment.globals["palette"] = palette
    return environment


def compact_json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def _base64(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _packed(data: object) -> str:
    """JSON, compressed, in an alphabet in which no word can end its element. Text is taken to be JSON already."""
    text = data if isinstance(data, str) else compact_json(data)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=5, mtime=0)).decode()
