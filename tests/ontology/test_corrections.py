"""Corrections, and the review table that is pasted into them."""

from functools import partial

import openpyxl
import pytest
from small_wordnet import ABOUT, concepts_of, learned, links_of, released

from wordkin.errors import InputError
from wordkin.formats.corrections import read_corrections, write_review
from wordkin.formats.records import Source
from wordkin.formats.tsv import read_tsv
from wordkin.formats.workbook import write_workbook
from wordkin.ontology.editing.release import release
from wordkin.ontology.editing.relinking import without_words
from wordkin.ontology.editing.review import review
from wordkin.ontology.model import Link, Links


@pytest.fixture
def correct(tmp_path):
    return partial(released, tmp_path)


def difference(made):
    """The concepts that went, and those that came."""
    before, after = (set(concepts_of(one).values()) for one in (release(learned(), ABOUT), made))
    assert made.unapplied == []
    return before - after, after - before


@pytest.mark.parametrize(
    "cell",
    ["Schloss (zum verschließen)", "schloss [Verschließen]", "Schloss ({})", "{}", "test-{}", "Schloss (first: zum)"],
)
def test_a_row_names_a_sense(correct, cell):
    lock = correct().lookup("Schloss")[1]
    made = correct(f"isa;{cell.format(lock.id)};Vorrichtung")
    link = links_of(made)["Schloss", "Vorrichtung"]
    assert (link["hyponym"], link["score"], link["corrected"], link["evidence"]) == (lock.id, 1, True, "correction")
    assert ("Schloss Palast", "Vorrichtung") not in links_of(made)


@pytest.mark.parametrize("cell", ["Schloss (Palast)", "Schloss (c0123456789ab Wohnsitz eines)"])
def test_a_synonym_names_a_sense_and_words_stand_in_for_an_id_that_is_gone(correct, cell):
    assert ("Schloss Palast", "Vorrichtung") in links_of(correct(f"isa;{cell};Vorrichtung"))


@pytest.mark.parametrize(
    "row", ["isa;Schloss;Vorrichtung", "same;cat;kitty", "merge;kitty;cat (a)", "split;cat", "set-pos;dog;adj"]
)
def test_a_row_that_fits_several_senses_is_reported_with_choices_that_work(correct, caplog, row):
    made = correct(row)
    assert made.tables.concepts.equals(correct().tables.concepts) and links_of(made) == links_of(correct())
    (failure,) = made.unapplied
    assert len(failure.choices) == 2 and all(choice in caplog.text for choice in failure.choices)
    assert "corrections.csv:2: does not apply" in caplog.text
    cell = failure.cause.split("'")[1]
    assert [correct(row.replace(cell, choice)).unapplied for choice in failure.choices] == [[], []]


def test_rows_that_do_not_apply_are_listed_in_a_file(correct, tmp_path):
    correct("", "same;hound;wolf", "drop;cat (barks)").save(tmp_path)
    listed = read_tsv(tmp_path / "unapplied.tsv").select("line", "cause").rows()
    assert listed == [("3", "no source has 'wolf'"), ("4", "no sense of 'cat' fits 'barks'")]


@pytest.mark.parametrize(
    ("rows", "gone", "new"),
    [
        (["Same;CAT (purrs);kitty"], {"cat =puss", "kitty"}, {"cat =puss kitty"}),
        (["same;poodle;hound"], {"poodle"}, {"poodle hound"}),
        (["same;poodle;hound (dog)"], {"poodle", "dog hound cur"}, {"poodle hound", "dog cur"}),
        (["same;dog;poodle"], {"poodle", "dog hound cur"}, {"dog hound cur poodle"}),
        (["different;cur;dog"], {"dog hound cur"}, {"dog hound", "cur"}),
        (["different;cur;hound", "same;dog;cur"], {"dog hound cur"}, {"dog cur", "hound"}),
        (["same;dog;cur", "same;dog;hound", "different;cur;hound"], {"dog hound cur"}, {"dog cur", "hound dog"}),
        (["isa;cur;hound"], {"dog hound cur"}, {"dog hound", "cur"}),
        (["drop;cat", "drop;poodle"], {"cat =puss", "cat pi|pe (old)", "poodle"}, {"=puss", "pi|pe (old)"}),
        (["drop;dog (verb)"], {"dog tail"}, {"tail"}),
        (["add;wolf (noun);a wild dog", "add-synonym;wolf;lobo|loup"], set(), {"wolf lobo loup"}),
        (["add-synonym;wolf;lobo", "add;wolf"], set(), {"wolf lobo"}),
        (["merge;poodle;hound|kitty"], {"poodle", "kitty", "dog hound cur"}, {"poodle dog hound cur kitty"}),
        (["split;dog;cur"], {"dog hound cur"}, {"hound", "dog cur"}),
        (["same;dog;cur", "move;cur;beast"], {"dog hound cur", "animal beast"}, {"dog hound", "animal beast cur"}),
        (["set head;hound"], {"dog hound cur"}, {"hound dog cur"}),
        (["set-head;dog;cur"], {"dog hound cur"}, {"cur dog hound"}),
        (["set-spelling;dog;Dogg"], {"dog hound cur", "dog tail"}, {"Dogg hound cur", "Dogg tail"}),
        (["different;cat;pi|pe (old)"], {"cat pi|pe (old)"}, {"cat", "pi|pe (old)"}),
    ],
)
def test_each_action_changes_the_concepts_that_it_names_and_no_others(correct, rows, gone, new):
    assert difference(correct(*rows)) == (gone, new)


def test_a_dropped_word_leaves_the_evidence():
    evidence = ("cur → beast (a)", "dog → cur (b)", "curtain → cur dog (guessed from its neighbour cur)")
    (link,) = without_words(Links.of([Link(0, 1, 0.5, evidence)]), {"cur", "c++"})
    assert link.evidence == ("… → beast (a)", "dog → … (b)", "curtain → cur dog (guessed from its neighbour …)")


def test_case_tells_words_apart_where_both_are_there(correct):
    made = correct("drop;weg", wordnet=learned({"way": ("n", ["Weg"]), "away": ("r", ["weg"])}, []))
    assert list(concepts_of(made).values()) == ["Weg"]


def test_an_added_sense_follows_those_of_the_sources(correct):
    senses = correct("add;cat;a jazz fan").tables.senses.filter(word="cat").select("pos", "source", "definition")
    assert senses.rows()[1:] == [("n", "first", "a whip of nine cords"), ("n", "correction", "a jazz fan")]


def test_what_is_set_is_in_the_tables_and_the_id_stays(correct):
    before = correct().lookup("hound")[0]
    made = correct("set-definition;hound;=a canine", "set-ili;hound;I46360", "set-pos;hound;Adj.", "drop;cur")
    (row,) = made.tables.heads.filter("corrected").rows()
    assert row == (before.id, "dog", "a", True, "=a canine", "i46360", 1.0, None)
    assert not [ends for ends in links_of(made) if "dog hound" in ends]


def test_a_definition_and_links_go_with_their_sense(correct):
    made = correct("split;dog (barks)")
    assert [made.lookup(word)[0].definition for word in ("dog", "hound")] == ["a pet that barks", None]
    assert {("poodle", "dog"), ("dog", "animal beast")} < links_of(made).keys()


def test_a_merge_leaves_no_loop_and_no_cycle(correct):
    assert set(links_of(correct("merge;poodle;animal"))) - set(links_of(correct())) == {
        ("poodle animal beast", "dog hound cur"),
        ("cat =puss", "poodle animal beast"),
    }


def test_an_asserted_link_wins_over_learned_ones(correct):
    links = links_of(correct("is-a;animal;dog", "isa;poodle;hound", "isa;cat (purrs);kitty", "isa;kitty;beast"))
    assert ("animal beast", "dog hound cur") in links and ("dog hound cur", "animal beast") not in links
    assert links["poodle", "dog hound cur"]["evidence"] == "correction; poodle → dog (first)"
    assert ("cat =puss", "animal beast") not in links


def test_a_denied_link_is_not_implied_either(correct):
    gone = links_of(correct()).keys() - links_of(correct("not isa;poodle;beast", "isa;poodle;dog")).keys()
    assert gone == {("dog hound cur", "animal beast")}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["same;dog;cur", "different;cur;dog"], ":2: conflicts with line 3"),
        (["different;cur;dog", "same;dog (barks);cur"], ":3: conflicts with line 2"),
        (["different;poodle;hound", "same;poodle;hound"], ":3: conflicts with line 2"),
        (["same;hound;cur|kitty", "isa;cur;kitty"], ":2: conflicts with line 3"),
        (["not-isa;hound;kitty", "isa;hound;kitty"], ":2: conflicts with line 3"),
        (["drop;hound;", "isa;hound;kitty"], ":3: conflicts with line 2"),
        (["isa;hound;kitty", "drop;hound;"], ":2: conflicts with line 3"),
        (["isa;dog;animal", "isa;beast;hound"], ":3: conflicts with line 2"),
        (["isa;poodle;dog", "isa;dog;animal", "not-isa;poodle;beast"], ":4: conflicts with line 2, 3"),
        (["unite;dog;cat"], ":2: the action 'unite' is none of"),
        (["same;dog;"], ":2: `same` needs a word under `other`"),
        (["same;dog;dog"], ":2: `same` needs two different words"),
        (["set-ili;hound;02084071-n"], ":2: '02084071-n' is no interlingual id"),
        (["set-pos;hound;thing"], ":2: 'thing' is no part of speech"),
        (["set-definition;hound;a dog; a scoundrel"], ":2: has more cells than the header"),
    ],
)
def test_a_bad_row_is_named_by_its_line(correct, rows, message):
    with pytest.raises(InputError, match=f"corrections.csv{message}"):
        correct(*rows)


@pytest.mark.parametrize(
    ("text", "encoding", "gone", "new"),
    [
        (
            "action;word;note\ndrop;cur;hound\nsplit;beast;animal\n",
            None,
            {"dog hound cur", "animal beast"},
            {"dog hound", "animal", "beast"},
        ),
        (
            "action\tword\tother\tscore\twords_affected\tcontext\ndrop\tcur\thound\t0.55\t3\tdog, cur\n",
            None,
            {"dog hound cur"},
            {"dog hound"},
        ),
        (
            "action\tword\tother\nsame\tpoodle\tkitty\t0.55\t3\tpoodle, kitty\n",
            None,
            {"poodle", "kitty"},
            {"poodle kitty"},
        ),
        ("action\tword\tother\ndifferent\tGebäude\tBau\n", "cp1252", {"Gebäude Bau"}, {"Gebäude", "Bau"}),
        ("same,poodle,kitty\n", None, {"poodle", "kitty"}, {"poodle kitty"}),
    ],
    ids=["a column of notes", "a review row turned into a drop", "a pasted review row", "cp1252", "no header"],
)
def test_tables_as_people_keep_them(tmp_path, text, encoding, gone, new):
    (tmp_path / "mine.csv").write_text(text, encoding or "utf-8")
    rows = read_corrections(Source(tmp_path / "mine.csv", encoding=encoding))
    assert difference(release(learned(), ABOUT, corrections=rows)) == (gone, new)


@pytest.mark.parametrize(("write", "name"), [(write_review, "review.tsv"), (write_workbook, "review.xlsx")])
def test_every_row_of_the_review_pastes_back_and_is_not_asked_again(correct, tmp_path, write, name):
    before = correct()
    doubts = review(before.tables, "en")
    weights = ((1 - doubts["score"]) * doubts["words_affected"]).to_list()
    assert len(doubts) == 8 and weights == sorted(weights, reverse=True)
    assert doubts.filter(other="animal")["words_affected"].to_list() == [4, 2]
    write(doubts, tmp_path / name)
    after = release(learned(), ABOUT, corrections=read_corrections(Source(tmp_path / name)))
    assert after.unapplied == [] and concepts_of(after) == concepts_of(before)
    assert review(after.tables, "en").is_empty()


def test_people_get_files_with_no_formula_and_programs_plain_ones(tmp_path):
    words = ["=1+1", "-ing", "+plus", "@home", "007", "1-2", '"quoted', "a&b<c>", "NA", "😀"]
    made = release(learned({word: ("n", [word, "x?"]) for word in words}, []), ABOUT)
    made.save(tmp_path)
    assert read_tsv(tmp_path / "heads.tsv")["head"].to_list() == words
    write_workbook(made.tables.overview(), tmp_path / "concepts.xlsx")
    cells = openpyxl.load_workbook(tmp_path / "concepts.xlsx").active["B"]
    assert [(cell.value, cell.data_type) for cell in cells] == [(word, "s") for word in ("head", *sorted(words))]
    write_review(review(made.tables, "en"), tmp_path / "review.tsv")
    assert {"'=1+1", "'-ing", "'+plus", "'@home"} < set(read_tsv(tmp_path / "review.tsv")["word"])


def test_an_unknown_part_of_speech_follows_the_strongest_link_and_bridges_no_others():
    concepts = {word: (pos, [word]) for word, pos in zip("abcde", ("n", None, "v", None, None), strict=True)}
    made = release(learned(concepts, [("b", "a", 0.9), ("b", "c", 0.6), ("d", "b", 0.5)]), ABOUT)
    assert made.tables.heads["pos"].to_list() == ["n", "n", "v", "n", None]
    assert set(links_of(made)) == {("b", "a"), ("d", "b")}
