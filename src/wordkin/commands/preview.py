"""How a file is understood: its first items in words, and the settings that state what its reader worked out."""

from collections.abc import Callable
from dataclasses import replace
from itertools import islice
from textwrap import shorten
from typing import Any, NamedTuple

from wordkin.errors import HeaderInDoubt
from wordkin.formats import corpora, lexicons
from wordkin.formats.corpus import brat
from wordkin.formats.files import ending, files_with
from wordkin.formats.labels import read_labels
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.notes import Notes
from wordkin.formats.records import Role, Source, Synset
from wordkin.formats.table import TABLE_ENDINGS
from wordkin.formats.vectors import vector_format

_SHOWN = 3
_WIDTH = 100


class Preview(NamedTuple):
    settings: dict[str, Any]
    items: list[str]
    remarks: str = ""


def format_of(source: Source, role: str) -> str | None:
    if role == "labels":
        return None
    return {"corpus": corpora.corpus_format, "vectors": vector_format}.get(role, lexicons.lexicon_format)(source)


def preview(source: Source, role: str) -> Preview:
    """Unlike a run, this takes a row that is plainly written as a header for one, since the user sees the outcome."""
    try:
        items, notes = _READERS[role](source)
    except HeaderInDoubt as doubt:
        # Unknown headings would still leave open which column is the broader, and a folder's files may differ.
        if not doubt.likely or role == "hypernyms" or source.path.is_dir():
            raise
        items, notes = _READERS[role](replace(source, header=True))
    settings = {} if source.path.is_dir() else notes.inferred
    return Preview(settings, [shorten(item, _WIDTH, placeholder="…") for item in items], notes.after("").lstrip("; "))


def _corpus(source: Source) -> tuple[list[str], Notes]:
    listing, notes = corpora.list_corpus(source), Notes()
    corpora.note_unread_texts(listing, source, notes)
    file = brat.partner(listing.files[0], ".txt") if listing.format == "brat" else listing.files[0]
    documents = corpora.read_file(replace(source, format=listing.format), file, notes)
    items = []
    for document in islice(documents, _SHOWN):
        items.append(f"text: {document.text[: 2 * _WIDTH]}")
        if document.spans:
            items.append("names: " + ", ".join(f"{span.name} ({span.label or '?'})" for span in document.spans[:10]))
    return items, notes


def _labels(source: Source) -> tuple[list[str], Notes]:
    notes = Notes()
    labels = islice(read_labels(source, notes, quiet=True).items(), _SHOWN)
    return [f"{name} is in the class {label}" if label else f"{name} is a name" for name, label in labels], notes


def _lexicon(role: Role) -> Callable[[Source], tuple[list[str], Notes]]:
    def first_entries(source: Source) -> tuple[list[str], Notes]:
        """Only tables are read: other formats say themselves what they hold, and may take minutes."""
        layout, builder = lexicons.FORMATS[lexicons.lexicon_format(source)], LexiconBuilder(role, source)
        builder.path = files_with(layout.endings, source.path, source.exclude)[0]
        if ".xlsx" not in layout.endings or ending(builder.path) not in (*TABLE_ENDINGS, ".txt", ""):
            return [], builder.notes
        layout.read([replace(source, path=builder.path)], builder)
        lexicon = builder.finish()
        if role != "hypernyms":
            return [_entry(synset) for synset in lexicon.synsets[:_SHOWN]], builder.notes
        links = ((lexicon.synsets[place].words[0] for place in link) for link in lexicon.links[:_SHOWN])
        return [" is a kind of ".join(words) for words in links], builder.notes

    return first_entries


def _entry(synset: Synset) -> str:
    words = " = ".join(synset.words)
    return words + (f" ({synset.pos})" if synset.pos else "") + (f", weight {synset.weight:g}" * (synset.weight != 1))


_READERS: dict[str, Callable[[Source], tuple[list[str], Notes]]] = {
    "corpus": _corpus,
    "labels": _labels,
    "dictionary": _lexicon("dictionary"),
    "hypernyms": _lexicon("hypernyms"),
    "gold": _lexicon("gold"),
    "vectors": lambda source: ([], Notes()),
}
