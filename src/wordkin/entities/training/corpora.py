"""The labelled corpora of the protocol, and the small parts that are cut from them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zlib import crc32

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.entities.groups import membership
from wordkin.entities.recommended.coarse_types import TYPES
from wordkin.entities.recommended.evidence import Observed, observe
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.variants import Entities, find_entities
from wordkin.formats.tsv import read_tsv

# Each corpus's language and family. Sisters share their authors or their subject, and are left out together.
CORPORA = {
    "sample": ("fr", "football"),
    "echoes": ("fr", "football"),
    "crossner-ai": ("en", "crossner"),
    "crossner-literature": ("en", "crossner"),
    "crossner-music": ("en", "crossner"),
    "crossner-politics": ("en", "crossner"),
    "ler-german": ("de", "ler-german"),
    "norne": ("nb", "norne"),
    "winer": ("fr", "winer"),
    "factrueval": ("ru", "factrueval"),
    "litbank": ("en", "litbank"),
}
# The corpora's classes under each coarse type. A class of leftovers, such as football's `other`, is under none.
_CLASSES = {
    "person": "player trainer referee researcher person writer musicalartist politician PER RR AN Person",
    "place": "town stadium country location LD ST STR LDS GPE_LOC GPE_ORG GPE LOC FAC Location",
    "organisation": "team organisation university band politicalparty magazine INN GRT ORG UN Organization Org",
    "event": "championship conference event award election EVT Event",
    "work": "product programlang book poem album song GS RS LIT VT EUN VS VO MRK PROD Product VEH",
    "other": "algorithm task metrics field literarygenre musicgenre musicalinstrument DRV misc",
}
WHOLE, PART, DOMINATED = "whole", "part", "dominated part"
_PARTS = [(PART, 150), (PART, 300), (PART, 500), (DOMINATED, 150), (DOMINATED, 200), (DOMINATED, 400)]
_DOMINANT_SHARE = 0.72
_ALLOWANCE = 5  # names of other classes with which a dominated part may open


@dataclass(frozen=True, eq=False)
class Labelled:
    """A corpus, or a part of one, with its gold classes."""

    name: str
    family: str
    kind: str
    corpus: Corpus
    gold: dict[str, str]  # by name
    encoded: NDArray[np.float16] | None

    @cached_property
    def entities(self) -> Entities:
        return find_entities(self.corpus)

    @cached_property
    def observed(self) -> Observed:
        return observe(self.corpus, self.entities, self.encoded)

    @cached_property
    def classes(self) -> NDArray[np.float32]:
        """How many of each entity's names are in each class."""
        return self._counts([[label] for label in sorted({*map(self.gold.get, self.corpus.names)} - {None}, key=str)])

    @cached_property
    def types(self) -> NDArray[np.float32]:
        return self._counts([[*_CLASSES[coarse].split()] for coarse in TYPES])

    @cached_property
    def halves(self) -> NDArray[np.int64]:
        """0 or 1 for each entity, by a hash of its name."""
        return np.array([crc32(name.encode()) % 2 for name in self.entities.canonical])

    def _counts(self, groups: list[list[str | None]]) -> NDArray[np.float32]:
        of_names = [[self.gold.get(name) in group for group in groups] for name in self.corpus.names]
        return np.asarray(membership(self.entities.of_name) @ np.array(of_names, np.float32))

    def parts(self, seed: int = 0) -> Iterator["Labelled"]:
        random = np.random.default_rng(seed)
        for kind, size in _PARTS:
            part = self._part(min(size, 2 * len(self.corpus.names) // 3), kind == DOMINATED, random)
            encoded = None if self.encoded is None else self.encoded[np.isin(self.corpus.names, part.names)]
            yield Labelled(self.name, self.family, kind, part, self.gold, encoded)

    def _part(self, size: int, dominated: bool, random: np.random.Generator) -> Corpus:
        """Successive sentences from a random one on, less any that would leave the largest class too small a share."""
        corpus, largest = self.corpus, pl.Series(list(self.gold.values())).mode().min()
        names_in: list[set[str]] = [set() for _ in range(corpus.sentences[-1] + 1)]
        for sentence, owner in zip(corpus.sentences[corpus.positions], corpus.owners, strict=True):
            names_in[sentence].add(corpus.names[owner])
        names: set[str] = set()
        kept, others = [], 0
        for sentence in np.roll(np.arange(len(names_in)), -random.integers(len(names_in))):
            new = names_in[sentence] - names
            more = sum(self.gold.get(name) != largest for name in new)
            if dominated and more and others + more > (1 - _DOMINANT_SHARE) * (len(names) + len(new)) + _ALLOWANCE:
                continue
            kept.append(sentence)
            names, others = names | new, others + more
            if len(names) >= size:
                break
        return Corpus(corpus.tokens.filter(np.isin(corpus.sentences, kept)), corpus.language)


def read_run(folder: Path) -> list[Labelled]:
    """Each corpus of the protocol in a run's folder, followed by its parts."""
    found = []
    for name, (language, family) in CORPORA.items():
        if (results := folder / "results/entities" / name).is_dir():
            corpus = Corpus.read(sorted(results.glob("shards/*/tokens.tsv")), language)
            gold = dict(read_tsv(results / "gold.tsv").select("name", "class").iter_rows())
            encoded = np.load(results / "encoded.npy") if (results / "encoded.npy").exists() else None
            whole = Labelled(name, family, WHOLE, corpus, gold, encoded)
            found += [whole, *whole.parts()]
    return found
