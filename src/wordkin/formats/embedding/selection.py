"""What all vector readers share: which keys are wanted, and the rows kept for them."""

import re
from collections.abc import Collection

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordkin.formats.notes import Notes
from wordkin.spelling import fold

# Universal Dependencies' tags and Mystem's, which RusVectōrēs appends to its words, and sense2vec's after a `|`.
_TAG = re.compile(
    r"(?<=.)_(ADJ|ADP|ADV|AUX|CCONJ|DET|INTJ|NOUN|NUM|PART|PRON|PROPN|PUNCT|SCONJ|SYM|VERB|X"
    r"|A|ADVPRO|ANUM|APRO|COM|CONJ|PR|S|SPRO|V|UNKN)$|(?<=.)\|[A-Z_]+$"
)
# ConceptNet Numberbatch writes `/c/fr/voiture`, and other multilingual sets `fr:voiture`.
_LANGUAGE_PREFIX = re.compile(r"/c/([a-z]{2,3})/|([a-z]{2,3})(?::(?!:)|/)(?=.)")
_KEYS_SHOWN = 5


class Selection:
    def __init__(self, wanted: Collection[str], language: str) -> None:
        self.missing = set(wanted)
        self.rows: dict[str, NDArray[np.float32]] = {}
        self.notes = Notes()
        self.first_keys: list[str] = []  # for the message when none is wanted
        self._language = language

    def word_for(self, key: str) -> str | None:
        """The wanted word that a file's key spells, unless an earlier key did."""
        if len(self.first_keys) < _KEYS_SHOWN:
            self.first_keys.append(key)
        word = fold(key, self._language)
        if word not in self.missing and (prefix := _LANGUAGE_PREFIX.match(key)):
            if self._language not in ("und", prefix[prefix.lastindex or 0]):
                return None
            key = key[prefix.end() :]
            word = fold(key, self._language)
        if word not in self.missing and ("_" in key or "::" in key or "|" in key):
            word = fold(_TAG.sub("", key).replace("::", " ").replace("_", " "), self._language)
        return word if word in self.missing else None

    def keep(self, word: str, vector: ArrayLike) -> None:
        row = np.array(vector, np.float32)
        if row.any() and np.isfinite(row).all():
            self.rows[word] = row
            self.missing.remove(word)
        else:
            self.notes.warn("vectors that are zero or not finite skipped", word)
