"""The vectors of a spaCy model's folder. Only its vocabulary is read, so none of the model's code runs."""

from pathlib import Path

import numpy as np

from wordkin.errors import InputError
from wordkin.formats.embedding.selection import Selection
from wordkin.formats.records import Source


def vocabulary_folder(path: Path) -> Path | None:
    """An installed package holds the model one level down."""
    return next((file.parent for pattern in ("vocab/vectors", "*/vocab/vectors") for file in path.glob(pattern)), None)


def read(source: Source, selection: Selection) -> None:
    from spacy.vocab import Vocab

    folder = vocabulary_folder(source.path)
    if folder is None:
        raise InputError(source.path, None, "is not the folder of a spaCy model: it has no vocab/vectors")
    try:
        vocabulary = Vocab().from_disk(folder, exclude=["lookups"])
    except ValueError as error:
        raise InputError(folder, None, f"is not a readable spaCy vocabulary ({error})") from None
    vectors = vocabulary.vectors
    if not vectors.size:
        raise InputError(source.path, None, "has no word vectors; spaCy's md and lg models have them")
    if vectors.mode == "floret":  # n-grams only, and no list of words
        for word in sorted(selection.missing):
            selection.keep(word, np.asarray(vectors.get_batch(word.split())).sum(axis=0))
    for key, row in vectors.key2row.items():
        if key in vocabulary.strings and (found := selection.word_for(vocabulary.strings[key])):
            selection.keep(found, vectors.data[row])
