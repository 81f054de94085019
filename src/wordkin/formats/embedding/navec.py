"""Navec's quantised vectors, read by the navec package."""

import tarfile

from wordkin.errors import InputError
from wordkin.formats.embedding.selection import Selection
from wordkin.formats.records import Source


def read(source: Source, selection: Selection) -> None:
    from navec import Navec

    try:
        model = Navec.load(source.path)
    except (tarfile.TarError, KeyError, ValueError, EOFError) as error:
        raise InputError(source.path, None, f"is cut short, or is not a Navec archive ({error})") from None
    for row, key in enumerate(model.vocab.words):
        if word := selection.word_for(key):
            selection.keep(word, model.pq[row])
