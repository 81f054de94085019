"""Correcting in the page, in a real browser."""

import pytest
import tiny
import yaml
from browsing import expect
from small_wordnet import ABOUT, concepts_of, learned, links_of

from wordkin.formats.corrections import read_corrections
from wordkin.formats.records import Source
from wordkin.formats.seeds import Seed, read_seeds
from wordkin.formats.tsv import read_tsv
from wordkin.ontology.editing.release import release
from wordkin.report.own_tables import corrections_for_page


def press(page, text, within=""):
    page.locator("li" if within else "body", has_text=within).get_by_role("button", name=text, exact=True).first.click()


def answer(page, text):
    page.locator("dialog input").fill(text)
    page.keyboard.press("Enter")


def choose(page, typed, described=""):
    page.locator("dialog input").fill(typed)
    page.locator("dialog .choices button", has_text=described).first.click()


def save(page, folder):
    with page.expect_download() as download:
        page.locator(".edits:visible .main").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def pending(page, count):
    expect(page.locator(".edits:visible summary")).to_contain_text(f"{count} pending edit")


def test_each_button_writes_a_row_that_does_what_it_says(visit, defined, tmp_path):
    page = visit(defined, "wordnet/word/dog")
    press(page, "Edit")
    press(page, "Reject", within="cur")
    expect(page.locator(".removed")).to_contain_text("cur")
    press(page, "Make head", within="hound")
    press(page, "Confirm", within="poodle")
    for button, text in (("Define…", '=a "pet"; it barks, too'), ("Add a synonym…", "doggy")):
        press(page, button)
        answer(page, text)
    press(page, "Move…", within="beast")
    choose(page, "schloss", "Verschließen")
    pending(page, 7)
    press(visit(defined, "wordnet/word/kitty"), "Edit")
    press(page, "Reject", within="beast")
    press(page, "Merge into…")
    choose(page, "cat", "purrs")
    press(visit(defined, "wordnet/word/Palast"), "Edit")
    page.locator(".editable li", has_text="Palast").get_by_role("button", name="Move…").click()
    choose(page, "Bau")
    pending(page, 10)

    rows = read_corrections(Source(save(page, tmp_path)))
    assert [(row.word, row.other) for row in rows if "(" not in row.word] == [("Schloss", "Vorrichtung")]
    made = release(learned(), ABOUT, corrections=rows)
    assert [failure.row.word for failure in made.unapplied] == ["Schloss"]
    assert {"hound dog doggy", "cur", "cat =puss kitty", "Gebäude Bau Palast"} < set(concepts_of(made).values())
    (dog,) = made.lookup("doggy")
    assert dog.definition == '=a "pet"; it barks, too'
    assert [above.definition for above in made.hypernyms(dog)] == ["Vorrichtung zum Verschließen"]
    assert links_of(made)["poodle", "hound dog doggy"]["corrected"]


def test_the_review_is_walked_by_keyboard_and_edits_survive_a_reload_and_are_undone(visit, defined):
    page = visit(defined, "wordnet/review")
    for key in ("y", "ArrowDown", "n", "n", "u"):
        page.keyboard.press(key)
    expect(page.locator(".title")).to_contain_text("4 of ")
    pending(page, 2)
    page.reload()
    expect(page.locator(".title")).to_contain_text("4 of ")
    expect(page.locator(".review .pending")).to_have_text(["rejectedUndo"])
    page.locator(".review").get_by_role("button", name="Undo").click()
    press(page, "Undo the last")
    expect(page.locator(".edits")).to_be_hidden()


@pytest.mark.parametrize(("entry", "file"), [({}, "mine.csv"), ({"encoding": "utf-8"}, "mine-edited.tsv")])
def test_the_page_has_the_earlier_rows_with_their_notes(tmp_path, entry, file):
    (tmp_path / "mine.csv").write_text("why;word;action;other\nrude;cur;drop\nask Ann\n")
    table = corrections_for_page(entry | {"path": tmp_path / "mine.csv"})
    assert [table["header"], *table["rows"]] == [
        ["action", "word", "other", "why"],
        ["drop", "cur", "", "rude"],
        ["", "", "", "ask Ann"],
    ]
    assert table["file"] == file


def test_edit_save_run_and_see_the_result(visit, rerun_folder, wordkin):
    config = yaml.safe_load((rerun_folder / "wordkin.yaml").read_text("utf-8"))
    word, _, leaving = tiny.SYNSETS[9]
    page = visit(rerun_folder, "names/reports/name/York")
    page.locator(".panel a.cluster").click()
    press(page, "Label the cluster…")
    answer(page, "city")
    expect(visit(rerun_folder, "names/reports/name/Okafor").locator(".title:visible")).to_contain_text("Okafor")
    press(page, "Label…")
    answer(page, "-er, of a ball")
    pending(page, 2)
    config["entities"]["corpora"][0]["seeds"] = save(page, rerun_folder).name

    press(visit(rerun_folder, f"wordnet/word/{word}"), "Edit")
    page.locator(".editable li", has_text=leaving).get_by_role("button", name="Reject").click()
    pending(page, 1)
    config["ontology"]["corrections"] = save(page, rerun_folder).name

    wordkin(rerun_folder, "run", "results/report.html", config=config)
    page.reload()
    expect(page.locator(".sense .heading")).to_contain_text("corrected")
    expect(page.locator(".sourced")).not_to_contain_text(leaving)
    expect(page.locator(".edits:visible")).to_have_count(0)
    for name, label in (("Leeds", "city"), ("Okafor", "-er, of a ball")):
        expect(visit(rerun_folder, f"names/reports/name/{name}").locator(".seed b")).to_have_text(label)
    expect(page.locator(".edits:visible")).to_have_count(0)
    expect(visit(rerun_folder, "names/reports/tree").locator(".tree a").first).to_be_visible()


def test_names_are_labelled_by_keyboard(visit, tiny_run, tmp_path):
    asked = read_tsv(tiny_run / "results/entities/reports/review.tsv")["name"]
    page = visit(tiny_run, "names/reports/review")
    page.keyboard.press("n")
    answer(page, "mine")
    expect(page.locator(".title:visible")).to_contain_text(asked[1])
    assert read_seeds(Source(save(page, tmp_path))) == [Seed(asked[0], "mine")]


def test_a_saved_table_lacks_the_earlier_rows_that_a_new_one_contradicts(visit, defined):
    cases = [
        (["not-isa", "a (c1 x)", "b (c2)"], ["is-a", "A", "b"], True),
        (["not-isa", "a (c1 x)", "b (c2)"], ["isa", "a (c3)", "b"], False),
        (["isa", "a (c1)", "b (c2)"], ["not isa", "b", "a"], False),
        (["isa", "a (c1)", "b (c2)"], ["isa", "b", "a"], True),
        (["move", "a (c1)", "b (c2)"], ["different", "b", "a"], True),
        (["split", "a (c1)", ""], ["", "", "", "a note"], False),
    ]
    found = visit(defined).evaluate("(cases) => cases.map(([cells, row]) => contradicts(cells, row))", cases)
    assert found == [expected for *_, expected in cases]
