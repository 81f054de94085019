"""How good a run's hierarchy is, beside its input alone and the simplest method. Prints tables of docs/hypernyms.md.

    python benchmarks/hierarchy.py LANGUAGE RESULTS [--omw wn-wikt-rus.tab --wordnet /usr/share/wordnet]

Everyday words are the model-written ones of resources/labels/everyday.tsv. With --omw, the ancestors of nouns are also
held against Princeton WordNet's, through the offsets that the table gives their words.
"""

import argparse
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from unittest.mock import patch

import networkx as nx
import polars as pl
from link_model import RESOURCES, load_run
from timing import markdown

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source
from wordkin.formats.tsv import read_tsv
from wordkin.ontology.model import Concepts, Links
from wordkin.ontology.recommended.hypernyms import hierarchy
from wordkin.ontology.recommended.hypernyms.candidates import candidates
from wordkin.ontology.recommended.hypernyms.dictionary import Dictionary
from wordkin.ontology.recommended.hypernyms.resolution import options_of
from wordkin.ontology.recommended.hypernyms.statements import stated_options, statements
from wordkin.spelling import fold

NEAR, FAR = 3, range(3, 7)
THRESHOLD = 0.2
# A word of the first kind may well be under one of the second.
COMPATIBLE = {("person", "animal"), ("food", "plant")}


def first_senses(options: pl.DataFrame, dictionary: Dictionary) -> pl.DataFrame:
    first, concepts = options.sort("target").unique("pair", keep="first"), dictionary.senses["concept"]
    return pl.DataFrame({"hyponym": concepts[first["sense"]], "hypernym": concepts[first["target"]]})


def first_headwords(dictionary: Dictionary) -> pl.DataFrame:
    leading = candidates(dictionary).filter("content", match="exact").unique("sense", keep="first")
    leading = leading.select("sense", "word", pair="sense", source=dictionary.senses["source"][leading["sense"]])
    return first_senses(options_of(leading, dictionary), dictionary)


def variants(dictionary: Dictionary, considered: pl.DataFrame) -> dict[str, pl.DataFrame]:
    def pruned(links: pl.DataFrame, threshold: float = THRESHOLD) -> pl.DataFrame:
        return hierarchy.prune(links, threshold).filter(pl.col("reason").is_null())

    stated = first_senses(stated_options(statements(dictionary), dictionary), dictionary)
    with patch.object(hierarchy, "_misleading", return_value=[]):
        incautious = pruned(considered)
    return {
        "the stated links, each at its first sense": stated,
        "and each definition's first headword": pl.concat([stated, first_headwords(dictionary)]),
        "recommended": pruned(considered),
        "no inferred links": pruned(considered.filter(~pl.col("inferred"))),
        "no guesses": pruned(considered.filter(~pl.col("evidence").list.first().str.contains("guessed"))),
        "no more evidence for more below": incautious,
        **{f"`link_threshold: {threshold}`": pruned(considered, threshold) for threshold in (0.3, 0.5)},
    }


def everyday(graph: nx.DiGraph, dictionary: Dictionary, heads: pl.Series) -> dict[str, str]:
    """A word is found if one of its concepts has a listed hypernym near above it, and clean if, besides, no head word
    above that concept marks another kind."""
    language, common = dictionary.language, dictionary.senses.filter(~pl.col("proper"))
    concepts = defaultdict(set, {word: set(found) for word, found in common.group_by("word").agg("concept").rows()})
    sheet = [
        (kind, hypernyms and fold(hypernyms, language).split("|"), fold(words, language).split("|"))
        for _, kind, hypernyms, words in read_tsv(RESOURCES / "labels/everyday.tsv").filter(language=language).rows()
    ]
    marks = {word: kind for kind, hypernyms, words in sheet if not hypernyms for word in words}
    found, clean = [], []
    for kind, hypernyms, words in (row for row in sheet if row[1]):
        wanted = set().union(*(concepts[word] for word in hypernyms))
        allowed = {None, kind} | {other for first, other in COMPATIBLE if first == kind}
        for word in words:
            placed = [concept for concept in concepts[word] if wanted & above(graph, concept, NEAR).keys()]
            kinds = [{marks.get(fold(heads[high], language)) for high in above(graph, low)} for low in placed]
            found.append(bool(placed))
            clean.append(any(its <= allowed for its in kinds))
    return {"found": f"{sum(found) / len(found):.0%}", "clean": f"{sum(clean) / len(clean):.0%}"} if found else {}


def above(graph: nx.DiGraph, concept: int, steps: int | None = None) -> dict[int, int]:
    distances = nx.single_source_shortest_path_length(graph, concept, steps) if concept in graph else {}
    return {high: distance for high, distance in distances.items() if distance}


class Princeton:
    """An ancestor is agreed with if a synset of one of its words is, or is above, a synset of one of the concept's."""

    def __init__(self, folder: Path, omw: Path, dictionary: Dictionary) -> None:
        wordnet, offsets = read_lexicon(Source(folder, "wndb", "en"), "gold"), defaultdict(set)
        graph = nx.DiGraph((wordnet.synsets[low].id, wordnet.synsets[high].id) for low, high in wordnet.links)
        self.upwards = cache(lambda synset: {synset} | (nx.descendants(graph, synset) if synset in graph else set()))
        for synset in read_lexicon(Source(omw, "omw", dictionary.language), "gold").synsets:
            for word in synset.words if synset.pos == "n" else ():
                offsets[fold(word, dictionary.language)].add(synset.id)
        members = dictionary.senses.group_by("concept").agg("word", first=(pl.col("rank") == 1).any()).rows()
        self.synsets = {concept: set().union(*(offsets[word] for word in words)) for concept, words, _ in members}
        self.is_first = {concept: first for concept, _, first in members}

    def __call__(self, graph: nx.DiGraph) -> dict[str, str]:
        judged, agreed = Counter[str](), Counter[str]()
        for concept in (concept for concept in graph if self.synsets[concept]):
            theirs = set().union(*map(self.upwards, self.synsets[concept]))
            for high, steps in above(graph, concept, max(FAR)).items():
                applies = {
                    "parents": steps == 1,
                    "parents of first senses": steps == 1 and self.is_first[concept],
                    "far ancestors": steps in FAR,
                }
                names = [name for name in applies if applies[name] and self.synsets[high]]
                judged.update(names)
                agreed.update(names if self.synsets[high] & theirs else ())
        return {name: f"{agreed[name] / judged[name]:.0%} of {judged[name]:,}" for name in sorted(judged, reverse=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("language")
    parser.add_argument("results", type=Path)
    parser.add_argument("--omw", type=Path)
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    given = parser.parse_args()
    dictionary, folder = load_run(given.language, given.results), given.results / "ontology/full"
    heads = Concepts.load(folder / "learned/concepts.parquet").frame["head"]
    princeton = Princeton(given.wordnet, given.omw, dictionary) if given.omw else None
    rows = []
    for name, links in variants(dictionary, Links.load(folder / "learned/candidates.parquet").frame).items():
        graph = nx.DiGraph(links.select("hyponym", "hypernym").rows())
        row = {"": name, "links": f"{graph.number_of_edges():,}"} | everyday(graph, dictionary, heads)
        rows.append(row | (princeton(graph) if princeton else {}))
    print(markdown(rows))
    stated = dictionary.stated["instance"]
    print(f"Of {len(stated):,} stated links ({stated.sum():,} of names), these are lost:")
    print(*read_tsv(folder / "dropped_links.tsv")["reason"].value_counts(sort=True).rows(), sep="\n")


if __name__ == "__main__":
    main()
