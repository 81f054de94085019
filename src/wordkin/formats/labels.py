"""A list of names, with or without their classes."""

import logging
from collections import Counter, defaultdict
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.notes import Notes
from wordkin.formats.records import Source
from wordkin.formats.table import Column, read_table

log = logging.getLogger(__name__)

_COLUMNS = (
    Column("name", ("names|entity|entities|noms?|nombre|entité|имя|название", "mention|word|text")),
    Column("class", ("label|type|category|tag|classe|catégorie|klasse|clase|tipo|класс|тип|категория",), optional=True),
)


def read_labels(source: Source) -> dict[str, str | None]:
    """Each name's commonest class, or None if it is given none."""
    path, notes = source.path, Notes()
    table = read_table(source, _COLUMNS, notes)
    if table.header is None:
        table = replace(table, places=table.places | {"class": table.places["name"] + 1})
    table.check_widths()
    classes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for row in table.rows:
        name, label = table.word(row, "name"), table.word(row, "class")
        if not name:
            raise InputError(path, row.line, "the name is missing")
        if name in classes:
            notes.add("repeated names merged", name)
        classes[name].update([spellings.setdefault(label.lower(), label)] if label else [])
    if not classes:
        raise InputError(path, None, "has no names")
    labels = {name: max(sorted(counts), key=counts.__getitem__, default=None) for name, counts in classes.items()}
    log.info("%s: %s", path, notes.after(f"{len(labels):,} names in {len(set(labels.values()) - {None})} classes"))
    return labels
