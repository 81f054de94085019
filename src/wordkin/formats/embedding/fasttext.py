"""fastText's binary models, read by gensim. A word that the model lacks gets a vector from its n-grams."""

import struct
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.embedding.selection import Selection
from wordkin.formats.files import first_bytes
from wordkin.formats.records import Source

_MAGIC = struct.pack("<i", 793712314)


def is_model(path: Path) -> bool:
    return first_bytes(path, len(_MAGIC)) == _MAGIC


def read(source: Source, selection: Selection) -> None:
    try:
        from gensim.models.fasttext import load_facebook_vectors
    except ImportError:
        cause = "a fastText model is read by gensim, which is not installed; install it, or name the model's .vec file"
        raise InputError(source.path, None, cause) from None

    if not is_model(source.path):
        raise InputError(source.path, None, "is not a fastText model; a .vec file has the format word2vec")
    try:
        model = load_facebook_vectors(str(source.path.resolve()))
    except (AssertionError, NotImplementedError, ValueError, EOFError, struct.error) as error:
        raise InputError(source.path, None, f"is cut short, or is not a model of word vectors ({error})") from None
    for row, key in enumerate(model.index_to_key):
        if word := selection.word_for(key):
            selection.keep(word, model.vectors[row])
    if model.bucket:
        selection.notes.add("made from n-grams", count=len(selection.missing))
        for word in sorted(selection.missing):
            selection.keep(word, sum(model[part] for part in word.split()))
