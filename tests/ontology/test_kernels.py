"""Each fast routine against a plain version, on seeded random input."""

import json
import random
from difflib import SequenceMatcher
from itertools import combinations

import numpy as np
import polars as pl
import pytest
from scipy import sparse
from sklearn.linear_model import Ridge

from wordkin.ontology.incidence import best_columns
from wordkin.ontology.paper.linking import link_concepts
from wordkin.ontology.paper.projection import learn_projection
from wordkin.ontology.recommended.network import Network, as_json, train
from wordkin.ontology.recommended.products import best_products, cells, row_products
from wordkin.ontology.recommended.synonyms.spellings import alternations
from wordkin.ontology.words import neighbours

pytestmark = pytest.mark.parametrize("seed", range(5))


def random_matrix(shape, seed, density=0.2):
    return sparse.random_array(shape, density=density, rng=seed, dtype=np.float32, format="csr")


def test_nearest_neighbours(seed, monkeypatch):
    monkeypatch.setattr(neighbours, "_QUERIES_A_BLOCK", 7)
    monkeypatch.setattr(neighbours, "_TARGETS_A_BLOCK", 16)
    vectors = np.random.default_rng(seed).normal(size=(50, 6)).astype(np.float32)
    products = vectors @ vectors.T - np.diag(np.full(50, np.inf))
    found, _ = neighbours.nearest(vectors, vectors, 10, itself=np.arange(50))
    assert (found == np.argsort(-products)[:, :10]).all()


def test_few_vectors_give_fewer_neighbours_and_no_filler(seed):
    vectors = np.random.default_rng(seed).normal(size=(6, 4)).astype(np.float32)
    vectors[3:] = 0
    found = neighbours.nearest_words(vectors, vectors, 10).toarray()
    assert np.allclose(found, vectors @ vectors.T * (1 - np.eye(6)), atol=1e-5)


def test_parts_of_sparse_products(seed):
    left, right = random_matrix((20, 30), seed), random_matrix((30, 30), seed + 9)
    first, second = np.random.default_rng(seed).integers(20, size=(2, 100), dtype=np.int32)
    assert np.allclose(row_products(left, right, first, second), (left @ right.T).toarray()[first, second])
    assert (cells(left, first, second) == left.toarray()[first, second]).all()
    whole = (left @ right).toarray()
    assert np.allclose(best_products(left, right, 3).toarray(), whole * (whole >= np.sort(whole)[:, [-3]]))


def test_ties_go_to_the_earlier_column(seed):
    matrix = random_matrix((20, 30), seed, density=0.9).sign()
    assert (best_columns(matrix).indices == matrix.toarray().argmax(axis=1)).all()


def test_longest_common_part(seed):
    chance = random.Random(seed)
    words = ["".join(chance.choices("abё", k=chance.randint(1, 9))) for _ in range(20)]
    first, second = np.array(list(combinations(range(20), 2)), np.int32).T.copy()
    found, affixes = alternations(pl.Series(words), first, second), []
    for pair, (a, b) in enumerate(combinations(words, 2)):
        i, j, size = SequenceMatcher(None, a, b).find_longest_match()
        assert (found.stem[pair], found.before[pair]) == (size, i + j)
        affixes.append(frozenset([(a[:i], a[i + size :]), (b[:j], b[j + size :])]))
    assert len(set(affixes)) == len(set(found.kind)) == len(set(zip(affixes, found.kind, strict=True)))


def test_each_cluster_has_its_own_ridge_regression(seed):
    chance = np.random.default_rng(seed)
    hyponyms = (chance.normal(size=(80, 4)) + np.repeat([[9], [-9]], 40, axis=0)).astype(np.float32)
    hypernyms = chance.normal(size=(80, 4)).astype(np.float32)
    projected = learn_projection(hyponyms, hypernyms, 2, 0.5, seed)(hyponyms)
    for half in (slice(40), slice(40, 80)):
        inputs = np.column_stack([hyponyms[half], np.ones(40)])
        expected = Ridge(0.5, fit_intercept=False).fit(inputs, hypernyms[half]).predict(inputs)
        assert np.allclose(projected[half], neighbours.unit_rows(expected), atol=0.02)
    assert len(learn_projection(hyponyms[[0, 0, 1]], hypernyms[:3], 10, 0.5, seed).centres) == 2


def test_the_papers_linking(seed):
    concepts, hypernyms = random_matrix((15, 25), seed).sign(), random_matrix((25, 25), seed + 9, 0.05)
    members, above = ([set(np.flatnonzero(row)) for row in matrix.toarray()] for matrix in (concepts, hypernyms))
    expected = []
    for lower, words in enumerate(members):
        bag = set().union(*(above[word] for word in words))
        ranks = [(-len(bag & other), len(other), upper) for upper, other in enumerate(members) if upper != lower]
        shared, _, upper = min(ranks)
        expected += [(lower, upper, -shared)] if shared else []
    assert link_concepts(concepts, hypernyms).rows() == expected


def test_a_network_learns_and_survives_being_saved(seed, tmp_path):
    chance = np.random.default_rng(seed)
    features = pl.DataFrame({"x": 100 + chance.normal(size=200), "y": chance.normal(size=200)}).cast(pl.Float32)
    labels = ((features["x"] - 100) * features["y"] > 0).to_numpy()
    network = train(features, labels, seed)
    assert ((network(features) > 0.5) == labels).mean() > 0.9
    assert np.allclose(Network.of(json.loads(as_json(network)))(features), network(features), atol=0.02)
