"""Whole runs on the tiny data: what they give, with all inputs and with few."""

import networkx as nx
import polars as pl
import pytest
import rdflib
import tiny
import wn.lmf
import wn.validate

from wordkin.formats.tsv import read_tsv


def scores(folder):
    table = read_tsv(folder / "results/ontology_eval.tsv", value=float)
    return {row[:3]: row[3] for row in table.iter_rows()}


def concepts(folder):
    grouped = read_tsv(folder / "results/ontology/concepts.tsv").group_by("concept").agg("word")
    return {concept: frozenset(words) for concept, words in grouped.iter_rows()}


def links(folder):
    words, relations = concepts(folder), read_tsv(folder / "results/ontology/relations.tsv")
    return {(words[lower], words[upper]) for lower, upper, *_ in relations.iter_rows()}


def test_the_tables_have_their_documented_columns(tiny_run):
    expected = {
        "ari_table.tsv": "corpus method similarity representation ari ari_mentions clusters paper_ari ci_low ci_high",
        "ontology_eval.tsv": "stage method metric value sd paper ci_low ci_high",
        "entities/reports/clusters.tsv": "name cluster",
        "ontology/concepts.tsv": "concept word",
        "ontology/relations.tsv": "hyponym hypernym score evidence",
    }
    for name, columns in expected.items():
        assert " ".join(read_tsv(tiny_run / "results" / name).columns).startswith(columns)


def test_the_hidden_wordnet_is_found(tiny_run):
    synsets = [frozenset(synset) for synset in tiny.SYNSETS]
    assert set().union(*concepts(tiny_run).values()) == set().union(*synsets)
    assert len(set(concepts(tiny_run).values()) & set(synsets)) > 0.85 * len(synsets)
    unlisted = {(synsets[lower], synsets[upper]) for lower, upper in tiny.PARENTS.items() if lower % 5 == 0}
    assert len(links(tiny_run) & unlisted) > 0.6 * len(unlisted)
    assert nx.is_directed_acyclic_graph(nx.DiGraph(links(tiny_run)))

    found = scores(tiny_run)
    assert found["projection", "paper", "mrr"] > 2 * found["projection", "nearest-neighbours", "mrr"]
    assert found["relations", "recommended", "near"] > 3 * found["relations", "commonest-hypernym", "near"]


def test_the_exports_load(tiny_run):
    lexicon = wn.lmf.load(tiny_run / "results/ontology/wordnet.xml", progress_handler=None)["lexicons"][0]
    report = wn.validate.validate(lexicon, progress_handler=None)
    assert not [check for check in report.values() if check["items"]]
    skos = rdflib.Graph().parse(tiny_run / "results/ontology/skos.ttl")
    assert len(list(skos.subject_objects(rdflib.SKOS.broader))) == len(links(tiny_run))


def test_every_job_has_a_log_and_a_benchmark(tiny_run):
    def rules(kind):
        return {path.name.partition(".")[0] for path in (tiny_run / "results" / kind).iterdir()}

    assert rules("stamps") - {"digests"} <= rules("logs") == rules("benchmarks")


def test_the_same_seed_gives_the_same_bytes_whatever_the_cores_and_the_hash_seed(tiny_run, wordkin, tmp_path):
    wordkin(tmp_path, "run", "--cores", "1", config=tiny.write(tmp_path), env={"PYTHONHASHSEED": "7"})

    def contents(folder):
        files = {path.relative_to(folder / "results"): path for path in (folder / "results").rglob("*.*")}
        records = ("logs", "benchmarks", "stamps")
        return {name: path.read_bytes() for name, path in files.items() if name.parts[0] not in records}

    first, second = contents(tiny_run), contents(tmp_path)
    assert len(first) > 50
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_a_holdout_gives_scores_and_leaves_the_wordnet_alone(tiny_run, rerun_folder, wordkin):
    changes = {"gold": "holdout", "holdout": {"source": "second"}, "baselines": []}
    config = tiny.CONFIG | {"ontology": tiny.CONFIG["ontology"] | changes}
    wordkin(rerun_folder, "run", "results/ontology_eval.tsv", config=config)
    assert scores(rerun_folder)["concepts", "recommended", "pairwise_f1"] > 0.8
    wordnet = "results/ontology/wordnet.xml"
    assert (rerun_folder / wordnet).stat().st_mtime == (tiny_run / wordnet).stat().st_mtime

    compared = wordkin(rerun_folder, "compare", tiny_run, ".", "--only", "recommended pairwise_recall").stdout
    rows = {" ".join(line.split()[:3]): line.split() for line in compared.splitlines()}
    assert "ontology.holdout.source - second" in rows
    assert rows["concepts recommended pairwise_recall_unrestricted"][-1] == "lower"


@pytest.mark.parametrize("gold", [None, "holdout"])
def test_one_dictionary_is_enough(wordkin, tmp_path, gold):
    bare = {"dictionaries": [{"path": "first.tsv"}], "hypernyms": [], "vectors": None, "baselines": []}
    ontology = tiny.write(tmp_path)["ontology"] | bare | {"gold": gold, "holdout": {"source": "first"}}
    done = wordkin(tmp_path, "run", config={"entities": {"corpora": []}, "ontology": ontology})
    assert len(set(concepts(tmp_path).values()) & set(map(frozenset, tiny.SYNSETS))) > 0.85 * len(tiny.SYNSETS)
    assert not [key for key in scores(tmp_path) if "f1" in key[2]]
    assert ("no scores" in done.stderr) == bool(gold)


def test_corrections_reach_the_exports_but_not_the_scores_and_ids_are_inherited(tiny_run, rerun_folder, wordkin):
    (word, *synonyms), stranger, top = tiny.SYNSETS[60], tiny.SYNSETS[61][0], tiny.SYNSETS[0][0]
    rows = f"Action;Word;Other\nsame;{word};{stranger}\nisa;{word};{top}\ndrop;nothing\n"
    (rerun_folder / "corrections.csv").write_text(rows)
    (rerun_folder / "before.xml").write_bytes((tiny_run / "results/ontology/wordnet.xml").read_bytes())
    ontology = tiny.CONFIG["ontology"] | {"corrections": "corrections.csv", "previous": "before.xml"}
    done = wordkin(rerun_folder, "run", "results/ontology_eval.tsv", config=tiny.CONFIG | {"ontology": ontology})

    assert "corrections.csv:4: does not apply" in done.stderr
    assert scores(rerun_folder) == scores(tiny_run)
    assert concepts(rerun_folder).keys() == concepts(tiny_run).keys()
    assert (frozenset([word, *synonyms, stranger]), frozenset(tiny.SYNSETS[0])) in links(rerun_folder)
    results = rerun_folder / "results/ontology"
    assert read_tsv(results / "changes.tsv")["change"].to_list() == ["changed"]
    for name in ("heads.tsv", "relations.tsv"):
        assert len(read_tsv(results / name).filter(pl.col("corrected") == "true")) == 1
    for learned in ("full/learned/concepts.parquet", "full/learned/links.parquet"):
        assert (results / learned).stat().st_mtime == (tiny_run / "results/ontology" / learned).stat().st_mtime


def test_own_methods_get_their_rows(rerun_folder, wordkin):
    (rerun_folder / "mine.py").write_text("def edges(graph, seed):\n    return graph.edges\n")
    (rerun_folder / "right.txt").write_text("".join("\t".join(synset) + "\n" for synset in tiny.SYNSETS))
    methods = [{"name": "edges", "clustering": "mine.py:edges"}, {"name": "right", "clusters": "right.txt"}]
    config = tiny.CONFIG | {"ontology": tiny.CONFIG["ontology"] | {"methods": methods}}
    wordkin(rerun_folder, "run", "results/ontology_eval.tsv", config=config)
    found = scores(rerun_folder)
    assert found["concepts", "right", "pairwise_f1"] == found["concepts", "edges", "pairwise_recall"] == 1
    assert found["concepts", "edges", "pairwise_precision"] < 1
