"""A table with a row for each sense of a word, in the dictionary's order."""

import re

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import is_grammar, is_proper, part_of_speech
from wordkin.formats.lexicon.usage import listed_labels, split_labels
from wordkin.formats.notes import quoted
from wordkin.formats.records import Sense, Source
from wordkin.formats.table import Column, Row, Table, find_columns, read_rows
from wordkin.spelling import tidy

_COLUMNS = (
    Column("word", ("head ?word|lemma",)),
    Column("pos", ("part of speech",), optional=True),
    Column("definition", ("definitions|gloss",), optional=True),
    Column("example", ("examples",), optional=True),
    Column("synonyms", ("synonym",), optional=True),
    Column("hypernyms", ("hypernym",), optional=True),
    Column("translations", ("translation",), optional=True),
    Column("ili", optional=True),
    Column("labels", ("label|usage",), optional=True),
    Column("id", ("sense id",), optional=True),
)
_ILI = re.compile(r"i[1-9]\d*")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    table = find_columns(source, read_rows(source), _COLUMNS, lexicon.notes)
    if "word" not in table.named:
        others = ", ".join(column.name for column in _COLUMNS[1:])
        raise InputError(source.path, None, f"needs a header with `word` and any of {others}; or set `columns`")
    table.check_widths()
    for row in table.rows:
        name, ili = table.cell(row, "pos"), table.cell(row, "ili").lower()
        if ili and not _ILI.fullmatch(ili):
            lexicon.notes.skip_broken(source, row.line, f"the ili {quoted(ili)} is not an id such as i35545")
            continue
        if name and not (part_of_speech(name) or is_grammar(name)):
            lexicon.notes.warn("parts of speech that are not understood left out", name)
        lexicon.add_sense(_sense(table, row, lexicon), part_of_speech(name), line=row.line, ili=ili)


def _sense(table: Table, row: Row, lexicon: LexiconBuilder) -> Sense:
    def listed(column: str) -> tuple[str, ...]:
        cell = table.cell(row, column)
        return tuple(filter(None, map(tidy, cell.split("|")))) if cell else ()

    definition = tidy(table.cell(row, "definition"))
    headword = lexicon.labelled(table.cell(row, "word"))
    return Sense(
        headword.word,
        definition,
        examples=listed("example"),
        labels=(*headword.labels, *listed_labels(",".join(listed("labels"))), *split_labels(definition)[0]),
        id=table.cell(row, "id"),
        synonyms=listed("synonyms"),
        hypernyms=tuple(map(lexicon.bare, listed("hypernyms"))),
        translations=listed("translations"),
        proper=is_proper(table.cell(row, "pos")),
    )
