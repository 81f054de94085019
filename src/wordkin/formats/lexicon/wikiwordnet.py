"""The Russian Wiktionary as wiki-ru-wordnet ships it, in SQLite."""

import sqlite3
from contextlib import closing
from itertools import groupby
from operator import itemgetter

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.wikitext import plain_text
from wordkin.formats.records import Source

# Examples follow a definition and are most of the file, so they are cut off before Python sees them.
_SENSES = """
    SELECT synset_id, lemma, substr(definition, 1, instr(definition || '{{пример', '{{пример') - 1)
    FROM synsets ORDER BY synset_id, lemma, definition
"""


def read(source: Source, lexicon: LexiconBuilder) -> None:
    try:
        with closing(sqlite3.connect(f"{source.path.resolve().as_uri()}?immutable=1", uri=True)) as database:
            for synset, rows in groupby(database.execute(_SENSES), itemgetter(0)):
                _, words, senses = zip(*rows, strict=True)
                lexicon.add(words, key=synset, definitions=[_definition(sense) for sense in senses])
            for hyponym, hypernym in database.execute("SELECT sid, hypersid FROM hypernyms ORDER BY sid, hypersid"):
                lexicon.link(hyponym, hypernym)
    except sqlite3.Error as error:
        raise InputError(source.path, None, f"is not wiki-ru-wordnet's database ({error})") from None


def _definition(sense: str) -> str:
    """A sense is `word~ru~heading~ru~definition~number~number`."""
    return plain_text(sense.rpartition("~ru~")[2].partition("~")[0])
