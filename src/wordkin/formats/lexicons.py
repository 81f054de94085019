"""Dictionaries, is-a pairs and gold wordnets in any format, as synsets and links."""

import logging
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.files import choose_format, ending, files_with, first_bytes, visible_files
from wordkin.formats.lexicon import (
    lmf,
    mythes,
    omw,
    pairs,
    ruthes,
    ruwordnet,
    senses,
    synsets,
    thesaurus,
    unldc,
    wikiwordnet,
)
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Lexicon, Role, Source
from wordkin.formats.table import TABLE_ENDINGS

log = logging.getLogger(__name__)


class LexiconFormat(NamedTuple):
    read: Callable[[Source, LexiconBuilder], None]  # adds one file
    endings: tuple[str, ...]  # of the files to read in a folder
    signs: tuple[bytes, ...] = ()  # near the start of a file; they tell it from others with the same ending


FORMATS = {
    "pairs": LexiconFormat(pairs.read, (*TABLE_ENDINGS, ".txt")),
    "synsets": LexiconFormat(synsets.read, (*TABLE_ENDINGS, ".txt")),
    "thesaurus": LexiconFormat(thesaurus.read, (*TABLE_ENDINGS, ".txt")),
    "senses": LexiconFormat(senses.read, (*TABLE_ENDINGS, ".txt")),
    "mythes": LexiconFormat(mythes.read, (".dat",)),
    "unldc": LexiconFormat(unldc.read, (".csv",), (b"(icl>",)),
    "wikiwordnet": LexiconFormat(wikiwordnet.read, (".db",)),
    "lmf": LexiconFormat(lmf.read, (".xml",)),
    "ruwordnet": LexiconFormat(ruwordnet.read, (".xml",), (b"<synsets", b"parent_id=", b"synset_id=")),
    "ruthes": LexiconFormat(ruthes.read, (".xml",), (b"<concepts", b"<ruthes")),
    "omw": LexiconFormat(omw.read, (".tab",)),
}
_BY_ENDING = {suffix: name for name, layout in reversed(FORMATS.items()) for suffix in layout.endings}


def lexicon_format(source: Source) -> str:
    name = choose_format(source, FORMATS, _BY_ENDING)
    if source.format is not None:
        return name
    first = files_with(FORMATS[name].endings, source.path)[0]
    start = first_bytes(first)
    rivals = (rival for rival, layout in FORMATS.items() if ending(first) in layout.endings)
    return next((rival for rival in rivals if any(sign in start for sign in FORMATS[rival].signs)), name)


def read_lexicon(source: Source, role: Role) -> Lexicon:
    name, builder = lexicon_format(source), LexiconBuilder(role, source.translated_into)
    files = set(files_with(FORMATS[name].endings, source.path))
    for file in visible_files(source.path):
        if file in files:
            builder.path = file
            FORMATS[name].read(replace(source, path=file), builder)
        else:
            builder.notes.add("files of other kinds skipped", file.name)
    lexicon = builder.finish()
    if not (lexicon.links if role == "hypernyms" else lexicon.synsets):
        missing = "is-a pairs" if role == "hypernyms" else "words"
        raise InputError(source.path, None, builder.notes.after(f"has no {missing} when read as {name}"))
    words = {word for synset in lexicon.synsets for word in synset.words}
    summary = f"read as {name}: {len(lexicon.synsets):,} entries, {len(words):,} words, {len(lexicon.links):,} links"
    log.info("%s: %s", source.path, builder.notes.after(summary))
    return lexicon
