"""The Russian Wiktionary as wiki-ru-wordnet ships it, in SQLite."""

import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.wikitext import parse_sense
from wordkin.formats.records import Sense, Source


def read(source: Source, lexicon: LexiconBuilder) -> None:
    """Its links are a program's guesses at the senses of the words that Wiktionary names, so they name no senses."""
    try:
        with closing(sqlite3.connect(f"{source.path.resolve().as_uri()}?immutable=1", uri=True)) as database:
            _add_synsets(database, lexicon)
            for hyponym, hypernym in database.execute("SELECT sid, hypersid FROM hypernyms ORDER BY sid, hypersid"):
                lexicon.link(hyponym, hypernym)
    except sqlite3.Error as error:
        raise InputError(source.path, None, f"is not wiki-ru-wordnet's database ({error})") from None


def _add_synsets(database: sqlite3.Connection, lexicon: LexiconBuilder) -> None:
    synsets: defaultdict[int, dict[str, Sense]] = defaultdict(dict)
    repeats: list[Sense] = []  # a synset may hold two senses of one word, which must stay apart
    ranks: Counter[str] = Counter()
    # The rows are in the order of each page's senses.
    for row, synset, word, cell in database.execute(
        "SELECT rowid, synset_id, lemma, definition FROM synsets ORDER BY 1"
    ):
        ranks[word] += 1
        # A cell is `word~ru~heading~ru~definition~number~number`.
        sense = parse_sense(word, cell.rpartition("~ru~")[2].rsplit("~", 2)[0], ranks[word], str(row))
        if synsets[synset].setdefault(word, sense) is not sense:
            repeats.append(sense)
    for synset in sorted(synsets):
        lexicon.add(synsets.pop(synset).values(), key=synset, kind="synset", id=str(synset))
    for sense in repeats:
        lexicon.add([sense], kind="synset")
