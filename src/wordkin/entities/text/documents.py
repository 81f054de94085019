"""The texts that a Python caller gives, as documents."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path

from spacy.tokens import Doc

from wordkin.entities.text.tagging import names_of
from wordkin.errors import WordkinError
from wordkin.formats.corpora import read_corpus
from wordkin.formats.corpus.spans import marked_document
from wordkin.formats.corpus.text import plain_document
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source

Text = str | Doc | Document | PathLike[str] | Source
Texts = Text | Iterable[Text] | Mapping[str, str | Doc]


def documents_of(texts: Texts, language: str) -> Iterator[Document]:
    """A string is always a text, and a `Path` a file or a folder. Texts are named by their keys, or else numbered."""
    if isinstance(texts, PathLike | Source):
        yield from read_corpus(_source(texts, language))
        return
    if isinstance(texts, str) and 0 < len(texts.encode()) < 200 and Path(texts).exists():
        raise WordkinError(f"a string is taken for a text; to read the file or folder, give Path({texts!r})")
    items = [texts] if isinstance(texts, str | Doc | Document) else texts
    named = items.items() if isinstance(items, Mapping) else ((f"{n:06}", item) for n, item in enumerate(items, 1))
    seen = set()
    for name, item in named:
        for document in _documents(str(name), item, language):
            # Two folders may each have a file of this name.
            yield replace(document, name=f"{name}/{document.name}") if document.name in seen else document
            seen.add(document.name)


def _documents(name: str, item: Text, language: str) -> Iterator[Document]:
    if isinstance(item, PathLike | Source):
        yield from read_corpus(_source(item, language))
    elif isinstance(item, Document):
        yield item
    elif isinstance(item, Doc) and (item.has_annotation("ENT_IOB") or item.has_annotation("POS")):
        document = marked_document(name, item.text, names_of(item), Notes())
        yield replace(document, original=item.text, marks_are_tags=True)
    elif isinstance(item, str | Doc):
        yield plain_document(name, item if isinstance(item, str) else item.text, Notes())
    else:
        raise WordkinError(f"text {name} must be a string, a Path or a spaCy Doc, not {item!r:.60}")


def _source(item: PathLike[str] | Source, language: str) -> Source:
    return replace(item if isinstance(item, Source) else Source(Path(item)), language=language)
