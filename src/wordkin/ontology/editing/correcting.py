"""Apply corrections to the learned concepts and links. They always win."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product

import networkx as nx
import numpy as np
import polars as pl
from scipy import sparse

from wordkin.ontology.editing.corrections import Correction, pairs_kept_apart
from wordkin.ontology.incidence import filled_cells, incidence
from wordkin.ontology.recommended.cover import without_subsets
from wordkin.ontology.recommended.hierarchy import acyclic, reduced


class Editor:
    """Holds concepts as sets of places in the vocabulary while corrections change them."""

    def __init__(self, concepts: sparse.csr_array, words: pl.Series, scores: sparse.csr_array) -> None:
        self.place = {word: place for place, word in enumerate(words)}
        self.scores = scores
        self.members = [set(concepts.indices[start:end].tolist()) for start, end in pairwise(concepts.indptr)]
        self.homes: dict[int, set[int]] = defaultdict(set)
        for concept, word in zip(*(column.tolist() for column in filled_cells(concepts)[:2]), strict=True):
            self.homes[word].add(concept)
        self.pinned: dict[int, set[int]] = defaultdict(set)  # the words that a correction put in a concept
        self.touched: set[int] = set()

    def correct(self, corrections: Sequence[Correction]) -> tuple[sparse.csr_array, np.ndarray]:
        """Concept × word, and which concepts a correction changed or confirmed."""
        pairs = pairs_kept_apart(corrections)
        apart = sorted(sorted(self.place[word] for word in pair) for pair in pairs)
        for row in corrections:
            if row.action == "same":
                self._join([self.place[word] for word in row.words], apart)
        for one, other in apart:
            self._separate(one, other)
        for word in (self.place[word] for row in corrections if row.action == "drop" for word in row.words):
            for concept in list(self.homes[word]):
                self._remove(word, concept)

        cells = np.array(
            [(concept, word) for concept, words in enumerate(self.members) for word in words], int
        ).reshape(-1, 2)
        edited = incidence(cells[:, 0], cells[:, 1], (len(self.members), len(self.place)))
        concepts, touched = without_subsets(edited), {frozenset(self.members[concept]) for concept in self.touched}
        rows = (frozenset(concepts.indices[start:end].tolist()) for start, end in pairwise(concepts.indptr))
        return concepts, np.array([row in touched for row in rows], bool)

    def _join(self, words: list[int], apart: list[list[int]]) -> None:
        """The others join the first word's closest concept. Their own concepts stay, as their other senses."""
        rivals = {rival for pair in apart if set(pair) & set(words) for rival in pair}.difference(words)
        choices = [concept for concept in sorted(self.homes[words[0]]) if not self.pinned[concept] & rivals]

        def fit(concept: int) -> tuple[int, float]:
            members = self.members[concept]
            return len(members.intersection(words)), sum(self._affinity(word, members) for word in words[1:])

        concept = max(choices, key=fit) if choices else self._new_concept()
        for word in words:
            self._add(word, concept)
        self.pinned[concept].update(words)

    def _separate(self, one: int, other: int) -> None:
        """The word that fits the rest less leaves."""
        for concept in sorted(self.homes[one] & self.homes[other]):
            rest, pinned = self.members[concept] - {one, other}, self.pinned[concept]
            leaving = min((word in pinned, self._affinity(word, rest), word) for word in (one, other))[-1]
            self._remove(leaving, concept)
            if not self.homes[leaving]:
                self._add(leaving, self._new_concept())

    def _affinity(self, word: int, members: set[int]) -> float:
        row = slice(*self.scores.indptr[word : word + 2])
        return float(self.scores.data[row][np.isin(self.scores.indices[row], list(members))].sum())

    def _new_concept(self) -> int:
        self.members.append(set())
        return len(self.members) - 1

    def _add(self, word: int, concept: int) -> None:
        self.members[concept].add(word)
        self.homes[word].add(concept)
        self.touched.add(concept)

    def _remove(self, word: int, concept: int) -> None:
        self.members[concept].remove(word)
        self.homes[word].remove(concept)
        self.touched.add(concept)


def correct_links(
    learned: pl.DataFrame,
    corrections: Sequence[Correction],
    concepts: sparse.csr_array,
    words: pl.Series,
    scores: sparse.csr_array,
) -> pl.DataFrame:
    """The hierarchy of the `learned` links, strongest first, and the corrections; `scores` is concept × concept."""
    by_word, place = concepts.T.tocsr(), {word: place for place, word in enumerate(words)}

    def ends(row: Correction, other: str) -> list[tuple[int, int]]:
        lowers, uppers = (by_word[[place[word]]].sorted_indices().indices.tolist() for word in (row.word, other))
        return [(lower, upper) for lower, upper in product(lowers, uppers) if lower != upper]

    asserted = nx.DiGraph()
    for row, other in _each("isa", corrections):
        choices = sorted(ends(row, other), key=lambda link: -scores[link])
        blocking = [_lines_on_path(asserted, upper, lower) for lower, upper in choices]
        if all(blocking):
            raise row.conflict(blocking[0], f"{other!r} is already a kind of {row.word!r}")
        asserted.add_edge(*choices[blocking.index([])], line=row.line)

    rows = [(lower, upper, 1.0, "correction", True) for lower, upper in asserted.edges]
    learned = learned.with_columns(corrected=False)
    links = pl.concat([pl.DataFrame(rows, learned.schema, orient="row"), learned])
    hierarchy = acyclic(links)
    for row, other in _each("not-isa", corrections):
        for lower, upper in ends(row, other):
            if lines := _lines_on_path(asserted, lower, upper):
                raise row.conflict(lines, f"{row.word!r} is a kind of {other!r} there")
            while path := _path(hierarchy, lower, upper):
                hierarchy.remove_edge(*max(path, key=lambda link: hierarchy.edges[link]["row"]))
    return reduced(hierarchy, links)


def _each(action: str, corrections: Sequence[Correction]) -> list[tuple[Correction, str]]:
    return [(row, other) for row in corrections if row.action == action for other in row.others]


def _path(graph: nx.DiGraph, start: int, end: int) -> list[tuple[int, int]]:
    connected = start in graph and end in graph and nx.has_path(graph, start, end)
    return list(pairwise(nx.shortest_path(graph, start, end))) if connected else []


def _lines_on_path(asserted: nx.DiGraph, start: int, end: int) -> list[int]:
    return [asserted.edges[link]["line"] for link in _path(asserted, start, end)]
