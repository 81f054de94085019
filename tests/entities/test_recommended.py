"""The recommended method's parts against plain versions, then the whole."""

from itertools import combinations

import numpy as np
import polars as pl
import pytest
from entities.reports import terse_report
from scipy import sparse
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform

from wordkin.entities import vectors as dense
from wordkin.entities.descriptions import binding_contexts, example_sentences, nearest_names, typical_names
from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import BEST_CELL
from wordkin.entities.recommended.agglomeration import average_linkage
from wordkin.entities.recommended.features import masked_words
from wordkin.entities.recommended.labels import node_labels
from wordkin.entities.recommended.lists import listed_together
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.recommended.mixture import gaussian_log_likelihoods, log_likelihood_ratios
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.formats.records import Document
from wordkin.graph.mcl import mcl
from wordkin.running.home import HOME


def corpus_of(text, names, language="xx"):
    return Corpus(Tokenizer(language, names).tokenize([Document("d", text)]), language)


def recommended(corpus, encoded=None, classes=None):
    return fit_classes(corpus, find_entities(corpus), encoded).cut(classes).clusters.sort("name")["cluster"].to_numpy()


def papers_best(corpus):
    return mcl(PaperVectors(corpus).graph(*BEST_CELL, p=5, q=3), inflation=1.5)


def test_the_words_that_join_a_list_are_learned():
    corpus = corpus_of("A , B und C .\nD , E und F .\nG und H .\nA gegen H .\nB gegen G .", "ABCDEFGH")
    firsts, seconds = sparse.triu(listed_together(corpus, masked_words(corpus).to_list())).nonzero()
    pairs = {corpus.names[first] + corpus.names[second] for first, second in zip(firsts, seconds, strict=True)}
    assert pairs == {"AB", "BC", "DE", "EF", "GH"}


def test_each_entity_is_scored_against_clusters_without_it():
    random = np.random.default_rng(0)
    counts, vectors, shares = random.poisson(0.7, (12, 5)), random.normal(size=(12, 4)), random.dirichlet([1] * 3, 12)
    ratios, gaussian = (
        log_likelihood_ratios(sparse.csr_array(counts), shares),
        gaussian_log_likelihoods(vectors, shares),
    )
    totals = counts.sum(axis=1) @ shares + 0.1
    for entity, cluster in np.ndindex(12, 3):
        others = shares[:, cluster] * (np.arange(12) != entity)
        smoothing = 2 * totals[cluster] / totals.sum()
        assert ratios[entity, cluster] == pytest.approx(counts[entity] @ np.log(1 + others @ counts / smoothing))
        mean = others @ vectors / (others.sum() + 3)
        assert gaussian[entity, cluster] == pytest.approx(vectors[entity] @ mean - mean @ mean / 2)


@pytest.mark.parametrize("seed", range(5))
def test_linkage_equals_scipys_on_the_leaves_items(seed):
    random = np.random.default_rng(seed)
    affinities, sizes = squareform(random.random(21)) + np.eye(7), random.integers(1, 5, 7)
    items = np.repeat(np.arange(7), sizes)
    heights = linkage(squareform(1 - affinities[np.ix_(items, items)]), "average")[-6:, 2]
    tree = average_linkage(affinities, sizes)
    members = tree.members()
    splits = tree.parents[1::2]
    assert [1 - tree.affinities[node] for node in splits] == pytest.approx(heights[::-1])
    for split, node in enumerate(splits):
        left, right = members[2 * split + 1][items], members[2 * split + 2][items]
        assert tree.affinities[node] == pytest.approx(affinities[np.ix_(items[left], items[right])].mean())


def test_the_search_for_neighbours_is_exact_within_separate_groups(monkeypatch):
    points = np.random.default_rng(0).normal(size=(80, 5)) + np.repeat([[20, 0, 0, 0, 0], [-20, 0, 0, 0, 0]], 40, 0)
    exact = dense.nearest(points, 3)[0]
    monkeypatch.setattr(dense, "_LARGEST_SEARCH", 40)
    assert np.array_equal(dense.nearest(points, 3)[0], exact)


def test_a_label_has_the_word_of_its_class_but_no_first_name_or_article():
    people, rivers = ["John Lee", "John Fox", "John Day"], ["Avon", "Thames", "Tay"]
    text = "".join(f"{who} saw the river {what} from the top of the hill.\n" for who in people for what in rivers)
    corpus = corpus_of(text + "The Tay is wide.", people + rivers)
    entities = find_entities(corpus)
    nodes = [np.isin(entities.canonical, names) for names in (rivers, people)]
    labels = node_labels(corpus, entities, np.ones((6, 1), np.float32), nodes)
    assert labels == ["river: Tay, Avon, Thames", "John Day, John Fox, John Lee"]


@pytest.mark.parametrize("text", ["Ann", "?", "Ann won.", "Ann Bob", "Ann won.\nBob won.", "Ann , Bob , Cy"])
@pytest.mark.parametrize("with_encoder", [False, True])
def test_the_smallest_corpora(text, with_encoder):
    corpus = corpus_of(text, ["Ann", "Bob", "Cy", "?"])
    encoded = np.random.default_rng(0).normal(size=(len(corpus.names), 2, 8)) if with_encoder else None
    tree = fit_classes(corpus, find_entities(corpus), encoded)
    clusters = tree.cut().clusters.sort("name")["cluster"].to_numpy()
    typical = typical_names(corpus, clusters, tree.vectors)
    assert sorted(example_sentences(corpus, typical)["name"]) == corpus.names
    assert len(nearest_names(corpus.names, tree.vectors)) == len(clusters) * (len(clusters) - 1)
    assert np.isfinite(tree.vectors).all()
    assert (binding_contexts(corpus, clusters)["names"] > 1).all()


def test_descriptions():
    corpus = corpus_of("Mr Ann said so.\nMr Bob said no.\nMr Bob left.\nIn Rome it rains.", ["Ann", "Bob", "Rome"])
    clusters, vectors = np.array([0, 0, 1]), np.array([[1, 0.2], [1, 0.3], [0, 1]], np.float32)
    typical = typical_names(corpus, clusters, vectors)
    assert typical["name"].to_list() == ["Bob", "Ann", "Rome"]
    assert nearest_names(corpus.names, vectors, 1)["neighbour"].to_list() == ["Bob", "Ann", "Bob"]
    assert binding_contexts(corpus, clusters).rows() == [(0, text, 2, 0) for text in ("_ said", "mr _", "mr _ said")]
    assert example_sentences(corpus, typical).row(1) == (0, "Bob", "d", "Mr ", " left.")


def test_the_classes_of_terse_reports_are_found(terse_folder, labelled):
    corpus, scores = labelled(terse_folder, "marked", "en")
    assert scores(papers_best(corpus))["ari"] > 71
    assert scores(recommended(corpus))["ari"] > 95
    assert scores(recommended(corpus, classes=5))["matched_f1"] == 100


def test_players_are_not_split_by_first_name(tmp_path, labelled):
    for match in range(4):
        (tmp_path / f"{match}.txt").write_text(terse_report(match, first_names=["Ann", "Bob", "Cy", "Dan", "Eve"]))
    corpus, scores = labelled(tmp_path, "marked", "en")
    assert scores(recommended(corpus))["ari"] > 90


def test_classes_do_not_follow_grammatical_case():
    towns = ["Москв", "Тул", "Самар", "Варшав", "Женев", "Одесс", "Ялт", "Пенз"]
    people = ["Иванов", "Петров", "Смирнов", "Кузнецов", "Попов", "Соколов", "Лебедев", "Морозов"]
    lines = ["Вчера {who} приехал из {town}ы.", "В {town}е говорили с {who}ым.", "Письмо {who}а пришло в {town}у."]
    # Each name is met in one case only, so that joining the forms of an entity cannot help.
    text = "\n".join(lines[n % 3].format(who=people[n], town=towns[n]) for n in range(8))
    names = [word.rstrip(".") for line in text.splitlines() for word in line.split()[1:] if word.istitle()]
    corpus = corpus_of(text, names, "ru")
    clusters = dict(zip(corpus.names, recommended(corpus, classes=2), strict=True))
    for one, other in combinations(names, 2):
        assert (clusters[one] == clusters[other]) == (one.startswith(tuple(towns)) == other.startswith(tuple(towns)))


def test_a_taggers_types_part_names_that_nothing_else_does():
    names = [f"{first}{last}" for first in "BDKMT" for last in ("alo", "eri", "uma", "osk")]
    corpus = corpus_of("\n".join(f"We like {name} ." for name in names), names)
    tags = dict(zip(corpus.names, ["PER", "GPE", "PER"] * 7, strict=False))
    tagged = Corpus(corpus.tokens.with_columns(tag=pl.col("name").replace_strict(tags, default=None)), "xx")
    assert len(set(zip(recommended(tagged, classes=2), tags.values(), strict=True))) == 2


@pytest.mark.parametrize("name", ["sample", "echoes", "crossner-ai"])
def test_it_doubles_the_papers_ari_on_corpora_left_out(name, labelled, request):
    if name == "sample":
        corpus, scores = labelled(HOME / "resources/sample-reports", "marked", "fr")
    elif name == "echoes":
        path = request.getfixturevalue("shared") / "mirror/echoes"
        corpus, scores = labelled(path, "whisper", "fr", HOME / "resources/labels/echoes-names.tsv")
    else:
        corpus, scores = labelled(request.getfixturevalue("shared") / "mirror" / name, "conll", "en")
    ours, papers = scores(recommended(corpus)), scores(papers_best(corpus))
    assert ours["ari"] > 2 * papers["ari"] > 0
