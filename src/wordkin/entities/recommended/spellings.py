"""What the names' spellings say of each other: which are one entity's, and which look alike."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer

from wordkin.entities.text.corpus import Indices

_LONGEST_FULL_NAME = 4  # words
_ALIKE = 0.5  # cosine of character n-grams
_MOST = 100  # names that one name is like
_BLOCK_ENTRIES = 2**22


def words_of(name: str) -> list[str]:
    """The name's runs of letters and digits, or else the name itself."""
    return re.findall(r"\w+", name) or [name]


def bare(name: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFD", name.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def join_variants(names: Sequence[str]) -> Indices:
    """Each name's entity: Patrice Vauquelin, Vauquelin and VAUQUELIN are one.

    Names are joined if their bare words are the same, or if one is the end of another whose words all have capitals.
    """
    keys = [tuple(words_of(bare(name))) for name in names]
    named: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for place, key in enumerate(keys):
        named[key].append(place)
    pairs = [(place, named[key][0]) for place, key in enumerate(keys)]
    for place, (name, key) in enumerate(zip(names, keys, strict=True)):
        if len(key) <= _LONGEST_FULL_NAME and all(word[0].isupper() for word in words_of(name)):
            pairs += [(place, named[key[start:]][0]) for start in range(1, len(key)) if key[start:] in named]
    joined = sparse.coo_array((np.ones(len(pairs)), tuple(zip(*pairs, strict=True))), (len(names), len(names)))
    return np.asarray(connected_components(joined, directed=False)[1], np.int64)


def spelled_alike(names: Sequence[str]) -> sparse.csr_array:
    """The cosine of each two names' character n-grams, where it is high."""
    vectorizer = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 3), preprocessor=bare, dtype=np.float32)
    ngrams = sparse.csr_array(vectorizer.fit_transform(names))
    columns, step = ngrams.T.tocsr(), max(1, _BLOCK_ENTRIES // len(names))
    blocks = []
    for start in range(0, len(names), step):
        cosines = ngrams[start : start + step] @ columns
        cosines.data[cosines.data < _ALIKE] = 0
        cosines.eliminate_zeros()
        rows = np.repeat(np.arange(cosines.shape[0]), np.diff(cosines.indptr))
        kept = np.lexsort((cosines.indices, -cosines.data, rows))[np.arange(len(rows)) - cosines.indptr[rows] < _MOST]
        blocks.append(sparse.csr_array((cosines.data[kept], (rows[kept], cosines.indices[kept])), cosines.shape))
    return sparse.vstack(blocks, format="csr")
