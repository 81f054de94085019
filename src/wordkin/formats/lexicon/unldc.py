"""The Universal Dictionary of Concepts: `word,word<TAB>comment<TAB>universal words`."""

import re

from wordkin.errors import InputError
from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Source

# The last class above a universal word, as in `duct(icl>passage>thing)`.
_TOP_CLASS = re.compile(r"\((?:icl|iof)>(?:[^,)>]*>)*(\w+)")
_POS = {"thing": "n", "do": "v", "occur": "v", "be": "v", "adj": "a", "how": "r"}


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for number, line in read_lines(source):
        if line.startswith("#") or not line.strip():
            continue
        fields = line.split("\t")
        if len(fields) < 3:
            raise InputError(source.path, number, "needs three tab-separated fields: words, comment, universal words")
        parts = {_POS[name] for name in _TOP_CLASS.findall(fields[2]) if name in _POS}
        lexicon.add(map(lexicon.bare, fields[0].split(",")), parts.pop() if len(parts) == 1 else None, line=number)
