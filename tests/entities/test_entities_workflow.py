"""The rules, run on small corpora."""

import shutil

import polars as pl
import pytest
from entities.reports import terse_report
from sklearn.metrics import adjusted_rand_score

from wordkin.formats.scores import read_draws
from wordkin.formats.tsv import read_tsv

PLUGIN = """
import networkx

def dot(x, y):
    return x @ y.T

def components(graph, seed):
    return networkx.connected_components(graph)
"""
METHODS = [
    {"name": "dot", "similarity": "my.py:dot", "corpus": "terse"},
    {"name": "components", "clustering": "my.py:components", "corpus": "terse"},
    {"name": "other-tool", "clusters": "theirs.tsv", "corpus": "bare"},
]
TERSE = {"name": "terse", "path": "terse", "format": "marked", "language": "en"}
BARE = {"name": "bare", "path": "bare.txt", "language": "xx", "labels": "names.txt", "encoding": "cp1252"}
TERSE_CLUSTERS = ["results/entities/terse/clusters.tsv", "results/entities/terse/paper.tsv"]


def settings(**entities):
    return {"entities": entities, "ontology": {"dictionaries": []}}


@pytest.fixture(scope="module")
def run(tmp_path_factory, terse_folder, wordkin):
    folder = tmp_path_factory.mktemp("run")
    shutil.copytree(terse_folder, folder / "terse")
    (folder / "bare.txt").write_text("We saw Ann at the door.\nWe saw Zoë at the door.\nCy.", "cp1252")
    (folder / "names.txt").write_text("Ann\nZoë\nCy\n", "cp1252")
    (folder / "theirs.tsv").write_text("ann\tCy\tNobody\n")
    (folder / "my.py").write_text(PLUGIN)
    targets = ["results/entities/findings.tsv", "results/entities/terse/names.tsv"]
    config = settings(corpora=[TERSE, BARE], methods=METHODS)
    wordkin(folder, "run", *targets, config=config, env={"PYTHONHASHSEED": "1"})
    return folder


def test_the_table_scores_the_clusters_that_were_written(run):
    table = read_tsv(run / "results/ari_table.tsv", ari=float, ci_low=float, ci_high=float).filter(corpus="terse")
    assert " ".join(table.columns[:8]) == "corpus method similarity representation ari ari_mentions clusters paper_ari"
    assert table.filter(method="paper")["paper_ari"].count() == 20
    assert table.filter(method="paper", similarity="power_scalar", representation="SSPK")["paper_ari"][0] == "71.27"
    assert table.select(pl.col("ari").is_between("ci_low", "ci_high").all()).item()
    names = read_tsv(run / "results/entities/terse/gold.tsv").join(read_tsv(run / TERSE_CLUSTERS[0]), on="name")
    ari = pytest.approx(100 * adjusted_rand_score(names["class"], names["cluster"]), abs=0.01)
    assert table.filter(method="recommended")["ari"].item() == ari
    assert read_draws(run / "results/entities/draws.tsv")["terse", "recommended", "", "", "ari"][0] == ari
    assert set(read_tsv(run / "results/entities/findings.tsv")["corpus"]) == {"terse"}


def test_matched_f1_and_the_best_nodes_are_reported(run):
    classes = read_tsv(run / "results/entities/classes.tsv", best_node_f1=float).filter(method="recommended")
    table = read_tsv(run / "results/ari_table.tsv", matched_f1=float).filter(corpus="terse")
    assert table["matched_f1"].is_between(0, 100).sum() == len(table)
    assert classes["best_node_f1"].mean() >= table.filter(method="recommended")["matched_f1"].item() - 0.01


def test_own_methods_get_their_rows(run):
    table = read_tsv(run / "results/ari_table.tsv")
    scalar = table.filter(corpus="terse", similarity="scalar").select("representation", "ari", "clusters")
    assert table.filter(method="dot").select(scalar.columns).equals(scalar)
    assert table.filter(method="components")["ari"].count() == 1
    assert table.filter(method="other-tool").select("corpus", "clusters").rows() == [("bare", "2")]


def test_a_corpus_without_classes_has_clusters_and_empty_scores(run):
    assert sorted(read_tsv(run / "results/entities/bare/clusters.tsv")["name"]) == ["Ann", "Cy", "Zoë"]
    rows = read_tsv(run / "results/ari_table.tsv").filter(corpus="bare")
    assert (rows["ari"].count(), rows["clusters"].count()) == (0, 24)


def test_shards_change_no_byte_a_new_cut_or_seed_fits_nothing_and_a_new_document_redoes_one_shard(
    run, tmp_path, wordkin
):
    shutil.copytree(run / "terse", tmp_path / "terse")
    config = settings(corpora=[TERSE], shards=3)
    wordkin(tmp_path, "run", *TERSE_CLUSTERS, "--cores", 4, config=config, env={"PYTHONHASHSEED": "2"})
    assert [(tmp_path / file).read_bytes() for file in TERSE_CLUSTERS] == [
        (run / f).read_bytes() for f in TERSE_CLUSTERS
    ]
    fitted = tmp_path / "results/entities/terse/fitted/nodes.tsv"
    written = fitted.stat().st_mtime_ns
    wordkin(tmp_path, "run", *TERSE_CLUSTERS, config=settings(corpora=[TERSE], shards=3, classes=7))
    assert read_tsv(tmp_path / TERSE_CLUSTERS[0])["cluster"].n_unique() == 7
    assert fitted.stat().st_mtime_ns == written
    gold = read_tsv(run / "results/entities/terse/gold.tsv").unique("class", keep="first")
    gold.select("name", "class").write_csv(tmp_path / "seeds.csv")
    config = settings(corpora=[TERSE | {"seeds": "seeds.csv"}], shards=3)
    wordkin(tmp_path, "run", TERSE_CLUSTERS[0], "results/entities/terse/gold.tsv", config=config)
    assert gold.join(read_tsv(tmp_path / TERSE_CLUSTERS[0]), on=["name", "class"]).height == 5
    assert gold.join(read_tsv(tmp_path / "results/entities/terse/gold.tsv"), on="name").is_empty()
    assert fitted.stat().st_mtime_ns == written
    (tmp_path / "terse/new.txt").write_text(terse_report(9))
    assert wordkin(tmp_path, "run", *TERSE_CLUSTERS, "--dry-run").stdout.count("rule cut_into_tokens:") == 1


def test_a_corpus_without_names_gets_one_line(tmp_path, wordkin):
    (tmp_path / "bare.txt").write_text("Nobody came.")
    (tmp_path / "names.txt").write_text("Ann\n")
    done = wordkin(tmp_path, "run", "results/entities/bare/paper.tsv", config=settings(corpora=[BARE]), check=False)
    assert done.returncode != 0
    assert "wordkin: error: there is no name among the 3 tokens" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.neural
def test_the_encoder_rules_and_the_sweep(terse_folder, tiny_encoder, tmp_path, wordkin):
    shutil.copytree(terse_folder, tmp_path / "terse")
    results = []
    for shards in (1, 3):
        config = settings(corpora=[TERSE], shards=shards, encoder=str(tiny_encoder), sweep={"p": [1, 5], "q": [3]})
        wordkin(tmp_path, "run", TERSE_CLUSTERS[0], "results/entities/sweep.tsv", config=config)
        results.append((tmp_path / "results/entities/terse/name_vectors.npy").read_bytes())
    assert results[0] == results[1]
    assert read_tsv(tmp_path / "results/entities/sweep.tsv")["ari"].count() == 8
