"""The headings by which people name the columns of a dictionary."""

import re

from wordkin.formats.table import Column

_WORD = "(head ?)?word|lemma|lemme|term|terme|entry|mot|wort|palabra|parola|palavra|słowo|слово|лемма"
_SYNONYM = "s[iy]n[oóô]n[iy]m[eoy]?s?|синонимы?"
_HYPERNYM = "h[iy]per[oóô]?n[iy]m[eo]?s?|гипероним|parent|broader|is[ _-]?a"
_FIRST = (f"({_WORD})( ?1| a)?", f"({_SYNONYM}) ?[1a]", "source|from|first|left")
_SECOND = (f"({_WORD}|{_SYNONYM})( ?2| b)", "target|to|second|right")
_EXTRAS = (
    Column("weight", ("score|count|frequency|similarity|confidence|poids|gewicht|peso|waga|вес",), optional=True),
    Column("pos", ("part of speech|word class|nature|wortart|часть речи",), optional=True),
    Column("relation", ("relation type",), optional=True),
)

SYNONYM_COLUMNS = (Column("word", _FIRST), Column("other", (rf"({_SYNONYM}) ?\d*", *_SECOND)), *_EXTRAS)
IS_A_COLUMNS = (
    Column("word", ("h[iy]p[oóô]n[iy]m[eo]?s?|гипоним|child|narrower", *_FIRST)),
    Column("other", (_HYPERNYM, *_SECOND)),
    *_EXTRAS,
)
CONCEPT = Column("concept", ("(concept|synset|cluster)( ?id)?",))
ANY_WORD = re.compile(rf"({_WORD}|{_SYNONYM})[ _]?\d*", re.IGNORECASE)
NUMBERED_OR_SYNONYM = re.compile(rf"({_WORD})[ _]?\d+|({_SYNONYM})[ _]?\d*", re.IGNORECASE)

# How a `relation` column names synonymy, and is-a.
RELATIONS = {False: re.compile("s[iy]n|син", re.IGNORECASE), True: re.compile(f"hyper|{_HYPERNYM}", re.IGNORECASE)}
