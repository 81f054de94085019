"""A table of pairs: synonyms, or a hyponym and its hypernym, with a weight and a part of speech if it has them."""

import math
import re
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source
from wordkin.formats.table import Column, Table, find_columns, is_number, read_rows

_WORD = "(head ?)?word|lemma|lemme|term|terme|entry|mot|wort|palabra|parola|palavra|słowo|слово|лемма"
_SYNONYM = "s[iy]n[oóô]n[iy]m[eoy]?s?|синонимы?"
WORD = Column("word", (f"({_WORD})( ?1| a)?", f"({_SYNONYM}) ?[1a]", "source|from|first"))
_EXTRAS = (
    Column("weight", ("score|count|frequency|similarity|confidence|poids|gewicht|peso|waga|вес",), optional=True),
    Column("pos", ("part of speech|word class|nature|wortart|часть речи",), optional=True),
)
_SYNONYMS = (
    WORD,
    Column("synonym", (rf"({_SYNONYM}) ?\d*", f"({_WORD}|{_SYNONYM})( ?2| b)", "other|target|to|second")),
    *_EXTRAS,
)
_IS_A = (
    Column("word", ("h[iy]p[oóô]n[iy]m[eo]?|гипоним|child|narrower", *WORD.headings)),
    Column("synonym", ("h[iy]per[oóô]?n[iy]m[eo]?|гипероним|parent|broader|is a", f"({_WORD})( ?2| b)|target|to")),
    *_EXTRAS,
)


def read(source: Source, lexicon: LexiconBuilder) -> None:
    is_a = lexicon.role == "hypernyms"
    table = find_columns(source, read_rows(source), _IS_A if is_a else _SYNONYMS, lexicon.notes)
    if table.header is None and not source.columns:
        table = _with_extras(table)
    for row, weight in zip(table.rows, table.numbers("weight"), strict=True):
        word, other = (lexicon.bare(table.word(row, column)) for column in ("word", "synonym"))
        pos = part_of_speech(table.cell(row, "pos"))
        if weight is not None and not 0 <= weight < math.inf:
            raise InputError(source.path, row.line, f"the weight {table.cell(row, 'weight')!r} is not 0 or more")
        if weight == 0:
            lexicon.notes.add("pairs of weight 0 skipped", word)
        elif not (word and other):
            lexicon.notes.add("rows with one word skipped", word or other)
        elif is_a:
            lexicon.link_words(word, other, pos, row.line)
        else:
            lexicon.add((word, other), pos, line=row.line, weight=weight or 1.0)


def _with_extras(table: Table) -> Table:
    """With no header, a further column is known by what it holds."""
    places = dict(table.places)
    for place in range(2, max((len(row.cells) for row in table.rows), default=0)):
        filled = [(row.line, row.cells[place]) for row in table.rows if any(row.cells[place : place + 1])]
        numbers = sum(is_number(cell) or bool(re.fullmatch("(?i)nan|-?inf", cell)) for _, cell in filled)
        if filled and 2 * numbers >= len(filled) and "weight" not in places:
            places["weight"] = place
        elif filled and 2 * sum(bool(part_of_speech(cell)) for _, cell in filled) >= len(filled):
            places["pos"] = place
        elif filled:
            cause = f"{quoted(filled[0][1])} is neither a weight nor a part of speech"
            raise InputError(
                table.path, filled[0][0], f"{cause}; set `columns`, or `format: synsets` for a synset a line"
            )
    return replace(table, places=places)
