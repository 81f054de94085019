"""The paper's 20 cells as one would write them with scikit-learn and `markov-clustering`: cells_peer.py TOKENS"""

import csv
import sys
from collections import defaultdict
from itertools import groupby
from pathlib import Path

import markov_clustering
import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity, linear_kernel


def jaccard(vectors):
    products = linear_kernel(vectors)
    return products / np.maximum(products.diagonal()[:, None] + products.diagonal() - products, 1e-12)


def power_scalar(vectors):
    return linear_kernel(vectors.power(5)) ** (1 / 5)


def cluster(matrix):
    matrix = np.maximum(matrix, matrix.T)
    np.fill_diagonal(matrix, 0)
    np.fill_diagonal(matrix, np.where(matrix.any(axis=0), matrix.max(axis=0), 1))
    flow = markov_clustering.run_mcl(sparse.csr_matrix(matrix), inflation=1.5, loop_value=0, pruning_threshold=1e-4)
    return markov_clustering.get_clusters(flow)


bags = defaultdict(list)
with Path(sys.argv[1]).open(encoding="utf-8", newline="") as file:
    for _, tokens in groupby(csv.DictReader(file, delimiter="\t"), lambda row: (row["document"], row["sentence"])):
        words, names = zip(*((token["text"].lower(), token["name"]) for token in tokens), strict=True)
        for place, name in enumerate(names):
            if name:
                starts = [
                    start for start in (place - 4, place - 3, place + 1, place + 2) if 0 <= start < len(words) - 2
                ]
                bags[name].append([" ".join(words[start : start + 3]) for start in starts])

vectorizer = TfidfVectorizer(analyzer=list, norm=None)
of_mentions = vectorizer.fit_transform(mention for bag in bags.values() for mention in bag)
of_names = vectorizer.fit_transform([ngram for mention in bag for ngram in mention] for bag in bags.values())
bag_starts = np.cumsum([0, *map(len, bags.values())])[:-1]
for similarity in (cosine_similarity, jaccard, linear_kernel, power_scalar):
    cluster(similarity(of_names))
    of_pairs = similarity(of_mentions)
    for inner in (np.add, np.maximum):
        for q in (1, 3):
            cluster(np.add.reduceat(inner.reduceat(of_pairs**q, bag_starts, axis=1), bag_starts, axis=0) ** (1 / q))
