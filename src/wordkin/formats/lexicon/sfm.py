r"""Toolbox's standard format with the markers of MDF: `\lx word`, then `\ps`, `\sn`, `\ge`, `\de` and so on."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.glosses import short_glosses
from wordkin.formats.lexicon.pos import is_proper, part_of_speech
from wordkin.formats.lexicon.relations import Relation, relation_named
from wordkin.formats.lexicon.usage import listed_labels
from wordkin.formats.records import Sense, Source
from wordkin.spelling import tidy

# A marker's last letter is its language: vernacular, English, national or regional.
_DEFINITIONS = ("dv", "de", "dn", "dr")
_GLOSSES = ("gv", "ge", "gn", "gr")
_USAGE = ("uv", "ue", "un", "ur")
_OF_A_SENSE = {*_DEFINITIONS, *_GLOSSES, *_USAGE, "re", "rn", "xv", "sy", "lf", "lv"}
# The rest of MDF: sounds, forms, notes, sources and the translations of examples.
_PASSED_OVER = re.compile(
    r"_.*|a[n]?|b[bw]|c[efnr]|dt|e[cegnrstv]|hm|is|l[enrt]|m[nr]|n[adgpqst]|o[enrv]|p[chl]|pd[elnrv]?|r[dfr]"
    r"|s[cdgot]|t[bh]|v[aenr]|w[enr]|x[egnr]|[1-4][sdpei]"
)
_FIELD = re.compile(r"\\(\S+)(.*)", re.DOTALL)
_FONT = re.compile(r"\|f\w\{([^{}]*)\}|\bf[venrbis]:")
_HOMONYM_NUMBER = re.compile(r"(?<=[^\W\d])\d(?: \d)?$")


@dataclass
class _Sense:
    word: str
    line: int
    grammar: str = ""
    fields: list[tuple[str, str]] = field(default_factory=list)

    def values(self, *markers: str) -> list[str]:
        return [value for marker, value in self.fields if marker in markers]


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for sense in _senses(source, lexicon):
        related: dict[Relation | None, list[str]] = defaultdict(list)
        for name, listed in _lexical_functions(sense):
            if (relation := relation_named(name)) is None:
                lexicon.notes.warn("lexical functions that are not understood skipped", name)
            related[relation] += (_HOMONYM_NUMBER.sub("", word.strip()) for word in re.split("[,;]", listed))
        texts = (sense.values(marker) for marker in (*_DEFINITIONS, *_GLOSSES))
        is_english = source.translated_into in (None, "en")
        glosses = sense.values("ge", "re") if is_english else sense.values("gn", "rn")
        if glosses:
            lexicon.keeps_translations(source.translated_into or "en")
        pos = part_of_speech(sense.grammar)
        if sense.grammar and not pos:
            lexicon.notes.warn("parts of speech that are not understood left out", sense.grammar)
        record = Sense(
            sense.word,
            "; ".join(next(filter(None, texts), ())),
            examples=tuple(sense.values("xv")),
            labels=listed_labels(";".join(sense.values(*_USAGE))),
            synonyms=tuple(related["synonym"]),
            hypernyms=tuple(related["broader"]),
            translations=short_glosses(";".join(glosses)),
            proper=is_proper(sense.grammar),
        )
        lexicon.add_sense(record, pos, line=sense.line)
        for hyponym in related["narrower"]:
            lexicon.link_words(hyponym, sense.word, pos, sense.line)


def _lexical_functions(sense: _Sense) -> Iterator[tuple[str, str]]:
    r"""`\sy word`, `\lf Syn = word`, and `\lf Syn` with `\lv word`."""
    function = ""
    for marker, value in sense.fields:
        if marker == "lf":
            function, _, value = (part.strip() for part in value.partition("="))
        if marker in ("sy", "lf", "lv") and value:
            yield "syn" if marker == "sy" else function, value


def _senses(source: Source, lexicon: LexiconBuilder) -> Iterator[_Sense]:
    r"""A sense starts at `\sn` or `\ps`, in either order, once the one before has something to say."""
    sense, is_first = None, True
    for line, marker, value in _fields(source):
        if marker in ("lx", "se"):
            if sense and (sense.fields or is_first):
                yield sense
            sense, is_first = _Sense(value, line), True
        elif sense is None:
            if not marker.startswith("_"):
                lexicon.notes.lose(r"fields before the first \lx skipped", marker)
        elif marker in ("sn", "ps"):
            if sense.fields:
                yield sense
                sense, is_first = _Sense(sense.word, line, sense.grammar), False
            sense.grammar = value if marker == "ps" else sense.grammar
        elif marker == "pn":
            sense.grammar = sense.grammar or value
        elif marker == "lc":
            sense.word = value or sense.word
        elif marker in _OF_A_SENSE:
            if value:
                sense.fields.append((marker, value.replace("_", " ") if marker in _GLOSSES else value))
        elif value and not _PASSED_OVER.fullmatch(marker):
            lexicon.notes.warn("fields whose markers are not MDF's skipped", marker)
    if sense and (sense.fields or is_first):
        yield sense


def _fields(source: Source) -> Iterator[tuple[int, str, str]]:
    """A field runs on to the next line that starts with a marker."""
    start, marker = 0, ""
    parts: list[str] = []
    for number, line in chain(read_lines(source), [(0, r"\_end")]):
        if found := _FIELD.match(line.lstrip()):
            if marker:
                yield start, marker, tidy(_FONT.sub(r"\1", " ".join(parts)))
            start, marker, parts = number, found[1].lower(), [found[2]]
        else:
            parts.append(line)
