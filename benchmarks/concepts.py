"""The recommended concepts beside the baselines', and what each part is worth. Prints the tables of docs/ontology.md.

    python benchmarks/concepts.py inputs ablation [--mirror FOLDER]
    python benchmarks/concepts.py own --language pl --dictionary th_pl_PL_v2.dat --gold wn-data-pol.tab

A third of RuWordNet's words, chosen by hash, are the development part. The nouns are those of omw-russian that the
hold-out hides, and that the model has therefore not seen.
"""

import argparse
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

import polars as pl
from timing import markdown

from wordkin.ontology.arguments import resolved
from wordkin.ontology.incidence import membership, pair_matrix, symmetric
from wordkin.ontology.paper import discovery
from wordkin.ontology.recommended import cluster
from wordkin.ontology.recommended.align import Alignments, align
from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.recommended.synonyms import model
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.scoring.concept_scores import ConceptScorer, word_pairs
from wordkin.ontology.scoring.holdout import hidden_words, hide
from wordkin.ontology.scoring.splits import lots
from wordkin.ontology.words.embeddings import analyse, look_up
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.ontology.words.merging import merge
from wordkin.running.home import HOME
from wordkin.running.leaks import UNSEEN
from wordkin.running.obtain import obtain
from wordkin.running.registry import registry

MODEL = model.SynonymModel.load(HOME / "resources/synonym_model.json")
LARGEST_CONCEPT = 300


class Case:
    """One input, through the steps up to the clustering."""

    def __init__(self, sources, analyses, vectors, language):
        self.graph = merge(sources)
        self.words = self.graph.words.filter("has_synonym")["word"]
        self.evidence = Evidence(take_inventory(sources, analyses, language), analyses, vectors, language)
        self.alignments = align(self.evidence.inventory.senses, language)
        self.synonyms = model.find_synonyms(self.evidence, MODEL)

    def wordnet(self, **changes):
        steps = {"evidence": self.evidence, "alignments": self.alignments, "synonyms": self.synonyms}
        return cluster.cluster(**steps | changes)

    @cached_property
    def methods(self):
        graph = discovery.to_graph(self.graph.synonyms.rename({"count": "weight"}), self.words)
        baselines = {"unclustered": "unclustered", "Watset": "watset-cw-mcl"}
        tables = {
            name: discovery.concept_table(discovery.METHODS[key](graph), self.words) for name, key in baselines.items()
        }
        return tables | {"recommended": concept_words(self.wordnet())}

    def scorer(self, synsets, among=None):
        words = self.words if among is None else self.words.filter(self.words.is_in(among.implode()))
        return ConceptScorer(synsets, words, LARGEST_CONCEPT)

    def row(self, name, scorer):
        row = {"input, gold": name} | {method: f1s(scorer, table) for method, table in self.methods.items()}
        concepts = self.methods["recommended"]
        pairs = word_pairs(membership(concepts["concept"], concepts["word"], scorer.words))
        # A source lists a pair in an entry, or as a synonym of a sense.
        rows = self.evidence.inventory.listings.frame
        entries = membership(rows["entry"], rows["word"], scorer.words)
        listed = pairs * (word_pairs(entries) + symmetric(pair_matrix(self.graph.synonyms, scorer.words))).sign()
        for kind, found in (("listed pairs right", listed), ("inferred pairs right", pairs - listed)):
            right, count = (found * word_pairs(scorer.gold)).sum(), int(found.sum())
            row[kind] = f"{right / count:.0%} of {count:,}" if count else "none made"
        return row


def concept_words(wordnet):
    return wordnet.members.select("concept", "word").unique()


def f1s(scorer, table):
    scores = scorer(table)
    return f"{scores['pairwise_f1'][0]:.3f} / {scores['synset_f1'][0]:.3f}"


class Russian:
    def __init__(self, mirror):
        names, files = ["wiktionary", "abramov", "unldc", "omw-russian"], {"vectors": "navec-news"}
        with resolved({"dictionaries": names, "hypernyms": ["wiktionary"]}, files, {}, mirror) as given:
            read = Sources.read(given.dictionaries, given.hypernyms)
            self.dictionaries, self.hypernyms = dict(read.dictionaries), read.hypernyms
            self.nouns = self.dictionaries.pop("omw-russian").synsets.filter(pos="n")
            self.analyses = analyse(self.sources(*self.dictionaries), "ru")
            self.vectors = look_up(self.analyses, given.vectors)
            gold = replace(given.vectors, path=given.vectors.path.with_name("ruwordnet"), format="ruwordnet")
            obtain("ruwordnet", registry()["ruwordnet"]["files"], mirror, gold.path)
            known = (word for source in self.dictionaries.values() for word in source.entries.frame["spelling"])
            self.ruwordnet = Dictionary.read(gold, "gold", known).synsets
        self.hidden = hidden_words(self.dictionaries["wiktionary"], UNSEEN["share"])
        self.all = self.case(self.sources(*self.dictionaries))

    def sources(self, *names):
        return Sources(
            {name: self.dictionaries[name] for name in names}, self.hypernyms if "wiktionary" in names else {}
        )

    def case(self, sources):
        return Case(sources, self.analyses, self.vectors, "ru")

    def inputs(self):
        default, wiktionary = self.sources("wiktionary", "abramov"), self.dictionaries["wiktionary"]
        cases = {"all three": self.all, "the default two": self.case(default)}
        cases |= {f"{name} alone": self.case(self.sources(name)) for name in ("abramov", "unldc")}
        for name, case in cases.items():
            yield case.row(f"{name}, RuWordNet", case.scorer(self.ruwordnet))
            yield case.row(f"{name}, nouns", case.scorer(self.nouns, self.hidden))
        case = self.case(hide(default, "wiktionary", wiktionary, UNSEEN["share"]))
        yield case.row("the default hold-out", case.scorer(wiktionary.synsets, self.hidden))

    def ablation(self):
        case = self.all
        development = lots(case.words, "tuning") < 1 / 3
        scorers = {
            "development": case.scorer(self.ruwordnet, case.words.filter(development)),
            "test": case.scorer(self.ruwordnet, case.words.filter(~development)),
            "nouns": case.scorer(self.nouns, self.hidden),
        }

        def row(name, **changes):
            wordnet = case.wordnet(**changes)
            is_stated = pl.col("rank") > 0
            induced = wordnet.members.filter(is_stated.any().over("lexeme"), ~is_stated.any().over("concept", "lexeme"))
            scores = {gold: f1s(scorer, concept_words(wordnet)) for gold, scorer in scorers.items()}
            return {"": name} | scores | {"induced senses": f"{induced.select('concept', 'lexeme').n_unique():,}"}

        yield row("recommended")
        yield row("`infer: false`", infer=False)
        yield row("no alignment", alignments=Alignments.of())
        yield row(
            "no spellings, as in another language",
            synonyms=model.find_synonyms(case.evidence, replace(MODEL, language="")),
        )
        for name, owner, part, value in (
            ("any sense fits any synonym", cluster, "FIT_POWER", 0),
            ("induced senses cost nothing", cluster, "NEW_SENSE", 0),
            ("near duplicates stay apart", cluster._Clustering, "join_duplicates", lambda _: None),
            ("no help for thinly listed words", cluster, "_relative", lambda pairs: pairs),
        ):
            with patch.object(owner, part, value):
                yield row(name)


def own(options):
    with resolved(
        {"dictionaries": options.dictionary, "hypernyms": options.gold}, {}, {"language": options.language}, None
    ) as given:
        sources, gold = Sources.read(given.dictionaries, {}), Dictionary.read(*given.hypernyms.values(), "gold")
    analyses = analyse(sources, options.language)
    case = Case(sources, analyses, look_up(analyses, None), options.language)
    yield case.row(" + ".join(sources.dictionaries), case.scorer(gold.synsets))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="+", choices=["inputs", "ablation", "own"])
    parser.add_argument("--mirror", type=Path)
    parser.add_argument("--language")
    parser.add_argument("--dictionary", nargs="+")
    parser.add_argument("--gold")
    options = parser.parse_args()
    russian = Russian(options.mirror) if set(options.tables) - {"own"} else None
    for table in options.tables:
        rows = own(options) if table == "own" else getattr(russian, table)()
        print(f"\n{markdown(list(rows))}", flush=True)
