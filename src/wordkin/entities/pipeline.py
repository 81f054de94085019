"""Classes of names in one call, by the steps that the workflow's rules take."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Literal

import polars as pl

from wordkin.entities.annotating.annotator import Annotator
from wordkin.entities.annotating.gazetteer import gazetteer_of, write_gazetteer
from wordkin.entities.continuity import keep_ids, read_previous
from wordkin.entities.model import Classes, ClassTree
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.seeding.steering import steer
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.documents import Texts, documents_of
from wordkin.entities.text.listed import report_absent_names
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.errors import WordkinError
from wordkin.formats.labels import read_labels
from wordkin.formats.records import Source
from wordkin.formats.seeds import Seed, read_seeds
from wordkin.formats.tsv import write_tsv

Count = int | Literal["auto"] | None
Seeds = Mapping[str, str] | PathLike[str] | Source | None  # names and their classes, or a table of them


def cluster_names(
    texts: Texts,
    language: str,
    *,
    names: Iterable[str] | PathLike[str] | Source | None = None,
    gazetteer: bool = False,
    tagger: str | None = None,
    encoder: str | PathLike[str] | None = None,
    classes: Count = "auto",
    seeds: Seeds = None,
    previous: "NameClasses | str | PathLike[str] | None" = None,
    seed: int = 0,
    threads: int = 1,
) -> "NameClasses":
    """Find the names in strings, files or spaCy documents, and group those of one kind.

    Names are the texts' own marks or entities; else those of `names`; else a tagger's. The other arguments are the
    workflow's settings of the same names.

    >>> text = "They met in Leeds. They met in York. Then Ann said no. Then Bob said no."
    >>> found = cluster_names(text, "en", names=["Leeds", "York", "Ann", "Bob"], classes=2)
    >>> sorted(found.groups().values())
    [['Ann', 'Bob'], ['Leeds', 'York']]
    """
    listed, count, given = _listed(names), _count(classes), _seeds(seeds)
    earlier = previous and (previous._classes if isinstance(previous, NameClasses) else read_previous(Path(previous)))
    corpus = Corpus(Tokenizer(language, listed, tagger).tokenize(documents_of(texts, language)), language)
    if listed:
        report_absent_names(listed, corpus.names, "names", gazetteer)
    if not corpus.names:
        raise WordkinError(f"there is no name among the {len(corpus.tokens):,} tokens of the texts")
    entities = find_entities(corpus)
    encoded = None
    if encoder:
        from wordkin.entities.text.encoder import Encoder  # here, since it needs the neural extra

        encoded = Encoder(str(Path(encoder).expanduser())).encode(corpus, threads)
    fitted = fit_classes(corpus, entities, encoded, seed)
    return NameClasses(corpus, fitted, count, given, earlier or None, tagger)


@dataclass(repr=False, eq=False)
class NameClasses:
    """What `cluster_names` found. Its tables are the workflow's files of the same names."""

    _corpus: Corpus
    _fitted: ClassTree
    _count: int | None
    _seeds: list[Seed]
    _previous: Classes | None
    _tagger: str | None
    _classes: Classes = field(init=False)

    def __post_init__(self) -> None:
        classes = steer(self._fitted, self._count, self._seeds)
        self._classes = keep_ids(classes, self._previous) if self._previous else classes

    @property
    def clusters(self) -> pl.DataFrame:
        return self._classes.clusters

    @property
    def tree(self) -> pl.DataFrame:
        return self._classes.tree

    @cached_property
    def gazetteer(self) -> pl.DataFrame:
        return gazetteer_of(self._corpus, self._classes)

    @cached_property
    def annotator(self) -> Annotator:
        return Annotator.fit(self._corpus, self.gazetteer, self._tagger)

    def groups(self) -> dict[str, list[str]]:
        """Each label's entities, the most mentioned first."""
        entities = self.gazetteer.unique("entity", keep="first", maintain_order=True)
        return dict(entities.group_by("label", maintain_order=True).agg("entity").iter_rows())

    def cut(self, classes: Count = "auto") -> "NameClasses":
        """The same tree, cut into that many clusters. Nothing is fitted again."""
        return replace(self, _count=_count(classes))

    def with_seeds(self, seeds: Seeds) -> "NameClasses":
        """The same tree, under these seeds in place of any earlier ones."""
        return replace(self, _seeds=_seeds(seeds))

    def predict(self, texts: Texts, known_only: bool = False) -> pl.DataFrame:
        """A row for each mention in any texts: see `Annotator.predict`."""
        return self.annotator.predict(texts, known_only)

    def write(self, folder: str | PathLike[str]) -> None:
        """Write clusters.tsv, tree.tsv, gazetteer.tsv, patterns.jsonl and model.npz."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        write_tsv(self.clusters, Path(folder, "clusters.tsv"))
        write_tsv(self.tree, Path(folder, "tree.tsv"))
        write_gazetteer(self.gazetteer, Path(folder, "gazetteer.tsv"), Path(folder, "patterns.jsonl"))
        self.annotator.save(Path(folder, "model.npz"))

    def __repr__(self) -> str:
        groups = self.groups().items()
        return "\n".join(f"{label} ({len(own)}): {', '.join(own[:6])}{', …' * (len(own) > 6)}" for label, own in groups)


def _listed(names: Iterable[str] | PathLike[str] | Source | None) -> list[str] | None:
    if names is None:
        return None
    if isinstance(names, PathLike | Source):
        return list(read_labels(_table(names)))
    listed = [] if isinstance(names, str) else list(dict.fromkeys(names))
    if not listed or not all(isinstance(name, str) for name in listed):
        raise WordkinError(f"names must be a list of strings or the Path of a table, not {names!r:.60}")
    return listed


def _count(classes: Count) -> int | None:
    if classes is None or classes == "auto":
        return None
    if isinstance(classes, str | float) or classes < 1:
        raise WordkinError(f"classes must be 'auto' or a whole number from 1 up, not {classes!r}")
    return classes


def _seeds(seeds: Seeds) -> list[Seed]:
    if isinstance(seeds, Mapping):
        return [Seed(name, label) for name, label in seeds.items()]
    return [] if seeds is None else read_seeds(_table(seeds))


def _table(file: PathLike[str] | Source) -> Source:
    return file if isinstance(file, Source) else Source(Path(file))
