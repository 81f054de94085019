"""Seeds, from the table to the classes and the names to label next."""

import numpy as np
import polars as pl
import pytest

from wordkin.entities.descriptions import example_sentences, typical_names
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.scoring.gold import without_seeds
from wordkin.entities.seeding.review import review_table, worth_asking
from wordkin.entities.seeding.steering import steer
from wordkin.entities.text.variants import find_entities
from wordkin.errors import InputError, WordkinError
from wordkin.formats.records import Source
from wordkin.formats.seeds import Seed, read_seeds
from wordkin.formats.tsv import write_tsv
from wordkin.running.home import HOME

PLAYERS = [Seed(name, "player") for name in ("Kerjean", "Belkhiri", "Okwuosa", "Vukelja", "Irigaray")]
NICKNAMES = [Seed(name, "nickname") for name in ("Canaris", "Lensois", "Nantais")]


@pytest.fixture(scope="module")
def corpus(labelled):
    return labelled(HOME / "resources/sample-reports", "marked", "fr")[0]


@pytest.fixture(scope="module")
def tree(corpus):
    return fit_classes(corpus, find_entities(corpus))


def column(classes, name):
    return dict(classes.clusters.select("name", name).iter_rows())


def seeds_in(tmp_path, text):
    (tmp_path / "seeds.csv").write_text(text)
    return read_seeds(Source(tmp_path / "seeds.csv"))


def test_without_seeds_the_cut_is_the_trees_own(tree):
    steered, plain = steer(tree, 6), tree.cut(6)
    assert steered.clusters.columns == ["name", "cluster", "entity", "leaf", "class", "confidence"]
    assert steered.clusters.drop("class", "confidence").equals(plain.clusters)
    assert steered.tree.equals(plain.tree)


def test_seeds_shape_the_rest_and_leave_what_fits_no_class(tree):
    classes = steer(tree, seeds=PLAYERS + NICKNAMES)
    labels, clusters = column(classes, "class"), classes.clusters
    assert [labels[name] for name in ("Sarmento", "Dembaga", "Bleus", "Ligue 1")] == [
        "player",
        "player",
        "nickname",
        None,
    ]
    assert clusters["class"].is_null().equals(clusters["confidence"].is_null())
    assert clusters.group_by("cluster").n_unique()["class"].max() == 1
    assert clusters.drop_nulls()["cluster"].n_unique() == 2
    assert set(classes.tree["cluster"].drop_nulls()) == set(clusters.filter(pl.col("class").is_null())["cluster"])


def test_a_seed_and_its_variants_keep_their_class_against_all_evidence(tree):
    classes = steer(tree, seeds=[*PLAYERS[:4], Seed("facundo irigaray", "trainer"), Seed("Sarmento", "town")])
    labels, confidence = column(classes, "class"), column(classes, "confidence")
    assert (labels["Sarmento"], labels["Irigaray"], labels["Facundo Irigaray"]) == ("town", "trainer", "trainer")
    assert confidence["Sarmento"] == 1 > confidence["Dembaga"]


def test_a_seed_names_a_whole_cluster(tree):
    plain = tree.cut().clusters
    first, second, *_ = members = plain.filter(cluster=1)["name"].to_list()
    named = steer(tree, seeds=[Seed(first, "mine", names_cluster=True)]).clusters
    assert named.filter(pl.col("class") == "mine")["name"].to_list() == members
    with pytest.raises(WordkinError, match="give one cluster two classes"):
        steer(tree, seeds=[Seed(first, "mine", names_cluster=True), Seed(second, "yours", names_cluster=True)])


def test_seeds_join_and_part_entities(tree):
    classes = steer(tree, seeds=[Seed("Canaris", entity="FC Nantes"), Seed("Irigaray", entity="Irigaray senior")])
    entities, leaves = column(classes, "entity"), column(classes, "leaf")
    assert (entities["Canaris"], leaves["Canaris"]) == (entities["FC Nantes"], leaves["FC Nantes"])
    assert entities["Irigaray"] != entities["Facundo Irigaray"]
    assert classes.tree["names"][leaves["Canaris"]] == list(leaves.values()).count(leaves["Canaris"])


def test_a_seed_that_is_no_name_is_reported(tree, caplog):
    assert steer(tree, seeds=[Seed("Zorglub", "villain")]).clusters["class"].count() == 0
    assert "such as 'Zorglub', are no name of the corpus" in caplog.text


def test_seeds_and_their_variants_are_not_scored(corpus):
    gold = pl.DataFrame({"name": ["Irigaray", "Facundo Irigaray", "Sarmento"]})
    assert without_seeds(gold, corpus, PLAYERS)["name"].to_list() == ["Sarmento"]


def test_the_table_of_seeds(tmp_path):
    assert seeds_in(tmp_path, "Ann,Person\nBob,person\n") == [Seed("Ann", "Person"), Seed("Bob", "Person")]
    text = "Name;Class;Scope;Entity\nOM;team;Cluster;\nOM;;;Marseille\nNice;;;\n"
    assert seeds_in(tmp_path, text) == [Seed("OM", "team", True, "Marseille")]
    with pytest.raises(InputError, match=r"3.*'Nice' is given both 'team' and 'town'"):
        seeds_in(tmp_path, "name,class\nNice,team\nNice,town\n")
    with pytest.raises(InputError, match="neither `name` nor `cluster`"):
        seeds_in(tmp_path, "name,class,scope\nNice,team,all\n")


def test_the_review_asks_of_no_seed_and_is_read_back_as_seeds(corpus, tree, tmp_path):
    clusters = steer(tree, seeds=PLAYERS).clusters
    typical = typical_names(corpus, clusters.sort("name")["cluster"].to_numpy(), tree.vectors)
    review = review_table(clusters, tree.vectors, example_sentences(corpus, typical))
    assert review["name"].n_unique() == 30
    assert not (review["confidence"] == 1).any()
    assert all(name in sentence for name, sentence in review.select("name", "sentence").iter_rows())
    write_tsv(review.with_columns(pl.Series("class", ["team"] + [None] * 29)), tmp_path / "review.tsv")
    assert read_seeds(Source(tmp_path / "review.tsv")) == [Seed(review["name"][0], "team")]


def test_the_most_doubted_group_is_asked_of_first():
    vectors = np.array([[0.0], [1], [2], [10], [11], [12], [20]], np.float32)
    assert worth_asking(vectors, np.array([0.3, 0.3, 0.3, 0.9, 0.9, 0.9, 0]), 2).tolist() == [4, 1]
    assert not worth_asking(vectors, np.zeros(7)).size
