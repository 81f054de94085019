"""Corrections, ids and the review table."""

import numpy as np
import polars as pl
import pytest

from wordkin.errors import InputError
from wordkin.formats.corrections import read_corrections, write_review
from wordkin.formats.records import Source
from wordkin.ontology.editing.assembly import assemble
from wordkin.ontology.editing.corrections import Correction, applicable
from wordkin.ontology.editing.identity import assign_ids, changes
from wordkin.ontology.editing.review import review
from wordkin.ontology.recommended.hierarchy import within_parts_of_speech
from wordkin.ontology.recommended.links import Clues
from wordkin.ontology.words.lexicon import named_concepts
from wordkin.ontology.words.space import Space

CONCEPTS = [["dog", "hound", "cur"], ["animal", "beast"], ["cat", "=puss"], ["cat", "lash"], ["run", "dash"]]
ISA = [("poodle", "dog"), ("dog", "animal"), ("poodle", "animal"), ("=puss", "beast"), ("run", "animal")]
PAIRS = pl.DataFrame(
    [("dog", "hound", 0.9), ("cur", "dog", 0.3), ("cur", "hound", 0.2), ("cat", "=puss", 0.8), ("cat", "kitty", 0.4)],
    ["a", "b", "score"],
    orient="row",
)


@pytest.fixture
def build(tmp_path):
    """The tables of the wordnet under some rows of corrections."""

    def run(*rows, isa=ISA):
        words = pl.Series("word", sorted({"kitty"}.union(*CONCEPTS, *isa)))
        pos = ["v" if word in ("run", "dash") else "n" for word in words]
        path = tmp_path / "corrections.csv"
        path.write_text("\n".join(["action,word,other", *rows]), "utf-8")
        corrections = applicable([Correction(path, *row) for row in read_corrections(Source(path))], set(words))
        space = Space(words, np.zeros((len(words), 0), np.float32), np.zeros(len(words), bool))
        guesses = pl.DataFrame(schema={"hyponym": str, "hypernym": str, "score": float, "evidence": str})
        clues = Clues(space, PAIRS, guesses, pl.DataFrame(isa, ["hyponym", "hypernym"], orient="row"))
        vocabulary = pl.DataFrame({"word": words, "spelling": words, "pos": pos})
        return assemble(vocabulary, named_concepts(CONCEPTS, "en"), clues, 0.15, corrections)[:2]

    return run


def readable(concepts, links):
    names = {number: " ".join(sorted(words)) for number, words in concepts.group_by("concept").agg("word").rows()}
    return set(names.values()), {(names[row["lower"]], names[row["upper"]]): row for row in links.to_dicts()}


def test_links_respect_parts_of_speech_and_none_is_implied(build):
    concepts, links = readable(*build())
    assert {"poodle", "kitty"} < concepts
    assert set(links) == {("poodle", "cur dog hound"), ("cur dog hound", "animal beast"), ("=puss cat", "animal beast")}
    assert {link["evidence"] for link in links.values()} == {"dictionary"}


def test_an_unknown_part_of_speech_follows_the_strongest_link_and_bridges_no_others():
    links = pl.DataFrame([(1, 2), (0, 1), (2, 3), (4, 5)], ["lower", "upper"], orient="row")
    kept, pos = within_parts_of_speech(links, pl.Series(["n", None, None, "v", None, None]))
    assert (kept.rows(), pos.to_list()) == ([(1, 2), (0, 1), (4, 5)], ["n", "n", "n", "v", None, None])


def test_a_cycle_of_pairs_gives_a_hierarchy_without_one(build):
    assert len(build(isa=[("a", "b"), ("b", "c"), ("c", "a")])[1]) == 2


def test_words_join_the_closest_sense_and_are_marked(build):
    table, links = build("Same,CAT,kitty")
    assert {"=puss cat kitty", "cat lash"} < readable(table, links)[0]
    assert "kitty" not in readable(table, links)[0]
    assert set(table.filter("corrected")["word"]) == {"=puss", "cat", "kitty"}


def test_the_word_that_fits_less_leaves_and_keeps_a_concept(build):
    assert {"dog hound", "cur"} < readable(*build("different,dog,cur"))[0]
    assert {"cur dog", "hound"} < readable(*build("different,cur,hound", "same,dog,cur"))[0]


def test_two_rows_can_give_a_word_two_senses(build):
    concepts, _ = readable(*build("same,dog,cur", "same,dog,hound", "different,cur,hound"))
    assert {"cur dog", "dog hound"} < concepts


def test_a_dropped_word_is_in_no_concept(build):
    assert not {"cat", "poodle"} & set(build("drop,cat,", "drop,poodle")[0]["word"])


def test_an_asserted_link_wins_over_learned_ones_and_parts_of_speech(build):
    _, links = readable(*build("is-a,animal,dog", "isa,run,beast"))
    assert links["animal beast", "cur dog hound"]["corrected"]
    assert links["dash run", "animal beast"]["score"] == 1
    assert ("cur dog hound", "animal beast") not in links


def test_a_denied_link_is_not_implied_either(build):
    _, links = readable(*build("not isa,poodle,beast", "isa,poodle,dog"))
    assert set(links) == {("poodle", "cur dog hound"), ("=puss cat", "animal beast")}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["same,dog,cur", "different,cur,dog"], ":2: conflicts with line 3"),
        (["same,dog,cur|cat", "isa,cur,cat"], ":2: conflicts with line 3"),
        (["not-isa,dog,cat", "isa,dog,cat"], ":3: conflicts with line 2"),
        (["drop,dog,", "isa,dog,cat"], ":3: conflicts with line 2"),
        (["isa,dog,animal", "isa,beast,hound"], ":3: conflicts with line 2"),
        (["isa,poodle,dog", "isa,dog,animal", "not-isa,poodle,beast"], ":4: conflicts with line 2, 3"),
        (["merge,dog,cat"], ":2: the action 'merge' is none of"),
        (["same,dog,"], ":2: `same` needs two different words"),
    ],
)
def test_a_bad_row_is_named_by_its_line(build, rows, message):
    with pytest.raises(InputError, match=f"corrections.csv{message}"):
        build(*rows)


def test_a_table_without_actions_is_not_taken_for_an_empty_one(tmp_path):
    (tmp_path / "corrections.csv").write_text("word,other\ndog,cur\n")
    with pytest.raises(InputError, match=":1: no heading .* is known as the action"):
        list(read_corrections(Source(tmp_path / "corrections.csv")))


def test_a_row_that_no_longer_applies_is_named_and_passed_over(build, caplog):
    assert readable(*build("", "same,dog,wolf")) == readable(*build())
    assert "corrections.csv:3: does not apply: no source has 'wolf'" in caplog.text


def test_the_review_has_no_formula_and_can_be_pasted_back(build, tmp_path):
    doubts = review(*build(), PAIRS, decided={frozenset(("dash", "run"))})
    weights = ((1 - doubts["score"]) * doubts["words_affected"]).to_list()
    assert weights == sorted(weights, reverse=True)
    assert "run" not in {*doubts["word"], *doubts["other"]}

    write_review(doubts, tmp_path / "review.tsv")
    cells = [cell for line in (tmp_path / "review.tsv").read_text("utf-8").splitlines() for cell in line.split("\t")]
    assert "'=puss" in cells
    assert not [cell for cell in cells if cell.startswith("=")]
    pasted = [(action, word, *others) for _, action, word, others in read_corrections(Source(tmp_path / "review.tsv"))]
    assert pasted == doubts.select("action", "word", "other").rows()


def test_an_id_follows_from_the_words_alone():
    one, two = frozenset("ab"), frozenset("cd")
    assert assign_ids([one, two], {}, ()) == assign_ids([two, one], {}, ())[::-1]


def test_ids_are_inherited_by_best_overlap_and_retired_ones_never_return():
    earlier = {name: frozenset(words) for name, words in {"1": "abcde", "2": "fgh", "3": "ij", "4": "kl"}.items()}
    now = [frozenset(words) for words in ("de", "abc", "fghij", "xy")]
    retired = assign_ids(now[3:], {}, ())
    ids = assign_ids(now, earlier, retired)
    assert ids[1:3] == ["1", "2"]
    assert not {ids[0], ids[3]} & {*earlier, *retired}
    assert set(changes(now, ids, earlier)) == {
        ("split", ids[0], "1"),
        ("changed", "1", "1"),
        ("changed", "2", "2"),
        ("new", ids[3], None),
        ("merged", "2", "3"),
        ("retired", None, "4"),
    }
