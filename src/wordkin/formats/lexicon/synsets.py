"""One synset a line, or a headword and its synonyms a line."""

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Source
from wordkin.formats.table import read_rows


def read(source: Source, lexicon: LexiconBuilder, headed: bool = False) -> None:
    for line, cells in read_rows(source):
        lexicon.add(map(lexicon.bare, cells), line=line, headed=headed)


def read_headed(source: Source, lexicon: LexiconBuilder) -> None:
    read(source, lexicon, headed=True)
