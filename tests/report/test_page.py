"""The page in a real browser."""

import re

import polars as pl
import pytest
import tiny

from wordkin.formats.tsv import read_tsv
from wordkin.report.finding import Finder
from wordkin.spelling import fold

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)  # a busy machine is no failure

WORD, *SYNONYMS = tiny.SYNSETS[9]
HYPERNYMS = tiny.SYNSETS[tiny.PARENTS[9]]


def search(page, typed):
    page.locator(".search input:visible").fill(typed)
    page.keyboard.press("Enter")


def texts(page, selector):
    """The elements' own first words, without the notes after them."""
    return page.locator(selector).evaluate_all(
        "(all) => all.map((one) => [...one.childNodes].find((node) => node.nodeType === Node.TEXT_NODE).data)"
    )


def expect_title(page, text):
    expect(page.locator(".title:visible")).to_have_text(re.compile(rf"^{re.escape(text)}\d"))


def test_the_verdicts_and_headlines_are_those_of_the_tables(visit, tiny_run):
    page, results = visit(tiny_run, "reproduction"), tiny_run / "results"
    findings = [read_tsv(results / f"{part}/findings.tsv")["finding", "verdict"] for part in ("entities", "ontology")]
    shown = zip(texts(page, ".findings tbody th"), texts(page, ".findings td .verdict"), strict=True)
    assert [(finding, verdict.strip()) for finding, verdict in shown] == pl.concat(findings).rows()
    scores = read_tsv(results / "ontology_eval.tsv", value=float).filter(method="recommended", metric="mrr")
    expect(page.locator("[data-subject=Hypernyms] strong")).to_have_text(f"{scores['value'].item():.3f}")
    widths = page.locator("figure img").evaluate_all("(all) => all.map((image) => image.naturalWidth)")
    assert len(widths) > 8
    assert all(widths)


def test_a_name_has_its_cluster_neighbours_contexts_and_sentences(visit, tiny_run):
    page = visit(tiny_run)
    search(page, "LEEDS")
    expect_title(page, "Leeds")
    neighbours = read_tsv(tiny_run / "results/entities/reports/neighbours.tsv").filter(name="Leeds")
    assert texts(page, ".panel .chips a") == neighbours["neighbour"].to_list()
    expect(page.locator(".panel .chips span[title]").first).to_contain_text("_")
    expect(page.locator("blockquote").first).to_contain_text(re.compile("(came from|day in) Leeds (by|before)"))

    page.locator(".panel a.cluster").click()
    expect(page.locator(".title:visible")).to_contain_text("Cluster")
    assert set(texts(page, ".panel .chips a")) == {"Leeds", "York", "Derby", "Bath", "Hull", "Ely"}
    expect(page.locator(".map a:not(.dim)")).to_have_count(6)
    page.go_back()
    expect_title(page, "Leeds")


def test_the_map_is_coloured_by_cluster_or_by_class(visit, remade):
    with remade(roles=["corpus"]) as tables:
        tables.change("entities/*/gold.tsv", lambda gold: gold.with_columns(pl.col("name").alias("class")))
    page = visit(tables.run)

    def marks():
        script = "(all) => all.map((mark) => mark.tagName + mark.getAttribute('fill'))"
        return set(page.locator(".map a > [fill]").evaluate_all(script))

    assert len(marks()) == 2
    page.get_by_role("button", name="By class").click()
    assert len(marks()) == 14
    page.locator(".map a", has_text="York").click()
    expect_title(page, "York")
    assert texts(page, ".masthead a") == ["Names", "Reproduction"]


def test_a_word_has_its_senses_sources_and_links(visit, tiny_run):
    page = visit(tiny_run, "wordnet")
    search(page, WORD.upper())
    expect_title(page, WORD)
    assert set(texts(page, ".sourced a")) == {WORD, *SYNONYMS}
    assert set(texts(page, ".sourced .note")) == {"first, second"}
    assert set(texts(page, ".graph a text")) == set(SYNONYMS)
    link = page.locator(".links li").first
    expect(link).to_have_text(re.compile(rf"^[01]\.\d\d.*{HYPERNYMS[0]}.*dictionary"))

    link.locator("a").click()
    expect(page.locator(".sourced")).to_contain_text(HYPERNYMS[0])
    page.locator(".links a", has_text=WORD).click()
    expect(page.locator(".sourced")).to_contain_text(WORD)
    neighbour = texts(page, ".graph a text")[0]
    page.locator(".graph a text").first.click()
    expect_title(page, neighbour)
    search(page, "0123")
    expect(page.locator(".explorer:visible")).to_have_text("Nothing like 0123 was found")


def test_each_sense_has_a_colour_of_its_own(visit, remade):
    others = tiny.SYNSETS[50][1:]
    with remade(roles=["dictionary"]) as tables:
        tables.rename({tiny.SYNSETS[50][0]: WORD})
    page = visit(tables.run, f"wordnet/word/{WORD}")
    expect(page.locator(".sense")).to_have_count(2)
    colours = [
        {page.locator(".graph a", has_text=word).locator("[fill]").get_attribute("fill") for word in sense}
        for sense in (SYNONYMS, others)
    ]
    assert [len(own) for own in colours] == [1, 1]
    assert colours[0] != colours[1]


def test_the_keyboard_alone_is_enough(visit, tiny_run):
    page = visit(tiny_run)
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".sense").first).to_be_visible()
    page.keyboard.press("/")
    page.keyboard.type(WORD[0])
    second = texts(page, "[role=option]:visible")[1]
    page.keyboard.press("Escape")
    expect(page.locator("[role=listbox]:visible")).to_have_count(0)
    page.keyboard.press("Backspace")
    page.keyboard.type(WORD[0])
    for key in ("ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect_title(page, second)

    page.locator(".sourced a").last.press("Enter")
    expect(page.locator(".title:visible")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".graph a").first).to_be_focused()


def test_a_narrow_window_never_scrolls_sideways(visit, awkward):
    for view in ("names/reports/name/script", "wordnet/word/__proto__", "wordnet/top", "reproduction"):
        page = visit(awkward.run, view)
        page.set_viewport_size({"width": 340, "height": 700})
        page.evaluate("for (const part of document.querySelectorAll('details')) part.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, view


@pytest.mark.parametrize(("view", "place"), [("names", "blockquote mark"), ("wordnet", ".sourced a")])
def test_markup_stays_text(visit, awkward, view, place):
    page = visit(awkward.run, view)
    search(page, awkward.markup)
    expect_title(page, awkward.markup)
    assert awkward.markup in texts(page, place)
    assert awkward.markup in texts(page, "footer td:last-child")
    expect(page.locator("img:not(figure > img)")).to_have_count(0)
    assert all(page.locator("figure img").evaluate_all("(all) => all.map((image) => image.naturalWidth)"))


def test_words_are_found_as_typed_in_the_page_and_in_the_terminal(visit, awkward):
    meant = {"ЕЖ": "ёж", "е\u0308ж": "ёж", "ежами": "ёж", "людей": "человек", "шёл": "идти", "Красивая": "красивый"}
    meant |= {"столи\u0301ца": "столица", "стол": "стол", "москвой": "Москва", " атомная  бомба": "атомная бомба"}
    page, finder = visit(awkward.run, "wordnet"), Finder(pl.Series(awkward.words), "ru")
    for typed, word in meant.items():
        page.locator(".search input:visible").fill(typed)
        assert texts(page, "[role=option]:visible")[0] == word
        expect(page.locator("[role=option]:visible").first).not_to_contain_text("near match")
        assert finder.find(typed)[0] == word

    page.locator(".search input:visible").fill("чиловек")
    expect(page.locator("[role=option]:visible")).to_have_text(["человекnear match"])
    visit(awkward.run, "names").locator(".search input:visible").fill("evr")
    assert texts(page, "[role=option]:visible") == ["Évry-le-Sec"]


def test_the_page_folds_words_as_the_library_does(visit, tiny_run):
    words = ["ЁЖ", "за\u0301мок", "и\u0306од", "ѐ", "l’OM", "a\u2011b\u00ad", " A\u00a0 b ", "İI", "ΟΔΟΣ", "Co\u0302té"]
    cases = [[word, language] for word in words for language in ("ru", "uk", "mk", "tr", "fr")]
    folded = visit(tiny_run).evaluate("(cases) => cases.map((pair) => fold(...pair))", cases)
    assert folded == [fold(*case) for case in cases]


def test_one_name_with_no_class_and_a_wordnet_with_no_gold_and_no_links(visit, remade):
    unscored = [pl.lit(None).alias(column) for column in ("ari", "ari_mentions", "ci_low", "ci_high", "mean_bcubed_f")]
    with remade(roles=["corpus", "dictionary"]) as tables:
        tables.change("entities/*/names.tsv", lambda names: names.head(1))
        for name in ("gold", "neighbours", "contexts", "examples"):
            tables.change(f"entities/*/{name}.tsv", pl.DataFrame.clear)
        tables.change("ari_table.tsv", lambda ari: ari.with_columns(*unscored, clusters=1))
        tables.change("ontology_eval.tsv", lambda scores: scores.filter(method="recommended", metric="concepts"))
        tables.change("ontology/relations.tsv", pl.DataFrame.clear)
    page = visit(tables.run)
    expect(page.locator(".panel h3")).to_have_text("1 name in 1 cluster")
    expect(page.locator(".headlines li")).to_contain_text(["no classes to score", "no gold to score"])
    expect(page.locator(".findings, figure, .switch")).to_have_count(0)
    expect_title(visit(tables.run, f"wordnet/word/{WORD}"), WORD)


def test_both_pipelines_off(visit, remade):
    with remade(roles=[]) as tables:
        pass
    expect(visit(tables.run).locator("main")).to_contain_text("Both pipelines are off")
