"""The Open Multilingual Wordnet's tab files: `00004171-a<TAB>rus:lemma<TAB>word`, and `def` and `exe` lines."""

import re
from collections import defaultdict

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.notes import quoted
from wordkin.formats.records import Sense, Source
from wordkin.formats.table import read_rows
from wordkin.spelling import tidy

_SYNSET = re.compile(r"\d+-[a-z]")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    synsets: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, fields in read_rows(source, "\t"):
        if fields[0].startswith("#"):
            continue
        if len(fields) < 2 or not _SYNSET.fullmatch(fields[0]):
            cause = f"{quoted(' '.join(fields))} is not a line such as '00004171-a<TAB>lemma<TAB>word'"
            lexicon.notes.skip_broken(source, number, cause)
        elif (kind := fields[1].rpartition(":")[2]) not in ("lemma", "def", "exe"):
            lexicon.notes.warn("lines of other kinds skipped", fields[1])
        elif kind == "lemma":
            synsets[fields[0]][kind] += fields[2:3]
        elif text := tidy(" ".join(fields[3:] if "".join(fields[2:3]).isdecimal() else fields[2:])):  # after a number
            synsets[fields[0]][kind].append(text)
    for name, synset in synsets.items():
        senses = [Sense(word, "; ".join(synset["def"]), tuple(synset["exe"])) for word in synset["lemma"]]
        lexicon.add(senses, wordnet_pos(name[-1]), kind="synset", id=name)
