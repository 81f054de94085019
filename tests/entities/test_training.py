"""The shipped weights, and the code that fits them."""

from dataclasses import replace

import numpy as np
import pytest
from entities.reports import terse_report
from sklearn.linear_model import LogisticRegression

from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.recommended.transfer import TEXT
from wordkin.entities.recommended.weights import WEIGHTS_FOLDER, Weights, weights_for
from wordkin.entities.scoring.gold import marked_classes
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.training.corpora import CORPORA, DOMINATED, WHOLE, Labelled
from wordkin.entities.training.fitting import fit_weights
from wordkin.entities.training.regressions import Choices, conditional_logit
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Source
from wordkin.running.home import HOME


def read(path, family):
    documents = list(read_corpus(Source(path, "marked", "fr")))
    corpus = Corpus(Tokenizer("fr").tokenize(documents), "fr")
    encoded = np.random.default_rng(0).normal(size=(len(corpus.names), 2, 4))
    return Labelled(family, family, WHOLE, corpus, dict(marked_classes(documents).rows()), encoded)


def test_a_training_corpus_is_clustered_with_weights_that_never_saw_it_or_its_sister():
    names = read(HOME / "resources/sample-reports", "football").corpus.names
    for some in (names, names[::4]):
        assert set(CORPORA) - set(weights_for(some).trained_on) == {"sample", "echoes"}
    assert weights_for(["Paris", "Zorglub", "Champignac"]).trained_on == list(CORPORA)


@pytest.mark.parametrize("family", sorted({family for _, family in CORPORA.values()}))
def test_each_family_has_weights_without_it(family):
    others = [name for name, (_, own) in CORPORA.items() if own != family]
    assert Weights.load(WEIGHTS_FOLDER / f"without-{family}").trained_on == others


def test_the_conditional_logit_of_two_options_is_logistic_regression():
    random = np.random.default_rng(0)
    features = random.normal(size=(300, 2)) * [1, 10]
    right = features @ [1, -0.2] + random.logistic(size=300) > 0
    terms = {name: np.outer(column, [1, 0]) for name, column in zip("ab", features.T, strict=True)}
    weights = conditional_logit([Choices(terms, np.column_stack([right, ~right]))], penalty=0)
    expected = LogisticRegression(C=1e9, fit_intercept=False).fit(features, right).coef_[0]
    assert list(weights.values()) == pytest.approx(expected, abs=0.02)


def test_parts_are_small_and_some_have_one_dominant_class():
    for part in read(HOME / "resources/sample-reports", "football").parts():
        players = np.mean([part.gold[name] == "player" for name in part.corpus.names])
        assert 150 <= len(part.corpus.names) == len(part.encoded) < 320
        assert (players > 0.65) == (part.kind == DOMINATED)


def test_fitting_never_reads_the_family_left_out_and_its_weights_serve_it(tmp_path, labelled):
    for match in range(4):
        (tmp_path / f"{match}.txt").write_text(terse_report(match) + "\n" + terse_report(match + 10))
    *training, left_out = (read(tmp_path / f"{match}.txt", f"family{match}") for match in range(4))
    fit_weights([*training, replace(left_out, gold=None)], left_out.family, [TEXT]).save(tmp_path / "weights")
    weights = Weights.load(tmp_path / "weights")
    assert weights.trained_on == ["family0", "family1", "family2"]
    clusters = fit_classes(left_out.corpus, left_out.entities, weights=weights).cut().clusters.sort("name")["cluster"]
    assert labelled(tmp_path / "3.txt", "marked", "fr")[1](clusters)["ari"] > 80
