"""The paper's graphs of names: one for each similarity under each representation."""

import numpy as np

from wordkin.entities.paper.features import context_ngrams, count_features, tf_idf
from wordkin.entities.paper.similarity import Kernel, Representation, Similarity, bag_similarity
from wordkin.entities.text.corpus import Corpus
from wordkin.graph.csr import Graph


class PaperVectors:
    """A corpus's TF-IDF vectors. A document is a mention for the bags of vectors, and a name for BoF."""

    def __init__(self, corpus: Corpus, n: int = 3, window: int = 4, unit: str = "word") -> None:
        ngrams = context_ngrams(corpus, n, window, unit)
        by_name = np.argsort(corpus.owners, kind="stable")
        self.names = corpus.names
        self.owners = corpus.owners[by_name]
        self.of_mentions = tf_idf(count_features(ngrams, np.arange(len(by_name)), len(by_name)))[by_name]
        self.of_names = tf_idf(count_features(ngrams, corpus.owners, len(self.names)))

    def graph(self, similarity: Similarity | Kernel, representation: Representation, p: float, q: float) -> Graph:
        """One cell's graph of names. As in `mcl --abc`, an edge weighs the larger of its two directions."""
        if representation == "BoF":
            vectors, owners = self.of_names, list(range(len(self.names)))
        else:
            vectors, owners = self.of_mentions, self.owners.tolist()
        matrix = bag_similarity(vectors, owners, similarity, representation, p=p, q=q)[1]
        return Graph.from_matrix(self.names, matrix.maximum(0))
