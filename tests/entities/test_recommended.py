"""The recommended method's parts against plain versions, then the whole."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from entities.reports import terse_report
from scipy import sparse

from wordkin.entities.descriptions import binding_contexts, example_sentences, nearest_names, typical_names
from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import BEST_CELL
from wordkin.entities.recommended.consensus import consensus
from wordkin.entities.recommended.cues import masked_words
from wordkin.entities.recommended.design import DEFAULT
from wordkin.entities.recommended.lists import listed_together
from wordkin.entities.recommended.merging import cluster_sums, unbiased_distances
from wordkin.entities.recommended.method import recommend
from wordkin.entities.recommended.mixture import gaussian_fit, multinomial_fit
from wordkin.entities.recommended.spellings import join_variants, spelled_alike
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.records import Document
from wordkin.graph.mcl import mcl
from wordkin.running.home import HOME


def corpus_of(text, names):
    return Corpus(Tokenizer("xx", names).tokenize([Document("d", text)]), "xx")


def groups(names, labels):
    return {frozenset(np.array(names)[labels == label].tolist()) for label in labels}


def papers_best(corpus):
    return mcl(PaperVectors(corpus).graph(*BEST_CELL, p=5, q=3), inflation=1.5)


def test_variants():
    people, others = ["Patrice Vauquelin", "Vauquelin", "VAUQUELIN"], ["France", "Stade de France", "Patrice", "?"]
    names = [*people, "Étienne", "Etienne", *others]
    expected = [people, ["Étienne", "Etienne"], *([name] for name in others)]
    assert groups(names, join_variants(names)) == set(map(frozenset, expected))


def test_misheard_spellings_are_linked():
    alike = spelled_alike(["Matuidi", "Mathuidi", "Verratti", "Veratti", "Lille"])
    assert sorted(zip(*sparse.triu(alike, 1).nonzero(), strict=True)) == [(0, 1), (2, 3)]


def test_the_words_that_join_a_list_are_learned():
    corpus = corpus_of("A , B und C .\nD , E und F .\nG und H .\nA gegen H .\nB gegen G .", "ABCDEFGH")
    firsts, seconds = sparse.triu(listed_together(corpus, masked_words(corpus).to_list())).nonzero()
    pairs = {corpus.names[first] + corpus.names[second] for first, second in zip(firsts, seconds, strict=True)}
    assert pairs == {"AB", "BC", "DE", "EF", "GH"}


def test_each_entity_is_judged_against_clusters_without_it():
    random = np.random.default_rng(0)
    counts, vectors, shares = random.poisson(0.7, (12, 5)), random.normal(size=(12, 4)), random.dirichlet([1] * 3, 12)
    multinomial, gaussian = multinomial_fit(sparse.csr_array(counts), shares, 0.1), gaussian_fit(vectors, shares, 3)
    for entity, cluster in np.ndindex(12, 3):
        others = shares[:, cluster] * (np.arange(12) != entity)
        background = 0.1 * ((shares[:, cluster] @ counts).sum() + 1) * counts.sum(axis=0) / counts.sum()
        smoothed = others @ counts + background
        assert multinomial[entity, cluster] == pytest.approx(counts[entity] @ np.log(smoothed / smoothed.sum()))
        mean = others @ vectors / (others.sum() + 3)
        assert gaussian[entity, cluster] == pytest.approx(vectors[entity] @ mean - mean @ mean / 2)


def test_distances_equal_means_over_distinct_pairs():
    random = np.random.default_rng(1)
    points, weights, labels = random.normal(size=(20, 6)), random.uniform(1, 2, 20), np.arange(20) // 10
    points[:10] += 2
    sums = cluster_sums(labels, [points[:, :2], sparse.csr_array(points[:, 2:])], weights)
    centred = points - np.average(points, axis=0, weights=weights)

    def mean_product(first, second):
        pairs = [(i, j) for i, j in permutations(range(20), 2) if (labels[i], labels[j]) == (first, second)]
        return np.average([centred[i] @ centred[j] for i, j in pairs], weights=[weights[[*p]].prod() for p in pairs])

    expected = mean_product(0, 0) + mean_product(1, 1) - 2 * mean_product(0, 1)
    assert unbiased_distances(sums)[0][0, 1] == pytest.approx(expected)


@pytest.mark.parametrize("size", [30, 1000])
def test_distances_do_not_grow_with_noise_in_small_clusters(size):
    points, labels = np.random.default_rng(2).normal(size=(2 * size, 100)), np.arange(2 * size) % 2
    points[labels == 0, 0] += 4
    naive_bias = 2 * 100 / 30
    distance = unbiased_distances(cluster_sums(labels, [points], np.ones(2 * size)))[0][0, 1]
    assert distance == pytest.approx(16, abs=naive_bias * 0.6)


def test_the_vote_keeps_what_most_starts_agree_on():
    starts = np.array([[0, 0, 0, 1, 1, 1], [1, 1, 0, 2, 2, 2], [0, 0, 0, 0, 1, 1], [1, 1, 1, 0, 0, 0]])
    assert groups(list("abcdef"), consensus(list(starts), 0.5, seed=0)) == {frozenset("abc"), frozenset("def")}


@pytest.mark.parametrize("text", ["Ann", "Ann won.", "Ann Bob", "Ann won.\nBob won.", "Ann , Bob , Cy"])
@pytest.mark.parametrize("with_encoder", [False, True])
def test_the_smallest_corpora(text, with_encoder):
    corpus = corpus_of(text, ["Ann", "Bob", "Cy"])
    encoded = np.random.default_rng(0).normal(size=(len(corpus.names), 2, 8)) if with_encoder else None
    labels, vectors = recommend(corpus, encoded)
    clusters = np.unique(labels, return_inverse=True)[1]
    typical = typical_names(corpus, clusters, vectors)
    assert sorted(example_sentences(corpus, typical)["name"]) == corpus.names
    assert len(nearest_names(corpus.names, vectors)) == len(labels) * (len(labels) - 1)
    assert np.isfinite(vectors).all()
    assert (binding_contexts(corpus, clusters)["names"] > 1).all()


def test_a_mention_alone_in_its_sentence_is_a_cluster_of_its_own():
    corpus = corpus_of(
        "We saw Ann at the door.\nWe saw Bob at the door.\nWe saw Cy.\nZed !", ["Ann", "Bob", "Cy", "Zed"]
    )
    for labels in (recommend(corpus).labels, papers_best(corpus)):
        assert frozenset(["Zed"]) in groups(corpus.names, labels)


def test_descriptions():
    corpus = corpus_of("Mr Ann said so.\nMr Bob said no.\nMr Bob left.\nIn Rome it rains.", ["Ann", "Bob", "Rome"])
    clusters, vectors = np.array([0, 0, 1]), np.array([[1, 0.2], [1, 0.3], [0, 1]], np.float32)
    typical = typical_names(corpus, clusters, vectors)
    assert typical["name"].to_list() == ["Bob", "Ann", "Rome"]
    assert nearest_names(corpus.names, vectors, 1)["neighbour"].to_list() == ["Bob", "Ann", "Bob"]
    assert binding_contexts(corpus, clusters).rows() == [(0, text, 2, 0) for text in ("_ said", "mr _", "mr _ said")]
    assert example_sentences(corpus, typical).row(1) == (0, "Bob", "d", "Mr ", " left.")


def test_it_does_not_lose_on_terse_reports(terse_folder, labelled):
    corpus, scores = labelled(terse_folder, "marked", "en")
    ours, papers = scores(recommend(corpus).labels), scores(papers_best(corpus))
    assert ours["ari"] >= papers["ari"] > 50
    assert ours["mean_bcubed_f"] >= papers["mean_bcubed_f"]


def test_players_are_not_split_by_first_name(tmp_path, labelled):
    for match in range(4):
        (tmp_path / f"{match}.txt").write_text(terse_report(match, first_names=["Ann", "Bob", "Cy", "Dan", "Eve"]))
    corpus, scores = labelled(tmp_path, "marked", "en")
    assert scores(recommend(corpus).labels)["ari"] > 90
    assert scores(recommend(corpus, design=replace(DEFAULT, phrase_overlap=1)).labels)["ari"] < 50


@pytest.mark.parametrize("name", ["sample", "echoes", "music"])
def test_it_doubles_the_papers_ari_on_the_tuning_corpora(name, labelled, request):
    if name == "sample":
        corpus, scores = labelled(HOME / "resources/sample-reports", "marked", "fr")
    elif name == "echoes":
        path = request.getfixturevalue("shared") / "mirror/echoes"
        corpus, scores = labelled(path, "whisper", "fr", HOME / "resources/labels/echoes-names.tsv")
    else:
        corpus, scores = labelled(request.getfixturevalue("shared") / "mirror/crossner-music", "conll", "en")
    ours, papers = scores(recommend(corpus, design=replace(DEFAULT, starts=2)).labels), scores(papers_best(corpus))
    assert ours["ari"] > 2 * papers["ari"] > 0
    assert ours["mean_bcubed_f"] > papers["mean_bcubed_f"]
