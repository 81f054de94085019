"""The headings by which people name the columns of a dictionary."""

import re
from collections.abc import Sequence

from wordkin.formats.header import Column, Row, heading_of, matching_places
from wordkin.formats.lexicon.relations import Relation, relation_named

WORD = (
    "(head ?)?word|pref ?label|lemma|lemme|term|terme|entry|mot|(stich)?wort|begriff|palabra|término|parola"
    "|palavra|woord|ord|słowo|hasło|slovo|слово|лемма|термин"
)
_SYNONYM = "s[iyz]{1,2}n[oóô]n[iy]e?m(?:[aeioy]|e?s|os|er|en)?|с[иі]нон[иі]м[ыи]?"
_HYPERNYM = (
    "h[iy]per[oóô]?n[iy]m[eoy]?s?|iperonim[oi]|гиперонимы?|oberbegriffe?|parents?|broader( terms?)?|is ?a|kind of"
    "|super ?(class|ordinate)|sub ?class ?of|(hyponym|instance) ?of|genus"
)
_HYPONYM = (
    "h[iy]p[oóô]n[iy]m[eoy]?s?|iponim[oi]|гипонимы?|unterbegriffe?|child(ren)?|narrower( terms?)?"
    "|sub ?(class(es)?|ordinates?)|(hypernym|super ?class|parent) ?of"
)
_FIRST = (f"({WORD})( ?1| a)?", f"({_SYNONYM}) ?[1a]", "source|src|from|first|left|node ?[1a]")
_SECOND = (f"({WORD}|{_SYNONYM})( ?2| b)", "other|target|dst|to|second|right|node ?[2b]")
_EXTRAS = (
    Column("weight", ("score|count|frequency|similarity|confidence|poids|gewicht|peso|waga|вес",), optional=True),
    Column("pos", ("part of speech|word class|nature|wortart|часть речи",), optional=True),
    Column("relation", ("rel(ation(ship)?)?( type)?|predicate|отношение",), optional=True),
)
_EXTRA = re.compile("|".join(pattern for column in _EXTRAS for pattern in (column.name, *column.headings)))

SYNONYM_COLUMNS = (
    Column("word", _FIRST),
    Column("other", (rf"({_SYNONYM}) ?\d*", "alt ?labels?", *_SECOND), telling=rf"({_SYNONYM}) ?\d*"),
    *_EXTRAS,
)
# A plain `word` is whichever of the two the other heading is not.
IS_A_COLUMNS = (
    Column("hyponym", (_HYPONYM, *_FIRST), telling=_HYPONYM),
    Column("hypernym", (_HYPERNYM, *_SECOND, WORD), telling=_HYPERNYM),
    *_EXTRAS,
)
_CONCEPT = "(concept|synset|cluster)( ?id)?"
CONCEPT = Column("concept", (_CONCEPT,), telling=_CONCEPT, is_class=True)
ANY_WORD = re.compile(rf"({WORD}|{_SYNONYM})[ _]?\d*", re.IGNORECASE)
NUMBERED_OR_SYNONYM = re.compile(rf"({WORD})[ _]?\d+|({_SYNONYM})[ _]?\d*", re.IGNORECASE)
PLURAL = re.compile(r"\w+m(?:e?s|os|[eiy]r?|en)|\w+м[ыи]|children|parents|\w+begriffe|\w+ terms")


def relation_in(cell: str) -> Relation | None:
    """What a `relation` column says that the second word is to the first."""
    name = re.sub(r"^has ?|^(r|skos|rdfs) |^(is|instance) (?=.*nym)|(?<=synonym) of$", "", heading_of(cell))
    if re.fullmatch(_HYPERNYM, name):
        return "broader"
    return "narrower" if re.fullmatch(_HYPONYM, name) else relation_named(name)


def is_header_of_words(cells: Sequence[str]) -> bool:
    """Whether a line of a format that has no header is one all the same: `source, target`, or `word 1, word 2`."""
    if len(cells) < 2 or not all(ANY_WORD.fullmatch(cell) or _EXTRA.fullmatch(heading_of(cell)) for cell in cells[2:]):
        return False
    row = Row(1, tuple(cells[:2]))
    return any(len(matching_places(row, columns[:2])) == 2 for columns in (SYNONYM_COLUMNS, IS_A_COLUMNS))
