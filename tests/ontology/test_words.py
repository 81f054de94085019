"""From dictionaries to a vocabulary, a graph, vectors and concepts."""

import numpy as np
import polars as pl
import pytest

from wordkin.errors import WordkinError
from wordkin.formats.records import Lexicon, Source, Synset
from wordkin.ontology.paper import discovery
from wordkin.ontology.paper.hypernyms import part
from wordkin.ontology.words import merging
from wordkin.ontology.words.embeddings import analyse, look_up
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.ontology.words.morphology import morphology

BANKS = [("bank", "shore", "riverside"), ("bank", "lender", "creditor"), ("big", "large")]


def entries(language="en", **dictionaries):
    lexicons = {name: Lexicon([Synset(words) for words in synsets]) for name, synsets in dictionaries.items()}
    return merging.merge_entries({name: Dictionary.of(lexicon, language).synsets for name, lexicon in lexicons.items()})


def isa(pairs, language="en"):
    synsets = [Synset((word,)) for pair in pairs for word in pair]
    lexicon = Lexicon(synsets, [(2 * place, 2 * place + 1) for place in range(len(pairs))])
    return merging.merge_isa(
        {"pairs": (Dictionary.of(lexicon, language).synsets, Dictionary.of(lexicon, language).links.frame)}
    )


def groups(concepts):
    return sorted(map(sorted, concepts.group_by("concept").agg("word")["word"].to_list()))


def test_entries_become_cliques_that_keep_their_counts_and_sources():
    edges = merging.synonym_edges(entries(one=[("b", "a", "c"), ("A", "b")], two=[("b", "a"), ("d",)]))
    assert edges.rows() == [("a", "b", 3, "one,two"), ("a", "c", 1, "one"), ("b", "c", 1, "one")]


def test_spellings_of_a_word_meet_and_a_real_one_is_kept():
    listed = entries("ru", one=[("ёж", "й"), ("ЁЖ", "и"), ("еж", "за\u0301мок")])
    words = merging.word_table(listed, isa([]))
    assert dict(words.select("word", "spelling").rows()) == {"еж": "ёж", "замок": "за\u0301мок", "и": "и", "й": "й"}


def test_too_many_pairs_are_refused_before_they_are_made():
    with pytest.raises(WordkinError, match="limit is 100,000,000"):
        merging.synonym_edges(entries(one=[tuple(map(str, range(15_000)))]))


def test_names_are_told_from_capitals_used_by_habit():
    names = [(f"Name{number}", "name") for number in range(10)]
    pairs = isa([*names, ("Faith", "name"), ("Dog", "animal"), ("cat", "animal"), ("faith", "belief")])
    assert set(pairs.filter(~pl.col("instance"))["hypernym"]) == {"animal", "belief"}
    kept = merging.without_homonymous_names(pairs, merging.word_table(entries(one=[("faith", "trust")]), pairs))
    assert kept.filter(hyponym="faith")["hypernym"].to_list() == ["belief"]
    assert not isa(names)["instance"].any()


def test_no_hyponym_is_in_two_splits():
    pairs = pl.DataFrame({"hyponym": [f"w{number // 3}" for number in range(300)], "hypernym": "x"})
    parts = [set(part(pairs, name)["hyponym"]) for name in ("train", "development", "test")]
    assert all(parts)
    assert sum(map(len, parts)) == len(set().union(*parts)) == 100


def test_a_head_noun_may_look_accusative_but_not_be_so():
    assert [morphology("ru").head(phrase) for phrase in ("юридическое лицо", "сломя голову")] == ["лицо", None]


def test_a_word_with_no_vector_borrows_its_lemmas_or_its_head_words(tmp_path):
    (tmp_path / "v.vec").write_text("3 2\nбомба_NOUN 3 0\nкошка_NOUN 0 2\nбыстрый_ADJ 1 1\n", "utf-8")
    lexicon = Lexicon([Synset(("атомная бомба", "бомба", "кошки", "бить баклуши", "без бомба"))])
    analyses = analyse(Sources({"one": Dictionary.of(lexicon, "ru")}, {}), "ru")
    found, matrix = look_up(analyses, Source(tmp_path / "v.vec", language="ru"))
    assert analyses["pos"].to_list() == ["n", None, "v", "n", "n"]
    assert found.rows() == [("атомная бомба", "head"), ("бомба", "word"), ("кошки", "lemma")]
    assert matrix.tolist() == [[1, 0], [1, 0], [0, 1]]


def test_edge_weights():
    edges = pl.DataFrame({"a": ["a", "a", "a"], "b": ["b", "c", "d"], "count": [3.0, 2.0, 1.0]})
    vectors = np.array([[1, 0], [0.6, 0.8], [-1, 0], [0, 0]], np.float32)
    weights = {
        scheme: discovery.weigh_edges(edges, scheme, lambda _: vectors)["weight"].to_list()
        for scheme in ("ones", "count", "cosine")
    }
    assert (weights["ones"], weights["count"]) == ([1, 1, 1], [3, 2, 1])
    assert weights["cosine"] == pytest.approx([0.6, 0.05, 0.05])


def test_concept_discovery_splits_senses_and_loses_words_outside_triangles():
    graph = discovery.to_graph(merging.synonym_edges(entries(one=BANKS)).rename({"count": "weight"}))
    senses = discovery.sense_table(graph, seed=0, threads=1)
    assert senses.filter(word="bank")["sense"].n_unique() == 2
    concepts = discovery.recluster(discovery.disambiguate(graph, senses, 1), seed=0, threads=1)
    assert groups(concepts) == sorted(map(sorted, BANKS[:2]))
