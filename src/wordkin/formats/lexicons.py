"""Dictionaries, is-a pairs and gold wordnets in any format, as entries and links."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.files import choose_format, data_files, ending, files_with, first_bytes, note_unread, visible_files
from wordkin.formats.lexicon import (
    dictd,
    lift,
    lmf,
    mythes,
    omw,
    pairs,
    ruthes,
    ruwordnet,
    senses,
    sfm,
    synsets,
    tei,
    thesaurus,
    unldc,
    wikiwordnet,
    wiktextract,
    wndb,
)
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Lexicon, Role, Source
from wordkin.formats.table import TABLE_ENDINGS

Reader = Callable[[Sequence[Source], LexiconBuilder], None]


class LexiconFormat(NamedTuple):
    read: Reader  # adds all the files of one source
    endings: tuple[str, ...]  # of the files to read in a folder
    sign: str = ""  # a pattern near the start of a file, which tells it from others with the same ending


def _each(read_file: Callable[[Source, LexiconBuilder], None]) -> Reader:
    """For a format whose files stand alone."""

    def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
        for source in sources:
            lexicon.path = source.path
            read_file(source, lexicon)

    return read


_TABLES = (*TABLE_ENDINGS, ".txt")
_SENSES_HEADER = (
    r"(?i)\A(?:.*\n){0,9}?(?!.*\b(synonym|hypernym|other)\b)(?=.*\bword\b)"
    r"(.*[\t,;])?[ \"]*(definition|translations)[ \"]*[\t,;\r\n]"
)
# Of formats that share an ending, the first is taken unless another's sign is found.
FORMATS = {
    "pairs": LexiconFormat(_each(pairs.read), _TABLES),
    "synsets": LexiconFormat(_each(synsets.read), _TABLES),
    "thesaurus": LexiconFormat(_each(thesaurus.read), _TABLES),
    "senses": LexiconFormat(_each(senses.read), _TABLES, _SENSES_HEADER),
    "mythes": LexiconFormat(_each(mythes.read), (".dat",)),
    "unldc": LexiconFormat(_each(unldc.read), (".csv",), r"\(icl>"),
    "wikiwordnet": LexiconFormat(_each(wikiwordnet.read), (".db",)),
    "wiktextract": LexiconFormat(_each(wiktextract.read), (".jsonl", ".json")),
    "lmf": LexiconFormat(lmf.read, (".xml", ".tar")),
    "lift": LexiconFormat(_each(lift.read), (".lift", ".xml"), r"<lift\b"),
    "tei": LexiconFormat(_each(tei.read), (".tei", ".xml"), r"<TEI\b|tei-c\.org/ns"),
    "sfm": LexiconFormat(_each(sfm.read), (".sfm", ".mdf", ".db", ".txt"), r"(?m)^\\(lx|_sh)\s"),
    "ruwordnet": LexiconFormat(ruwordnet.read, (".xml",), "<synsets|parent_id=|synset_id="),
    "ruthes": LexiconFormat(ruthes.read, (".xml",), r"<(concepts|ruthes|entries|entry_rel|rel from)\b"),
    "omw": LexiconFormat(_each(omw.read), (".tab",)),
    "wndb": LexiconFormat(wndb.read, wndb.ENDINGS),
    "dictd": LexiconFormat(dictd.read, dictd.ENDINGS),
}
_BY_ENDING = {suffix: name for name, layout in reversed(FORMATS.items()) for suffix in layout.endings}


def lexicon_format(source: Source) -> str:
    name = choose_format(source, FORMATS, _BY_ENDING)
    if source.format is not None:
        return name
    first = files_with(FORMATS[name].endings, source.path, source.exclude)[0]
    start = first_bytes(first).decode("utf-8-sig", "ignore").replace("\0", "")  # the signs are ASCII, in UTF-16 too
    rivals = ((rival, layout.sign) for rival, layout in FORMATS.items() if ending(first) in layout.endings)
    return next((rival for rival, sign in rivals if sign and re.search(sign, start)), name)


def read_lexicon(source: Source, role: Role) -> Lexicon:
    name, builder = lexicon_format(source), LexiconBuilder(role, source)
    found = visible_files(source.path, source.exclude)
    files = data_files(FORMATS[name].endings, found)
    # A wordnet or a thesaurus comes with indexes and notes, but a table's neighbours are likely to be data.
    of_data = (*_BY_ENDING, ".xls", ".ods") if ".xlsx" in FORMATS[name].endings else ()
    unread = [file for file in sorted(set(found) - set(files)) if not (name == "wndb" and file.match(wndb.MAP))]
    note_unread(source.path, files, unread, of_data, builder.notes)
    FORMATS[name].read([replace(source, path=file) for file in files], builder)
    lexicon = builder.finish()
    if not (lexicon.links if role == "hypernyms" else lexicon.synsets):
        missing = "is-a pairs" if role == "hypernyms" else "words"
        raise InputError(source.path, None, builder.notes.after(f"has no {missing} when read as {name}"))
    words = {word for synset in lexicon.synsets for word in synset.words}
    says_more = any(sense.definition or sense.translations for synset in lexicon.synsets for sense in synset.senses)
    if role != "hypernyms" and not says_more and all(len(synset.words) == 1 for synset in lexicon.synsets):
        fix = "no two words are synonyms, so it adds no edge to the graph; check its `format` and `separator`"
        builder.notes.warn("entries of one word", lexicon.synsets[0].words[0], len(lexicon.synsets), fix)
    summary = f"read as {name}: {len(lexicon.synsets):,} entries, {len(words):,} words, {len(lexicon.links):,} links"
    builder.notes.report(source.path, summary, kept=max(len(lexicon.synsets), len(lexicon.links)))
    return lexicon
