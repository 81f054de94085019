"""Words' senses. A sense is a set of the word's neighbours, its *context*."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wordkin.errors import WordkinError
from wordkin.graph.clusters import Labels
from wordkin.graph.csr import Graph, Network, Nodes, Offsets, offsets
from wordkin.graph.hashing import Keys


@dataclass(frozen=True, eq=False)
class Senses:
    """For each arc (u, v) of a graph, the number of u's sense that holds v. A word's senses count from 0."""

    numbers: NDArray[np.int32]

    @classmethod
    def from_arrays(cls, graph: Network, words: ArrayLike, numbers: ArrayLike, neighbours: ArrayLike) -> "Senses":
        """The inverse of `to_arrays`, with the rows in any order."""
        words, numbers, neighbours = np.asarray(words), np.asarray(numbers, np.int32), np.asarray(neighbours)
        order = np.argsort(words.astype(np.int64) * len(graph) + neighbours)
        if not (np.array_equal(words[order], graph.sources()) and np.array_equal(neighbours[order], graph.indices)):
            raise WordkinError("the senses are not this graph's: each neighbour of a word must be in exactly one")
        if numbers.min(initial=0) < 0:
            raise WordkinError("senses are numbered from 0")
        return cls(numbers[order])

    def to_arrays(self, graph: Network) -> tuple[Nodes, NDArray[np.int32], Nodes]:
        """A word, a sense's number and a neighbour for each arc; `graph.weights` goes with them."""
        return graph.sources(), self.numbers, graph.indices

    def named(self, graph: Graph) -> list[tuple[str, int, list[str]]]:
        """Each sense's word, number and context, in alphabetical order."""
        contexts = defaultdict(list)
        for word, number, neighbour in zip(*(column.tolist() for column in self.to_arrays(graph)), strict=True):
            contexts[graph.names[word], number].append(graph.names[neighbour])
        return sorted((word, number, sorted(context)) for (word, number), context in contexts.items())

    def offsets(self, graph: Network) -> Offsets:
        """Where each word's senses start in a list of all senses. A word with no neighbours has one."""
        highest = np.zeros(len(graph), np.int32)
        np.maximum.at(highest, graph.sources(), self.numbers)
        return offsets(highest + 1)


def number_senses(words: Nodes, labels: Labels, keys: Keys) -> NDArray[np.int32]:
    """Number each word's clusters of arcs from 0, by their keys: the order of the nodes must not show."""
    count = labels.max(initial=-1) + 1
    owners, highest_keys = np.empty(count, np.int32), np.zeros(count, np.uint64)
    owners[labels] = words
    np.maximum.at(highest_keys, labels, keys)
    order = np.lexsort((highest_keys, owners))
    numbers = np.empty(count, np.int32)
    numbers[order] = np.arange(count) - np.searchsorted(owners[order], owners[order])
    return numbers[labels]
