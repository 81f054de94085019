"""The link step, on small dictionaries in which each sense is a concept unless it names a synset."""

import random
from itertools import product

import networkx as nx
import numpy as np
import polars as pl
import pytest

from wordkin.ontology.model import Concepts, Sense, Senses, StatedLink, StatedLinks, Wordnet
from wordkin.ontology.recommended.hypernyms import hierarchy, losses
from wordkin.ontology.recommended.hypernyms.choice import Choice, LinkModel
from wordkin.ontology.recommended.hypernyms.tokens import inflections
from wordkin.ontology.recommended.link import link
from wordkin.ontology.scoring.splits import hyponym_split
from wordkin.ontology.scoring.unseen import split_by_synset
from wordkin.running.home import HOME

MODEL = LinkModel.load(HOME / "resources/link_model.json")
NO_VECTORS = (pl.DataFrame(schema={"word": str, "found_by": str}), np.zeros((0, 0), np.float32))

ENTRIES = [
    ("plant", "a living thing that grows in the earth and has leaves"),
    ("plant", "a building where goods are made by workers"),
    ("tree", "a tall plant with a trunk, branches and leaves"),
    ("tree", "a diagram with nodes and edges"),
    ("oak", "a tree with a thick trunk and lobed leaves"),
    ("birch", "a slender tree with a white trunk and thin branches"),
    ("building", "a structure with walls and a roof"),
    ("brewery", "a plant where beer is made by workers"),
    ("trunk", None),
]


def wordnet_of(entries):
    """An entry is a word, its definition, and perhaps other fields of its sense."""
    senses, ranks = [], {}
    for number, (lemma, definition, *more) in enumerate(entries):
        ranks[lemma] = ranks.get(lemma, 0) + 1
        fields = {"pos": "n", "rank": ranks[lemma], "synset": 10**6 + number} | (more[0] if more else {})
        senses.append(Sense(number, lemma.lower(), lemma, "mine", definition=definition, **fields))
    table = Senses.of(senses)
    groups = table.frame.group_by("synset", maintain_order=True).agg(senses="number", head=pl.first("lemma"))
    return Wordnet("en", table, Concepts(groups.with_row_index("number")))


def linked(entries, stated=(), vectors=NO_VECTORS, infer=True, threshold=0.2):
    stated = StatedLinks.of(StatedLink(*pair[:2], "pairs", *pair[2:]) for pair in stated)
    return link(wordnet_of(entries), stated, vectors, MODEL, infer=infer, threshold=threshold)


def ends(linking):
    return set(linking.links.frame.select("hyponym", "hypernym").rows())


def words_of(linking):
    return {tuple(found.evidence[0].rsplit(" (")[0].split(" → ")) for found in linking.links}


def invented(count, seed=0):
    syllables = ["".join(letters) for letters in product("bdfgklmnprtvz", "aiou")]
    return random.Random(seed).sample(["".join(parts) for parts in product(syllables, repeat=3)], count)


def test_a_genus_is_read_off_the_definition_in_the_sense_that_is_meant():
    linking = linked(ENTRIES)
    assert ends(linking) >= {(2, 0), (4, 2), (5, 2), (7, 1), (1, 6)}
    oak = next(found for found in linking.links if found.hyponym == 4)
    assert (oak.evidence, oak.inferred, oak.hypernym_sense) == (("oak → tree (mine definition)",), True, 2)
    assert 0.5 < oak.score < 1


def test_an_article_that_is_also_a_noun_is_no_genus():
    assert ends(linked([*ENTRIES, ("a", "the first letter")])) == ends(linked(ENTRIES))


def test_a_bare_pair_is_resolved_at_both_ends_and_nothing_else_is_added_without_infer():
    linking = linked(ENTRIES, [("tree", "plant"), ("brewery", "plant")], infer=False)
    assert ends(linking) == {(2, 0), (7, 1)}
    assert not linking.links.frame["inferred"].any()
    assert linking.links[0].evidence == ("tree → plant (pairs)", "tree → plant (mine definition)")


def test_a_definition_that_agrees_with_a_stated_link_adds_no_other():
    entries = [("oak", "a tree, a shrub"), ("tree", None), ("shrub", None)]
    assert ends(linked(entries, [("oak", "tree")])) == {(0, 1)}
    assert ends(linked(entries, [("oak", "shrub")])) == {(0, 1), (0, 2)}


def test_of_several_senses_that_a_source_points_at_one_is_taken_unless_it_means_each():
    assert ends(linked(ENTRIES, [("oak", "tree", 4, 2), ("oak", "tree", 4, 3)], infer=False)) == {(4, 2)}
    exact = linked(ENTRIES, [("oak", "tree", 4, 2, True), ("oak", "tree", 4, 3, True)], infer=False, threshold=1)
    assert ends(exact) == {(4, 2), (4, 3)}
    assert exact.dropped.is_empty()


def test_a_name_is_an_instance_and_never_a_hypernym():
    name = {"proper": True}
    entries = [("city", "a large town"), ("Kiev", "a city", name), ("Moscow", "a city", name), ("hub", "Kiev, say")]
    linking = linked(entries, [("moscow", "kiev", 2, 1), ("city", "kiev")])
    assert [(found.hyponym, found.hypernym, found.instance) for found in linking.links] == [(1, 0, True), (2, 0, True)]
    assert linking.dropped["reason"].to_list() == [losses.NAME] * 2


def test_each_stated_link_is_on_a_path_or_listed_with_its_reason():
    entries = [(word, None) for word in "abcd"] + [("run", None, {"pos": "v"}), ("x", None, {"synset": 0})]
    entries.append(("y", None, {"synset": 0}))
    stated = [("a", "b"), ("b", "c"), ("a", "c"), ("c", "d"), ("d", "c"), ("run", "a"), ("x", "y")]
    linking = linked(entries, stated, infer=False, threshold=0)
    reasons = {row[:2]: row[2] for row in linking.dropped.select("hyponym", "hypernym", "reason").rows()}
    assert reasons.pop(("run", "a")) == losses.OTHER_POS
    assert reasons.pop(("x", "y")) == losses.ONE_CONCEPT
    assert list(reasons.values()) == [hierarchy.CYCLE]
    assert words_of(linking) == {("a", "b"), ("b", "c"), ("c", "d"), ("d", "c")} - reasons.keys()


@pytest.mark.parametrize(("hyponyms", "hypernyms"), [(2, {2, 3}), (12, {2})])
def test_a_class_takes_no_further_hypernym_from_one_of_its_definitions(hyponyms, hypernyms):
    entries = [("building", "a roofed thing", {"synset": 0}), ("construction", "an act of making", {"synset": 0})]
    entries += [("structure", None), ("act", None)] + [(word, "a tall building") for word in invented(hyponyms)]
    links = linked(entries, [("building", "structure", 0, 2)]).links.frame
    assert set(links.filter(hyponym=0)["hypernym_sense"]) == hypernyms


def test_the_threshold_is_the_lowest_score():
    scores = linked(ENTRIES, threshold=0).links.frame["score"]
    kept = linked(ENTRIES, threshold=scores.median()).links.frame["score"]
    assert 0 < len(kept) < len(scores)
    assert kept.min() >= scores.median()


def test_kind_of_is_learned_from_the_dictionary():
    """Only compounds show that "sort of X" is an X; that then holds for the plain words too."""
    words = invented(130)
    classes, compounds, plain, fillers = words[:10], words[10:50], words[50:60], words[60:]
    entries = [("sort", "a class")] + [(word, None) for word in classes]
    entries += [(word + classes[n % 10], f"a sort of {classes[n % 10]}") for n, word in enumerate(compounds)]
    entries += [(word + classes[n % 10], f"a big {classes[n % 10]}") for n, word in enumerate(fillers)]
    entries += [(word, f"a sort of {classes[n]}") for n, word in enumerate(plain)]
    entries += [(word, f"a {classes[n % 10]} for a {classes[(n + 3) % 10]}") for n, word in enumerate(fillers)]
    found = words_of(linked(entries))
    assert found >= set(zip(plain, classes, strict=True)) | {(word, classes[n % 10]) for n, word in enumerate(fillers)}
    assert "sort" not in {hypernym for _, hypernym in found}


def test_inflection_is_learned_from_the_dictionary():
    headwords = pl.DataFrame({"word": ["berry", "city", "pony", "lily", "series"], "pos": "n"})
    found = inflections(pl.Series(["berries", "cities", "ponies", "lilac"]), headwords)
    assert dict(found.select("token", "word").rows()) == {"berries": "berry", "cities": "city", "ponies": "pony"}


@pytest.mark.parametrize("head_first", [True, False])
def test_which_end_of_a_phrase_is_its_head_is_learned(head_first):
    words = invented(70)
    phrases = {
        f"{words[n % 10]} {other}" if head_first else f"{other} {words[n % 10]}": words[n % 10]
        for n, other in enumerate(words[10:])
    }
    known, unknown = list(phrases.items())[:50], list(phrases.items())[50:]
    entries = [(word, None) for word in [*words, *phrases]]
    linking = linked(entries, known)
    assert {pair for pair in words_of(linking) if " " in pair[0]} == set(phrases.items())
    guessed = linking.links.frame.filter("inferred")["evidence"].list.first()
    assert set(guessed) == {f"{phrase} → {head} (guessed from its head word)" for phrase, head in unknown}


def test_neighbours_in_space_suggest_a_hypernym():
    words = invented(104)
    noise = np.random.default_rng(0).normal(size=(104, 16))
    matrix = (noise[np.arange(104) % 4] + 0.3 * noise).astype(np.float32)
    vectors = (pl.DataFrame({"word": words, "found_by": "word"}), matrix / np.linalg.norm(matrix, axis=1)[:, None])
    pairs = [(word, words[n % 4]) for n, word in enumerate(words)][4:]
    assert words_of(linked([(word, None) for word in words], pairs[:80], vectors)) == set(pairs)


@pytest.mark.parametrize("entries", [[("a", None)], [("a", "b", {"pos": None})], [("a", ";", {"pos": "a"}), ("b", "")]])
def test_a_dictionary_with_nothing_to_link_gives_no_links(entries):
    linking = linked(entries)
    assert not len(linking.links) and linking.dropped.is_empty()


def pruned(links, threshold):
    table = pl.DataFrame(links, ["hyponym", "hypernym", "score", "inferred"], orient="row")
    return {row[:2]: row[-1] for row in hierarchy.prune(table.with_columns(instance=False), threshold).rows()}


@pytest.mark.parametrize("seed", range(5))
def test_a_hierarchy_is_the_transitive_reduction_of_the_surest_links_that_close_no_cycle(seed):
    chance, expected = random.Random(seed), nx.DiGraph()
    links = list(dict.fromkeys(tuple(chance.sample(range(15), 2)) for _ in range(40)))
    for pair in links:
        if nx.is_directed_acyclic_graph(nx.DiGraph([*expected.edges, pair])):
            expected.add_edge(*pair)
    reasons = pruned([(*pair, 1 - place / 100, False) for place, pair in enumerate(links)], threshold=0)
    assert {pair for pair in reasons if reasons[pair] is None} == set(nx.transitive_reduction(expected).edges)


def test_a_link_needs_more_evidence_the_more_lies_below_it():
    links = [(0, 1, 0.5, True), (2, 1, 0.5, True), (3, 1, 0.99, True)]
    links += [(below, 2 + below % 2, 0.9, True) for below in range(10, 410)]
    reasons = pruned(links, threshold=0.2)
    assert (reasons[0, 1], reasons[2, 1], reasons[3, 1]) == (None, hierarchy.MUCH_BELOW, None)


def test_a_stated_link_does_not_give_way_to_an_inferred_detour():
    reasons = pruned([(0, 2, 0.6, False), (0, 1, 0.9, True), (1, 2, 0.9, True)], threshold=0.2)
    assert reasons == {(0, 2): None, (0, 1): hierarchy.SAME_PATH, (1, 2): None}


def test_a_choice_recovers_the_weights_that_made_its_examples():
    chance = np.random.default_rng(0)
    features, groups = pl.DataFrame({"x": chance.normal(size=9000)}), pl.Series(np.arange(9000) // 3)
    shares = Choice({"x": 2}, -1)(features, groups).to_numpy().reshape(-1, 3)
    odds = np.exp(2 * features["x"].to_numpy().reshape(-1, 3) - 1)
    assert np.allclose(shares, odds / (1 + odds.sum(axis=1, keepdims=True)))
    chosen = (chance.random((3000, 1)) > shares.cumsum(axis=1)).sum(axis=1, keepdims=True)
    fitted = Choice.fit(features, pl.Series((chosen == np.arange(3)).ravel()), groups, ridge=0)
    assert (fitted.weights["x"], fitted.bias) == pytest.approx((2, -1), abs=0.15)


def test_no_training_word_is_a_synonym_of_a_test_word():
    words = invented(300)
    wordnet = wordnet_of([(word, None, {"synset": place // 3}) for place, word in enumerate(words)])
    training, test = split_by_synset(pl.DataFrame({"hyponym": words, "hypernym": "thing"}), wordnet)
    trained, tested = ({words.index(word) // 3 for word in part["hyponym"]} for part in (training, test))
    assert tested and not trained & tested
    assert trained == {place // 3 for place in np.flatnonzero(hyponym_split(words) == "train")} - tested
