"""A table of pairs: synonyms, or a hyponym and its hypernym, with a weight and a part of speech if it has them."""

import logging
import math
import re
from dataclasses import replace
from itertools import islice

from wordkin.errors import InputError
from wordkin.formats.lexicon import synsets
from wordkin.formats.lexicon.bilingual import two_languages
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import IS_A_COLUMNS, RELATIONS, SYNONYM_COLUMNS
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source
from wordkin.formats.table import Table, find_columns, is_number, read_rows

log = logging.getLogger(__name__)

_FEWEST_LISTS = 3
_SAMPLE_PAIRS = 10_000


def read(source: Source, lexicon: LexiconBuilder) -> None:
    rows, is_a = read_rows(source), lexicon.role == "hypernyms"
    if not is_a and synsets.add_members(source, rows, lexicon):
        return
    table = find_columns(source, rows, IS_A_COLUMNS if is_a else SYNONYM_COLUMNS, lexicon.notes)
    table = replace(table, rows=synsets.without_comments(table.rows, lexicon))
    if table.header is None and table.rows:
        lexicon.notes.add("first rows read as words, not as a header", ", ".join(table.rows[0].cells))
        table = table if source.columns else _with_extras(table)
    _check_shape(table)
    pairs = []
    for row, weight in zip(table.rows, table.numbers("weight"), strict=True):
        word, other = lexicon.bare(table.cell(row, "word")), lexicon.bare(table.cell(row, "other"))
        pos, relation = part_of_speech(table.cell(row, "pos")), table.cell(row, "relation")
        if weight is not None and not 0 <= weight < math.inf:
            cause = f"the weight {table.cell(row, 'weight')!r} must be finite and not negative"
            raise InputError(source.path, row.line, cause)
        if relation and not RELATIONS[is_a].match(relation):
            lexicon.notes.add("rows of other relations skipped", relation)
        elif weight == 0:
            lexicon.notes.add("pairs of weight 0 skipped", word)
        elif not (word and other):
            lexicon.notes.add("rows with one word skipped", word or other)
        elif is_a:
            lexicon.link_words(word, other, pos, row.line)
        else:
            lexicon.add((word, other), pos, line=row.line, weight=weight or 1.0)
            pairs.append((word, other))
    if pairs and two_languages(*zip(*pairs[:: 1 + len(pairs) // _SAMPLE_PAIRS], strict=True)):
        log.warning("%s: the two columns look like two languages, not like synonyms: %s, %s", source.path, *pairs[-1])


def _with_extras(table: Table) -> Table:
    """With no header, a further column is known by what it holds."""
    places = dict(table.places)
    for place in range(max(places.values()) + 1, max(len(row.cells) for row in table.rows)):
        cells = ((row.line, row.cells[place]) for row in table.rows if any(row.cells[place : place + 1]))
        filled = list(islice(cells, _SAMPLE_PAIRS))
        numbers = sum(is_number(cell) or bool(re.fullmatch("(?i)nan|-?inf", cell)) for _, cell in filled)
        if filled and 2 * numbers >= len(filled) and "weight" not in places:
            places["weight"] = place
        elif filled and 2 * sum(bool(part_of_speech(cell)) for _, cell in filled) >= len(filled):
            places["pos"] = place
        elif filled:
            line, cell = filled[0]
            fix = "set `columns`, or `format: synsets` if each line is a synset"
            raise InputError(table.path, line, f"{quoted(cell)} is neither a weight nor a part of speech; {fix}")
    return replace(table, places=places)


def _check_shape(table: Table) -> None:
    """Refuse a table that would be read without a fault, but wrongly."""
    others = [(row.line, cell) for row in table.rows if (cell := table.cell(row, "other"))]
    if table.rows and not others:
        cause = "has one column where a pair needs two; part them with tabs, commas or semicolons"
        raise InputError(table.path, table.rows[0].line, cause)
    lists = [(line, cell) for line, cell in others if "," in cell or ";" in cell]
    if len(lists) >= _FEWEST_LISTS and 3 * len(lists) > len(others):
        line, cell = lists[0]
        fix = "put one pair in a row, or set a dictionary's `format` to thesaurus (split them) or synsets (do not)"
        raise InputError(table.path, line, f"{quoted(cell)} and other cells look like lists; {fix}")
    table.check_widths()
