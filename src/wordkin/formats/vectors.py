"""Word vectors in any format: the rows of the words that are wanted, and no others."""

from collections.abc import Callable, Collection
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

import numpy as np

from wordkin.errors import InputError
from wordkin.formats.embedding import fasttext, navec, spacy, word2vec
from wordkin.formats.embedding.selection import Selection
from wordkin.formats.files import choose_format, ending, files_with
from wordkin.formats.notes import quoted
from wordkin.formats.records import Source, Vectors

MIN_COVERAGE = 0.01
_PICKLES = (".model", ".kv", ".pkl", ".pickle", ".npy", ".pt")


class VectorFormat(NamedTuple):
    read: Callable[[Source, Selection], None]
    endings: tuple[str, ...]


FORMATS = {
    "word2vec": VectorFormat(word2vec.read_text, (".vec", ".txt", ".w2v")),
    "word2vec-binary": VectorFormat(word2vec.read_binary, (".bin",)),
    "fasttext": VectorFormat(fasttext.read, (".bin",)),
    "navec": VectorFormat(navec.read, (".tar",)),
    "spacy": VectorFormat(spacy.read, ()),
}
_BY_ENDING = {suffix: name for name, (_, endings) in reversed(FORMATS.items()) for suffix in endings}


def vector_format(source: Source) -> str:
    if ending(source.path) in _PICKLES:
        cause = "may be a pickle, which can run code; export it with gensim's `save_word2vec_format`"
        raise InputError(source.path, None, cause)
    if source.format is None and spacy.vocabulary_folder(source.path):
        return "spacy"
    name = choose_format(source, FORMATS, _BY_ENDING)
    # Both binary formats end in .bin, and `word2vec` may well be said of either kind of word2vec file.
    if (
        source.format in (None, "word2vec")
        and ending(first := files_with(_BY_ENDING, source.path, source.exclude)[0]) == ".bin"
    ):
        return "fasttext" if fasttext.is_model(first) else "word2vec-binary"
    if name == "fasttext" and ending(source.path) == ".vec":
        return "word2vec"
    return name


def read_vectors(source: Source, wanted: Collection[str]) -> Vectors:
    """The vectors of the `wanted` folded words, in the file's order."""
    name = vector_format(source)
    files = [source.path] if name == "spacy" else files_with(FORMATS[name].endings, source.path, source.exclude)
    if len(files) > 1:
        raise InputError(source.path, None, f"has several files of vectors; name one, such as {files[0].name}")
    selection = Selection(wanted, source.language)
    FORMATS[name].read(replace(source, path=files[0]), selection)
    rows = selection.rows
    summary = f"read as {name}: vectors for {len(rows):,} of {len(wanted):,} words"
    if len(rows) < MIN_COVERAGE * len(wanted):
        keys, words = (", ".join(map(quoted, few)) for few in (selection.first_keys, nsmallest(5, selection.missing)))
        cause = f"its keys start with {keys}, and the words with {words}; is it in another language?"
        raise InputError(source.path, None, f"{selection.notes.after(summary)}; {cause}")
    selection.notes.report(source.path, summary)
    return Vectors(list(rows), np.stack(list(rows.values())) if rows else np.zeros((0, 0), np.float32))
