"""The tree and its cuts."""

from dataclasses import replace

import numpy as np
import polars as pl
import pytest

from wordkin.entities.model import ClassTree
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.text.variants import find_entities
from wordkin.running.home import HOME


@pytest.fixture(scope="module")
def fitted(labelled):
    corpus = labelled(HOME / "resources/sample-reports", "marked", "fr")[0]
    return fit_classes(corpus, find_entities(corpus))


def test_each_cut_splits_one_cluster_of_the_cut_before(fitted):
    before = fitted.cut(1).clusters.sort("name")["cluster"]
    assert set(before) == {0}
    for classes in range(2, fitted.names["leaf"].n_unique() + 1):
        clusters = fitted.cut(classes).clusters.sort("name")["cluster"]
        assert len(set(zip(before, clusters, strict=True))) == clusters.n_unique() == classes
        before = clusters


def test_the_default_cut_splits_the_root_however_alike_its_halves(fitted):
    alike = replace(fitted, nodes=fitted.nodes.with_columns(pl.col("affinity") / 10 + 0.7))
    assert alike.cut().clusters["cluster"].n_unique() > 1


def test_the_tree_agrees_with_the_clusters(fitted):
    clusters, tree = fitted.cut()
    assert clusters.columns[:4] == ["name", "cluster", "entity", "leaf"]
    assert tree.columns[:4] == ["node", "parent", "label", "names"]
    assert tree["cluster"].gather(clusters["leaf"]).equals(clusters["cluster"])
    assert clusters.group_by("entity").n_unique()["leaf"].max() == 1
    below = tree.drop_nulls("parent").group_by("parent").agg(pl.sum("names")).rows()
    assert dict(below) | dict(clusters["leaf"].value_counts().rows()) == dict(tree.select("node", "names").rows())
    assert tree["names"][0] == len(clusters)
    assert tree["cluster"][0] is None


def test_a_label_shows_the_nodes_own_entities(fitted):
    for (leaf,), names in fitted.names.group_by("leaf"):
        first = fitted.nodes["label"][leaf].split(": ")[-1].split(", ")[0]
        assert names["entity"].str.starts_with(first.removesuffix("…")).any()


def test_more_classes_than_leaves_are_the_leaves_with_a_warning(fitted, caplog):
    assert fitted.cut(1000).clusters["cluster"].n_unique() == fitted.names["leaf"].n_unique()
    assert "1,000 classes were asked for" in caplog.text


def test_a_saved_tree_gives_the_same_tables(fitted, tmp_path):
    files = [tmp_path / name for name in ("names.tsv", "nodes.tsv", "vectors.npy")]
    fitted.save(*files)
    loaded = ClassTree.load(*files)
    assert all(ours.equals(theirs) for ours, theirs in zip(loaded.cut(), fitted.cut(), strict=True))
    assert np.array_equal(loaded.vectors, fitted.vectors)
