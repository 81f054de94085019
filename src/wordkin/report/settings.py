"""A run's recorded settings, as short as a person would write them."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml


def settings_text(paths: Iterable[Path]) -> str:
    """Registered sources go by their names, which keeps the path of the installation out of a page to be shared."""
    settings = {key: value for path in paths for key, value in yaml.safe_load(path.read_bytes()).items()}
    return yaml.safe_dump(_shortened(settings), allow_unicode=True, sort_keys=False, default_flow_style=None, width=110)


def _shortened(value: Any) -> Any:
    if isinstance(value, list):
        return [_shortened(item) for item in value]
    if isinstance(value, dict):
        return value["name"] if value.get("registered") else {key: _shortened(item) for key, item in value.items()}
    return value
