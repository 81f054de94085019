"""MyThes, the thesauri of LibreOffice: a line `headword|N`, then N lines `(label)|synonym|synonym`."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import replace

from wordkin.errors import InputError
from wordkin.formats.files import first_bytes, read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source

_HEADWORD = re.compile(r"([^|]*)\|\s*(\d{1,9})")
_BROADER = "generic term|oberbegriff|pojęcie nadrzędne"
_OTHER_RELATIONS = (
    "ant[^()]{1,3}n[iy]m[eo]?|антоним|gegenwort|unterbegriff|pojęcie podrzędne"
    "|related term|связанный термин|similar term|сходный термин"
)
_IS_BROADER = re.compile(rf"\(({_BROADER})\)", re.IGNORECASE)
_IS_NO_SYNONYM = re.compile(rf"\(({_BROADER}|{_OTHER_RELATIONS})\)", re.IGNORECASE)


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for line, headword, label, terms in _meanings(source):
        headword, pos = lexicon.bare(headword), part_of_speech(label)
        if lexicon.role == "hypernyms":
            for term in filter(_IS_BROADER.search, terms):
                lexicon.link_words(headword, lexicon.bare(term), pos, line)
        elif _IS_NO_SYNONYM.search(label):
            lexicon.notes.add("lines of antonyms and related terms skipped")
        elif not headword:
            lexicon.notes.add("lines with no headword skipped")
        else:
            synonyms = [lexicon.bare(term) for term in terms if not _IS_NO_SYNONYM.search(term)]
            lexicon.notes.add("antonyms and related terms skipped", count=len(terms) - len(synonyms))
            lexicon.add([headword, *synonyms], pos, line=line, headed=True)


def _meanings(source: Source) -> Iterator[tuple[int, str, str, list[str]]]:
    lines = read_lines(replace(source, encoding=source.encoding or _declared_encoding(source)))
    next(lines, None)
    headword, left, number = "", 0, 1
    for number, line in lines:
        if not line.strip():
            continue
        if left:
            label, *terms = (field.strip() for field in line.split("|"))
            yield number, headword, label, terms
            left -= 1
        elif entry := _HEADWORD.fullmatch(line.strip()):
            headword, left = entry[1].strip(), int(entry[2])
        else:
            raise InputError(source.path, number, f"{quoted(line.strip())} is not a line such as 'word|2'")
    if left:
        raise InputError(source.path, number, f"ends inside the entry of {quoted(headword)}")


def _declared_encoding(source: Source) -> str:
    first = next(iter(first_bytes(source.path, 64).decode("utf-8-sig", "replace").splitlines()), "").strip()
    try:
        return codecs.lookup(first.lower().removeprefix("microsoft-")).name
    except (LookupError, ValueError):
        cause = f"a MyThes file starts with the name of its encoding, not {quoted(first)}; correct it or set `encoding`"
        raise InputError(source.path, 1, cause) from None
