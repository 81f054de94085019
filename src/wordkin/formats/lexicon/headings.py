"""The headings by which people name the columns of a dictionary."""

import re
from collections.abc import Sequence

from wordkin.formats.header import Column, Row, heading_of, matching_places
from wordkin.formats.lexicon.relations import Relation, relation_named

WORD = (
    "(head ?)?word|pref ?label|lemma|lemme|term|terme|entry|mot|(stich)?wort|begriff|palabra|término|parola"
    "|palavra|woord|ord|słowo|hasło|slovo|слово|лемма|термин|词语?|詞語?|単語"
)
_SYNONYM = "s[iyz]{1,2}n[oóô]n[iyí]{1,2}e?m(?:[aeioy]|e?s|os|er|en|it|ák)?|с[иі]нон[иі]м[ыи]?|[同近類][义義][词詞語]"
_HYPERNYM = (
    "h[iy]per[oóô]?n[iy]m[eoy]?s?|iperonim[oi]|гиперонимы?|oberbegriffe?|parents?|broader( terms?)?|is ?a|kind of"
    "|super ?(class|ordinate)|sub ?class ?of|(hyponym|instance) ?of|genus|hyper|bt|(terme )?g[eé]n[eé]ri(c|que)"
)
_HYPONYM = (
    "h[iy]p[oóô]n[iy]m[eoy]?s?|iponim[oi]|гипонимы?|unterbegriffe?|child(ren)?|narrower( terms?)?"
    "|sub ?(class(es)?|ordinates?)|(hypernym|super ?class|parent) ?of|hypo|nt|(terme )?sp[eé]cifi(c|que)"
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
TRANSLATION_COLUMNS = (Column("word", _FIRST), Column("other", ("translations?|gloss|english", *_SECOND)), *_EXTRAS)
# A plain `word` is whichever of the two the other heading is not.
IS_A_COLUMNS = (
    Column("hyponym", (_HYPONYM, *_FIRST, "item|instance|member"), telling=_HYPONYM),
    Column("hypernym", (_HYPERNYM, *_SECOND, "category|class|type|general", WORD), telling=_HYPERNYM),
    *_EXTRAS,
)
_CONCEPT = "(concept|synset|cluster)( ?id)?"
CONCEPT = Column("concept", (_CONCEPT,), telling=_CONCEPT, is_class=True)
ANY_WORD = re.compile(rf"({WORD}|{_SYNONYM})[ _]?\d*", re.IGNORECASE)
NUMBERED_OR_SYNONYM = re.compile(rf"({WORD})[ _]?\d+|({_SYNONYM})[ _]?\d*", re.IGNORECASE)
VERDICT = re.compile(r"label|gold|class|valid|correct|is \w+")  # of a column that says whether a pair holds
PLURAL = re.compile(r"\w+m(?:e?s|os|[eiy]r?|en)|\w+м[ыи]|children|parents|\w+begriffe|\w+ terms|[同近類][义義][词詞語]")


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
