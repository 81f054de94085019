"""A headword and its synonyms a line: in cells of their own, listed in one cell, or after a colon."""

import re

from wordkin.errors import InputError
from wordkin.formats.header import columns_advice, heading_of, known_header
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import SYNONYM_COLUMNS, WORD
from wordkin.formats.lexicon.lists import split_list, with_labels
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.lexicon.synsets import below_header, header_height, without_comments, without_ids
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Row, Table, find_columns, read_rows

_AFTER_HEADWORD = re.compile(r"\s*(?::(?!//)|：|=>|->|→|=)\s*|\s+[-–—]\s+")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for (line, cells), pos in _entries(source, lexicon):
        headword, *others = filter(None, cells)
        synonyms = [word for cell in others for word in split_list(cell)]
        if not any(map(str.strip, synonyms)):
            lexicon.notes.add("headwords with no synonyms", headword)
        lexicon.add(with_labels([headword, *synonyms], lexicon), pos, line=line, headed=True)


def has_entries(rows: list[Row]) -> bool:
    """Whether the rows are a headword's each, and not pairs: `big: large, huge`, or `word, synonym 1, synonym 2`."""
    height = header_height(rows)
    is_wide = height > 0 and sum(map(bool, rows[height - 1].cells)) > 2
    return is_wide or has_headword_marks(rows) or len(_synonym_columns(rows)) > 1


def has_headword_marks(rows: list[Row]) -> bool:
    """In most rows' first cell and in no later one, unlike the colons of `wn:dog, wn:canine`."""
    marked = sum(
        bool(_AFTER_HEADWORD.search(row.cells[0])) and not any(map(_AFTER_HEADWORD.search, row.cells[1:2]))
        for row in rows
    )
    return 2 * marked > len(rows)


def _entries(source: Source, lexicon: LexiconBuilder) -> list[tuple[Row, str | None]]:
    """The two columns that a header or `columns` names, else every column."""
    rows = without_comments(read_rows(source), lexicon)
    if not source.columns and has_headword_marks(rows):
        return [(row, None) for row in _split_at_headwords(rows, lexicon)]
    if not source.columns and source.header is not False and len(synonyms := _synonym_columns(rows)) > 1:
        table = find_columns(source, rows, [SYNONYM_COLUMNS[0], *synonyms, *SYNONYM_COLUMNS[3:4]], lexicon.notes)
        del lexicon.notes.inferred["columns"]  # `columns` has no way to list them
        return [_entry(table, row, [one.name for one in synonyms]) for row in _with_headwords(table, lexicon)]
    has_headings = source.header is not False and known_header(rows, SYNONYM_COLUMNS) is not None
    if source.columns or (has_headings and not has_entries(rows)):
        table = find_columns(source, rows, SYNONYM_COLUMNS, lexicon.notes)
        if table.header is None or table.places["other"] < len(table.header.cells) - 1:
            table.check_widths()
        return [_entry(table, row, ["other"]) for row in _with_headwords(table, lexicon)]
    rows = without_ids(below_header(source, rows, lexicon), lexicon)
    if len(rows) > 1 and all(len(row.cells) > 2 and part_of_speech(row.cells[1]) for row in rows):
        raise InputError(
            source.path, rows[0].line, f"column 2 holds parts of speech; {columns_advice(SYNONYM_COLUMNS)}"
        )
    return [(row, None) for row in rows]


def _split_at_headwords(rows: list[Row], lexicon: LexiconBuilder) -> list[Row]:
    """Cells are joined again, since the comma between two may stand in a remark."""
    entries = []
    for line, cells in rows:
        text = ", ".join(filter(None, cells))
        headword, *listed = _AFTER_HEADWORD.split(text, maxsplit=1)
        if headword and listed:
            entries.append(Row(line, (headword, *listed)))
        else:
            lexicon.notes.lose("lines with no headword and synonyms skipped", text)
    return entries


def _synonym_columns(rows: list[Row]) -> list[Column]:
    """One for each heading such as `synonym 2`, if another heading names the headword."""
    start, pattern = known_header(rows, SYNONYM_COLUMNS), SYNONYM_COLUMNS[1].telling
    headings = [] if start is None else [heading_of(cell) for cell in rows[start].cells]
    count = sum(bool(re.fullmatch(pattern, heading)) for heading in headings)
    has_headword = any(re.fullmatch(WORD, heading) for heading in headings)
    further = [Column(f"synonym {number}", (pattern,), optional=True) for number in range(2, count + 1)]
    return [SYNONYM_COLUMNS[1], *further] if has_headword else []


def _with_headwords(table: Table, lexicon: LexiconBuilder) -> list[Row]:
    headless = [" ".join(row.cells).strip() for row in table.rows if not table.cell(row, "word")]
    lexicon.notes.lose("rows with no headword skipped", "".join(headless[:1]), len(headless))
    return [row for row in table.rows if table.cell(row, "word")]


def _entry(table: Table, row: Row, columns: list[str]) -> tuple[Row, str | None]:
    """A list in the header's last column may run on into further cells."""
    cells = [table.cell(row, column) for column in ("word", *columns)]
    if (
        table.header is not None
        and max(table.places.get(column, 0) for column in columns) == len(table.header.cells) - 1
    ):
        cells += row.cells[len(table.header.cells) :]
    return Row(row.line, tuple(cells)), part_of_speech(table.cell(row, "pos"))
