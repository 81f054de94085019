"""The Open Multilingual Wordnet's tab files: `00004171-a<TAB>rus:lemma<TAB>word`, and `def` and `exe` lines."""

import re
from collections import defaultdict

from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.notes import quoted
from wordkin.formats.records import Sense, Source
from wordkin.spelling import tidy

_SYNSET = re.compile(r"\d+-[a-z]")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    synsets: defaultdict[str, defaultdict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for number, line in read_lines(source):
        if line.startswith("#") or not line.strip():
            continue
        fields = [field.strip() for field in line.rstrip().split("\t")]
        if len(fields) < 2 or not _SYNSET.fullmatch(fields[0]):
            cause = f"{quoted(line.strip())} is not a line such as '00004171-a<TAB>lemma<TAB>word'"
            lexicon.notes.skip_broken(source, number, cause)
        elif (kind := fields[1].rpartition(":")[2]) not in ("lemma", "def", "exe"):
            lexicon.notes.warn("lines of other kinds skipped", fields[1])
        elif len(fields) > 2:
            synsets[fields[0]][kind].append(tidy(fields[2] if kind == "lemma" else fields[-1]))
    for name, synset in synsets.items():
        senses = [Sense(word, "; ".join(synset["def"]), tuple(synset["exe"])) for word in synset["lemma"]]
        lexicon.add(senses, wordnet_pos(name[-1]), kind="synset", id=name)
