"""The Universal Dictionary of Concepts: `word,word<TAB>comments<TAB>universal words`."""

import re

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Source
from wordkin.formats.table import read_rows
from wordkin.spelling import tidy

# The last class above a universal word, as in `duct(icl>passage>thing)`.
_TOP_CLASS = re.compile(r"\((?:icl|iof)>(?:[^,)>]*>)*(\w+)")
_POS = {"thing": "n", "do": "v", "occur": "v", "be": "v", "adj": "a", "how": "r"}
_FIRST_COMMENT = re.compile(r'"?(.*?)(?:\||","|"?$)')  # after `|` it is repeated in Hindi


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for number, fields in read_rows(source, "\t"):
        if fields[0].startswith("#"):
            continue
        if len(fields) < 3 or "(" not in fields[2]:
            cause = "needs three tab-separated fields: words, comment, universal words"
            lexicon.notes.skip_broken(source, number, cause)
            continue
        parts = {_POS[name] for name in _TOP_CLASS.findall(fields[2]) if name in _POS}
        comment = tidy(_FIRST_COMMENT.findall(fields[1])[0])
        definition = comment.lower() if comment.isupper() else comment
        senses = [lexicon.labelled(word)._replace(definition=definition) for word in fields[0].split(",")]
        lexicon.add(senses, parts.pop() if len(parts) == 1 else None, line=number, kind="synset")
