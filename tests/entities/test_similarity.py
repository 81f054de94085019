"""Equations 2 to 6 against loops that follow the paper's notation."""

import subprocess
import sys
import tracemalloc
from itertools import product

import numpy as np
import pytest
from scipy import sparse

from wordkin.entities.paper import similarity
from wordkin.entities.paper.similarity import REPRESENTATIONS, SIMILARITIES, bag_similarity
from wordkin.errors import WordkinError

P, Q = 5, 3


def plain_k(name, x, y):
    if name == "power_scalar":
        total = sum((a * b) ** P for a, b in zip(x, y, strict=True))
        return np.sign(total) * abs(total) ** (1 / P)
    if name == "scalar" or x @ y == 0:
        return x @ y
    return x @ y / (np.linalg.norm(x) * np.linalg.norm(y) if name == "cosine" else x @ x + y @ y - x @ y)


def plain_similarity(name, representation, first, second):
    if representation == "BoF":
        return plain_k(name, first.sum(axis=0), second.sum(axis=0))
    q = Q if representation.endswith("PK") else 1
    inner = max if representation.startswith("SM") else sum
    total = sum(inner(plain_k(name, x, y) ** q for y in second) for x in first)
    return np.sign(total) * abs(total) ** (1 / q)


@pytest.mark.parametrize(("name", "representation"), list(product(SIMILARITIES, REPRESENTATIONS)))
def test_each_cell_equals_its_plain_version(name, representation, monkeypatch):
    monkeypatch.setattr(similarity, "_BLOCK_ENTRIES", 60)  # so that blocks cut through bags
    random = np.random.default_rng(1)
    vectors = random.normal(0.5, 1, (24, 9)) * (random.random((24, 9)) < 0.3)
    vectors[3] = 0
    owners = random.choice(list("abcdefg"), 24)
    for form in (np.asarray, sparse.csr_array, sparse.coo_matrix):
        items, matrix = bag_similarity(form(vectors), owners, name, representation, p=P, q=Q)
        bags = [vectors[owners == item] for item in items]
        expected = [[plain_similarity(name, representation, first, second) for second in bags] for first in bags]
        assert items == list(dict.fromkeys(owners))
        np.testing.assert_allclose(matrix.toarray(), expected, atol=1e-9)


def test_own_kernel_and_any_items():
    items, matrix = bag_similarity([[1], [2], [4]], [(0, 1), 7, 7], lambda x, y: np.minimum(x, y.T), "SS")
    assert items == [(0, 1), 7]
    assert matrix.toarray().tolist() == [[1, 2], [2, 10]]


def test_no_items_and_no_features():
    assert bag_similarity([], [])[1].shape == (0, 0)
    assert bag_similarity(sparse.csr_array((2, 0)), "ab", "cosine", "SM")[1].toarray().tolist() == [[0, 0], [0, 0]]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([[1], [2]], "abc"), "3 owners need a matrix of 3 rows"),
        (([[np.nan]], "a"), "not a finite number"),
        (([[1]], "a", "dice"), "'dice', not a function or one of"),
        (([[1]], "a", "cosine", "MM"), "'MM', not one of"),
        (([[1], [2]], "ab", lambda x, y: 1.0), "a value for each pair of rows"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(WordkinError, match=cause):
        bag_similarity(*arguments)


def test_the_matrix_of_occurrences_is_never_whole(monkeypatch):
    monkeypatch.setattr(similarity, "_BLOCK_ENTRIES", 2**16)
    count = 2000
    tracemalloc.start()
    matrix = bag_similarity(sparse.csr_array(np.ones((count, 1))), np.arange(count) % 10, "scalar", "SM")[1]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (matrix.toarray() == count / 10).all()
    assert peak < count * count * 8 / 4


def test_the_import_is_light():
    heavy = {"polars", "sklearn", "spacy", "numba"}
    code = f"import sys, wordkin.entities.paper.similarity; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
