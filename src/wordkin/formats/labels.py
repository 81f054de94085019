"""A list of names, with or without their classes."""

from collections import Counter, defaultdict

from wordkin.errors import InputError
from wordkin.formats.header import columns_advice, is_number
from wordkin.formats.notes import Notes, quoted
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Table, read_table

_FEWEST_ROWS = 10  # in which some class must recur
_NAME = "names|noms?|nombre|nome|naam|имя|название"
_MENTION = "(named )?entit(y|ies|é)( (name|text))?|surface( form)?|mention|word|text"
_CLASS = (
    "((entity|gold|ner) )?(class|label|type|category|tag)|entity group|kind|role|group"
    "|classe|catégorie|klasse|kategorie|typ|clase|categor[ií]a|tipo|класс|тип|категория"
)
COLUMNS = (
    Column("name", (_NAME, _MENTION)),
    Column("class", (_CLASS,), optional=True, expected=True, telling=_CLASS, is_class=True),
)


def read_labels(source: Source, notes: Notes | None = None, quiet: bool = False) -> dict[str, str | None]:
    """Each name's commonest class, or None if it is given none."""
    notes = notes or Notes()
    table = read_table(source, COLUMNS, notes)
    _check_shape(table, source)
    classes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    spellings: dict[str, str] = {}
    for row in table.rows:
        name, label = table.word(row, "name"), table.word(row, "class")
        if not name:
            notes.skip_broken(source, row.line, "the name is missing")
            continue
        if name in classes:
            notes.add("repeated names merged", name)
        classes[name].update([spellings.setdefault(label.lower(), label)] if label else [])
    if not classes:
        raise InputError(source.path, None, "has no names")
    for name, counts in classes.items():
        if len(counts) > 1:
            notes.warn("names with several classes", name, fix="each takes its commonest")
    labels = {name: max(sorted(counts), key=counts.__getitem__, default=None) for name, counts in classes.items()}
    summary = f"{len(labels):,} names in {len(set(labels.values()) - {None})} classes"
    if not quiet:
        notes.report(source.path, summary, kept=len(labels))
    return labels


def _check_shape(table: Table, source: Source) -> None:
    """Refuse a table whose columns would be read without a fault, but wrongly."""
    table.check_widths()
    if table.named >= table.places.keys():
        return
    names, classes = ({table.cell(row, column) for row in table.rows} - {""} for column in ("name", "class"))
    if len(classes) >= 2 * len(names) > 0 and len(table.rows) > 2:
        cause = f"its names recur and its classes do not, so the columns may be swapped; {columns_advice(COLUMNS)}"
        raise InputError(source.path, None, cause)
    if len(classes) == len(table.rows) >= _FEWEST_ROWS:
        fix = f'{columns_advice(COLUMNS)}, or `separator: "\\t"` if each line is one name'
        raise InputError(source.path, None, f"no two names would share a class; {fix}")
    if table.header is None and not source.columns:
        for row in table.rows:
            if not all(is_number(cell) for cell in row.cells[table.places["class"] + 1 :]):
                cause = f"{quoted(row.cells[-1])} stands after the name and its class; {columns_advice(COLUMNS)}"
                raise InputError(source.path, row.line, cause)
