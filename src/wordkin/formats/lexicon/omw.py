"""The Open Multilingual Wordnet's tab files: `00004171-a<TAB>rus:lemma<TAB>word`."""

import re
from collections import defaultdict

from wordkin.errors import InputError
from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source

_SYNSET = re.compile(r"\d+-[a-z]")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    synsets = defaultdict(list)
    for number, line in read_lines(source):
        if line.startswith("#") or not line.strip():
            continue
        fields = [field.strip() for field in line.split("\t")]
        if len(fields) < 3 or not _SYNSET.fullmatch(fields[0]):
            cause = f"{quoted(line.strip())} is not a line such as '00004171-a<TAB>lemma<TAB>word'"
            raise InputError(source.path, number, cause)
        if fields[1].rpartition(":")[2] == "lemma":
            synsets[fields[0]].append(fields[2].replace("_", " "))
        else:
            lexicon.notes.add("lines that are not lemmas skipped", fields[1])
    for synset, words in synsets.items():
        lexicon.add(words, wordnet_pos(synset[-1]))
