"""A user's seeds: a few names with their classes, or with the entities that they belong to."""

from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats import labels
from wordkin.formats.corrections import unguarded
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Source
from wordkin.formats.table import Column, read_table

COLUMNS = (
    *labels.COLUMNS,
    Column("scope", ("scope",), optional=True),
    Column("entity", ("entity|canonical( name)?",), optional=True),
)


class Seed(NamedTuple):
    name: str
    label: str | None = None  # its class
    names_cluster: bool = False  # whether the class is also that of the name's whole cluster
    entity: str | None = None


def read_seeds(source: Source, quiet: bool = False) -> list[Seed]:
    """Rows that are not filled in yet are skipped, so the review table can be pasted whole."""
    notes = Notes()
    table = read_table(source, COLUMNS, notes)
    table.check_widths()
    seeds: dict[str, Seed] = {}
    spellings: dict[str, str] = {}
    for row in table.rows:
        name, label, scope, entity = (unguarded(table.word(row, column.name)) for column in COLUMNS)
        if scope.lower() not in ("", "name", "cluster"):
            raise InputError(source.path, row.line, f"the scope {quoted(scope)} is neither `name` nor `cluster`")
        if not (label or entity):
            notes.add("rows with no class skipped", name)
        elif not name:
            notes.skip_broken(source, row.line, "the name is missing")
        else:
            earlier, label = seeds.get(name, Seed(name)), spellings.setdefault(label.lower(), label)
            for new, old in ((label, earlier.label), (entity, earlier.entity)):
                if new and old and new != old:
                    cause = f"{quoted(name)} is given both {quoted(old)} and {quoted(new)}; keep one"
                    raise InputError(source.path, row.line, cause)
            names_cluster = earlier.names_cluster or (bool(label) and scope.lower() == "cluster")
            seeds[name] = Seed(name, label or earlier.label, names_cluster, entity or earlier.entity)
    if not quiet:
        notes.report(source.path, f"{len(seeds):,} seeds", kept=len(seeds))
    return list(seeds.values())
