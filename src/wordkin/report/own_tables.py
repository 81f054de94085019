"""The user's tables of corrections and seeds, which the page adds rows to and saves."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordkin.formats.corrections import read_corrections_table
from wordkin.formats.records import Source
from wordkin.formats.seeds import COLUMNS
from wordkin.formats.table import Table, read_table

_SEPARATORS = {".tsv": "\t", ".csv": ","}
_HOW_TO_READ = ("encoding", "sheet", "columns", "header", "separator")


def corrections_for_page(entry: Mapping[str, Any] | None) -> dict[str, Any]:
    table = read_corrections_table(Source.from_entry(entry)) if entry else None
    return _for_page(entry, table, ("action", "word", "other"), "corrections")


def seeds_for_page(entry: Mapping[str, Any] | None) -> dict[str, Any]:
    table = read_table(Source.from_entry(entry), COLUMNS) if entry else None
    return _for_page(entry, table, ("name", "class", "scope"), "seeds")


def _for_page(
    entry: Mapping[str, Any] | None, table: Table | None, columns: tuple[str, ...], stem: str
) -> dict[str, Any]:
    """The known columns come first, then the user's own.

    The page saves plain UTF-8. That `replaces` the user's file only if the settings would read it as it is.
    """
    path = Path(entry["path"]) if entry else Path(stem)
    replaces = path.suffix.lower() in _SEPARATORS and not any(key in (entry or {}) for key in _HOW_TO_READ)
    file = Path(path.name if replaces else f"{path.stem}-edited.tsv" if entry else f"{stem}.tsv")
    header, rows = list(columns), []
    if table:
        known = [table.places.get(column) for column in columns]
        width = max(len(row.cells) for row in filter(None, [table.header, *table.rows])) if table.rows else 0
        own = [place for place in range(width) if place not in known]
        header += [(table.header and table.header.at(place)) or f"note {place + 1}" for place in own]
        rows = [["" if place is None else row.at(place) for place in (*known, *own)] for row in table.rows]
    return {
        "file": str(file),
        "separator": _SEPARATORS[file.suffix.lower()],
        "replaces": replaces,
        "header": header,
        "rows": rows,
    }
