"""What each part of the recommended ontology method is worth. Prints the tables of docs/ontology.md.

In one folder, first run:

    wordkin run results/ontology_eval.tsv results/sources/omw-russian --configfile config/paper.yaml

Then: python benchmarks/ontology_ablation.py FOLDER [concepts] [less_data] [hypernyms] [hierarchy]

A third of RuWordNet, chosen by hash, is the development part. Nothing was tuned on the rest.
"""

import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import polars as pl
from timing import markdown

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.ontology.editing.assembly import assemble
from wordkin.ontology.incidence import membership, pair_matrix, places
from wordkin.ontology.paper import discovery
from wordkin.ontology.paper.hypernyms import part
from wordkin.ontology.paper.linking import link_concepts
from wordkin.ontology.recommended import cover, links, pair_model
from wordkin.ontology.recommended.hypernym_features import without_definitions
from wordkin.ontology.recommended.material import Material
from wordkin.ontology.recommended.network import Network, train
from wordkin.ontology.recommended.pair_features import pair_features
from wordkin.ontology.recommended.ranker import Ranking, rank_hypernyms, train_ranker
from wordkin.ontology.scoring.concept_scores import ConceptScorer
from wordkin.ontology.scoring.holdout import hide_entries
from wordkin.ontology.scoring.link_scores import NEAR_STEPS, LinkScorer
from wordkin.ontology.scoring.ranking_scores import ranking_scores
from wordkin.ontology.scoring.splits import held_out, lots
from wordkin.ontology.tables import read, read_pairs, read_vectors
from wordkin.ontology.words.lexicon import synset_table
from wordkin.ontology.words.merging import synonym_edges
from wordkin.ontology.words.space import Space
from wordkin.running.home import HOME
from wordkin.running.settings import UNSEEN_SHARE, load_settings

DEFAULTS = load_settings({})["ontology"]


def is_development(keys):
    return pl.Series(lots(keys.cast(str), "tuning") < 1 / 3)


class Run:
    def __init__(self, folder):
        self.results = folder / "results"
        self.vectors = read_vectors([self.results / f"ontology/vectors.{ending}" for ending in ("tsv", "npy")])
        self.vocabulary = self.full("vocabulary")
        self.words = self.vocabulary.filter("has_synonym")["word"]
        gold = self.results / "ontology/read/gold/ruwordnet"
        self.gold, self.gold_links = read(gold / "synsets.tsv"), read(gold / "links.tsv")

    def full(self, table):
        return read(self.results / f"ontology/full/{table}.tsv")

    def material(self, vocabulary):
        return Material.of(vocabulary, self.full("entries"), self.vectors, "ru")


class Concepts:
    """Scores, as `pairwise F1 / synset F1`, on three golds."""

    def __init__(self, run):
        omw = Source(run.results / "sources/omw-russian", "omw", "ru")
        self.teacher = synset_table(read_lexicon(omw, "gold"), "ru")
        self.golds = {
            "development": (run.gold, is_development),
            "test": (run.gold, lambda words: ~is_development(words)),
            "nouns": (self.teacher.filter(pos="n"), lambda words: held_out(words, UNSEEN_SHARE)),
        }

    def score(self, table, words, gold):
        synsets, is_scored = self.golds[gold]
        scores = ConceptScorer(synsets, words.filter(is_scored(words)), DEFAULTS["largest_concept"])(table)
        return f"{scores['pairwise_f1'][0]:.3f} / {scores['synset_f1'][0]:.3f}"


def clustered(method, edges, words):
    return discovery.concept_table(discovery.METHODS[method](discovery.to_graph(edges, words)), words)


def less_data(run):
    golds, model = Concepts(run), Network.load(HOME / "resources/pair_model.json")
    for name, material in pair_model.poorer_variants(run.material(run.vocabulary.filter("has_synonym"))):
        edges, words = synonym_edges(material.entries).rename({"count": "weight"}), material.words
        tables = {method: clustered(method, edges, words) for method in ("unclustered", "watset-cw-mcl")}
        tables["recommended"] = cover.cover_table(pair_model.score_pairs(material, model), words)
        yield {"": name} | {
            f"{gold}: {method}": golds.score(tables[method], words, gold)
            for gold in ("test", "nouns")
            for method in tables
        }


def concepts(run):
    golds, material = Concepts(run), run.material(run.vocabulary.filter("has_synonym"))
    seen = replace(material, entries=hide_entries(material.entries, "wiktionary", UNSEEN_SHARE))
    examples, labels = pair_model.examples(seen, golds.teacher, UNSEEN_SHARE)
    bare = dict(pair_model.poorer_variants(material))["bare pairs"]
    features = [pair_features(material), pair_features(bare)]

    def row(method, model, cluster=cover.cover_table):
        with patch.object(pair_model, "pair_features", side_effect=features):
            rich, poor = (cluster(pair_model.score_pairs(given, model), run.words) for given in (material, bare))
        scores = {gold: golds.score(rich, run.words, gold) for gold in golds.golds}
        return {"": method} | scores | {"development, bare pairs": golds.score(poor, run.words, "development")}

    def watset(pairs, words):
        return clustered("watset-cw-mcl", pairs.filter(pl.col("score") >= 0.1).select("a", "b", weight="score"), words)

    model = train(examples, labels, seed=0)
    yield row("recommended", model)
    yield row("Watset on the scored pairs", model, watset)
    with patch.object(cover, "_relative", lambda scores: scores.sorted_indices()):
        yield row("absolute scores", model)
    for group in dict.fromkeys(name.partition("_")[0] for name in examples.columns):
        yield row(f"no {group} features", train(examples.drop(f"^{group}_.*$"), labels, seed=0))


def hypernyms(run):
    material, pairs = run.material(run.vocabulary.filter(name=False)), read_pairs(run.results / "ontology/full/isa.tsv")
    ranking = Ranking(material, ["wiktionary"], run.full("choice_of_k")["k"][0], DEFAULTS["projection"]["ridge"], 0)
    training, truth, words = part(pairs, "train"), material.space.covering(part(pairs, "development")), material.words
    features, _ = ranking.learn(training, truth["hyponym"])
    for group in (None, "neighbours", "projection", "vector", "synonym", "head", "spelling", "definition", "prior"):
        kept = features.with_columns(pl.col(f"^(found_)?{group}.*$") * 0).filter(pl.max_horizontal("^found_.*$") > 0)
        ranker = train_ranker(kept, training, words, seed=0)
        asked = kept.filter(pl.col("lower").is_in(places(truth["hyponym"], words)))
        views = {"unseen words": without_definitions(asked), "with their definitions": asked}
        mrr = {
            name: ranking_scores(rank_hypernyms(view, ranker, words), truth)["mrr"][0] for name, view in views.items()
        }
        yield {"": f"no {group} evidence" if group else "recommended"} | {name: f"{mrr[name]:.3f}" for name in mrr}


def hierarchy(run):
    scorer, table = LinkScorer(run.gold, run.gold_links, run.words, run.words), run.full("concepts/recommended")
    space = Space.of(run.vocabulary["word"], *run.vectors)
    clues = links.Clues(space, run.full("pair_scores"), run.full("hypernyms/recommended"), run.full("isa"))

    def row(method, concepts, found):
        judged = scorer.judge(concepts, found)
        development = is_development(judged["gold_lower"])
        parts = {"development": judged.filter(development), "test": judged.filter(~development), "all": judged}
        counts = {name: ((rows["steps"] <= NEAR_STEPS).sum(), len(rows)) for name, rows in parts.items()}
        return {"": method} | {name: f"{near} of {all_} ({near / all_:.1%})" for name, (near, all_) in counts.items()}

    def variant(method, clues=clues):
        return row(method, *assemble(run.vocabulary, table, clues, DEFAULTS["link_threshold"])[:2])

    members = membership(table["concept"], table["word"], run.words)
    for method, guesses in (("projections", run.full("hypernyms/paper")), ("Wiktionary's pairs", clues.isa)):
        yield row(f"the paper's linking of {method}", table, link_concepts(members, pair_matrix(guesses, run.words)))
    yield variant("recommended")
    yield variant("no ranker", replace(clues, guesses=clues.guesses.clear()))
    yield variant("no dictionary pairs", replace(clues, isa=clues.isa.clear()))
    for method, name, value in (
        ("no closeness", "_closeness", lambda *_: 3),
        ("no test of generality", "_FEW_VOTES", 1e6),
        ("no floor for dictionary pairs", "_LEAST_FOR_A_PAIR", 0),
        ("one hypernym a concept", "_HYPERNYMS_A_CONCEPT", 1),
    ):
        with patch.object(links, name, value):
            yield variant(method)


if __name__ == "__main__":
    tables = {table.__name__: table for table in (concepts, less_data, hypernyms, hierarchy)}
    for name in sys.argv[2:] or tables:
        print(f"\n### {name}\n\n{markdown(list(tables[name](Run(Path(sys.argv[1])))))}", flush=True)
