"""The page in a real browser."""

import re
import shutil

import polars as pl
import pytest
import tiny
from browsing import expect, expect_title, search, texts
from small_wordnet import learned

from wordkin.formats.tsv import read_tsv
from wordkin.report.finding import Finder
from wordkin.spelling import fold

WORD, *SYNONYMS = tiny.SYNSETS[9]
HYPERNYMS = tiny.SYNSETS[tiny.PARENTS[9]]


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
    expect(page.locator(".panel .context").first).to_contain_text(re.compile(r"_.*\d+ here, \d+ elsewhere"))
    expect(page.locator("blockquote").first).to_contain_text(re.compile("(came from|day in) Leeds (by|before)"))

    page.locator(".panel a.cluster").click()
    expect(page.locator(".title:visible")).to_contain_text("Cluster")
    assert set(texts(page, ".panel .chips a")) == {"Leeds", "York", "Derby", "Bath", "Hull", "Ely"}
    expect(page.locator(".map .point:not(.dim)")).to_have_count(6)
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
    expect(page.locator("[aria-pressed=true]")).to_have_text("By class")
    assert len(marks()) == 14
    page.locator(".map .point", has_text="York").click()
    expect_title(page, "York")
    assert len(marks()) == 14
    assert (
        len(set(page.locator(".panel .chips .swatch > *").evaluate_all("(all) => all.map((one) => one.outerHTML)"))) > 2
    )
    label = texts(page, ".map .label text")[-1]
    page.locator(".map .label text").last.click()
    expect_title(page, label)
    assert texts(page, ".masthead a") == ["Names", "Reproduction"]


def test_a_word_has_its_senses_sources_and_links(visit, tiny_run):
    page = visit(tiny_run, "wordnet")
    search(page, WORD.upper())
    expect_title(page, WORD)
    assert set(texts(page, ".sourced a")) == {WORD, *SYNONYMS}
    assert set(texts(page, ".sourced .note")) == {"first, second, is-a"}
    assert set(texts(page, ".graph a text")) == set(SYNONYMS)
    link = page.locator(".links li").first
    expect(link).to_have_text(re.compile(rf"^[01]\.\d\d.*{HYPERNYMS[0]}.*→.*is-a"))

    link.locator("a").click()
    expect(page.locator(".sourced")).to_contain_text(HYPERNYMS[0])
    page.locator(".links a", has_text=WORD).click()
    expect(page.locator(".sourced")).to_contain_text(WORD)
    neighbour = texts(page, ".graph a text")[0]
    page.locator(".graph a text").first.click()
    expect_title(page, neighbour)
    search(page, "0123")
    expect(page.locator(".explorer:visible")).to_have_text("0123 was not found")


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
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect_title(page, second)

    page.locator(".sourced a").last.press("Enter")
    expect(page.locator(".title:visible")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.locator(".picture a:visible").first).to_be_focused()


def test_a_narrow_window_never_scrolls_sideways(visit, awkward):
    for view in ("names/reports/name/Leeds", "wordnet/word/__proto__", "wordnet/top", "wordnet/review", "reproduction"):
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
    meant |= {"ущелья": "ущелье"}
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
    search(page, "evry le sec")
    expect_title(page, "Évry-le-Sec")


def test_one_search_follows_another_on_a_russian_layout_too(visit, awkward):
    page = visit(awkward.run, "wordnet")
    for slash, typed, word in (("/", "стол", "стол"), (".", "людей", "человек")):
        page.evaluate(
            "(key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', key))",
            {"key": slash, "code": "Slash", "bubbles": True},
        )
        page.keyboard.insert_text(typed)
        page.keyboard.press("Enter")
        expect_title(page, word)
    expect(page.locator(".notice")).to_have_text("“людей” is a form of this word.")


def test_no_other_word_is_opened_in_place_of_one_that_is_missing(visit, awkward):
    page = visit(awkward.run, "wordnet")
    search(page, "кра")
    expect(page.locator(".explorer:visible")).to_contain_text("Did you mean красивый")
    search(page, "стло")
    expect(page.locator(".explorer:visible")).to_contain_text("стло was not foundDid you mean стол")
    for view in ("wordnet/word/челове", "wordnet/concept/c0", "names/reports/name/Leed"):
        expect(visit(awkward.run, view).locator(".explorer:visible")).to_contain_text("was not found")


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


def test_the_head_says_what_was_run_and_what_the_scores_are(visit, awkward):
    page = visit(awkward.run)
    expect(page.locator(".introduction p")).to_contain_text(["English corpus reports", "wordnet of English from first"])
    expect(page.locator(".introduction")).to_contain_text(awkward.markup)
    assert {"ARI", "MRR"} < set(texts(page, ".terms dt"))


def test_a_cell_of_clusters_against_classes_leads_to_its_names(visit, remade):
    with remade(roles=["corpus"]) as tables:
        label = pl.when(pl.col("name").is_in(["York", "Ely"])).then(pl.lit("city")).otherwise("class")
        tables.change("entities/*/gold.tsv", lambda gold: gold.with_columns(label.alias("class")))
    page = visit(tables.run)
    page.get_by_label(re.compile("^2 of cluster .* labelled city")).click()
    expect(page.locator(".title")).to_contain_text("2 of 6 names, labelled city")
    assert set(texts(page, ".panel .chips a")) == {"York", "Ely"}
    page.locator(".class-table tr", has=page.get_by_label("labelled city")).locator("th a").click()
    expect(page.locator(".panel .chips a .note")).to_have_text(["city", "city"])


def test_senses_are_in_order_with_definitions_and_sources_and_guesses_are_marked(visit, defined):
    page = visit(defined, "wordnet/word/cat")
    expect(page.locator(".sense h3")).to_have_text(["1. a pet that purrs", "2. a whip of nine cords"])
    expect(page.locator(".sense").first.locator(".sourced .note")).to_have_text(["first", "first; inferred here"])
    expect(page.locator(".path")).to_have_text("Gebäude › Vorrichtung ›?")
    expect(page.locator(".links .evidence").last).to_have_text("cat → Vorrichtung (first)")
    expect(page.locator(".links .gloss").last).to_have_text("ein Gerät")
    expect(visit(defined, "wordnet/word/poodle").locator(".sourced .note")).to_have_text("first")
    expect(page.locator(".unapplied li")).to_contain_text("Line 3, isa; Schloss; Vorrichtung: 'Schloss' fits 2 senses")


def test_back_restores_the_opened_list_and_the_scroll_and_a_long_list_has_a_filter(visit, defined):
    page = visit(defined, "wordnet/word/Bau")
    page.locator(".more:visible").click()
    link = page.get_by_role("link", name="Town 150")
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    expect(page).to_have_title("Town 150 (sense 1) · wordkin")
    page.go_back()
    expect(link).to_be_in_viewport()
    assert page.evaluate("scrollY") == place > 1000
    page.locator(".filter:visible").fill("town 29")
    page.reload()
    expect(page.locator(".links a")).to_have_text([f"Town 29{digit}" for digit in range(10)])


def test_the_graph_says_how_many_words_it_leaves_out(visit, remade):
    with remade(roles=["dictionary"]) as tables:
        tables.publish(learned({"many": ("n", [f"w{number}" for number in range(51)])}, []))
    page = visit(tables.run, "wordnet/word/w0")
    expect(page.locator(".graph a")).to_have_count(44)
    expect(page.locator(".picture")).to_contain_text("no room for 6 more words")


def test_a_narrow_table_says_that_it_scrolls_and_is_whole_in_print(visit, tiny_run):
    page = visit(tiny_run, "reproduction")
    expect(page.locator(".sideways:visible")).to_have_count(0)
    page.set_viewport_size({"width": 390, "height": 700})
    expect(page.locator(".sideways:visible").first).to_be_visible()
    page.set_viewport_size({"width": 700, "height": 1000})  # A4, less its margins
    page.emulate_media(media="print")
    assert page.locator("table:visible").evaluate_all(
        "(all) => all.every((one) => one.getBoundingClientRect().right <= 700)"
    )


def test_the_tree_is_shown_down_to_its_cut_and_a_node_leads_to_its_names(visit, tiny_run):
    tree = read_tsv(tiny_run / "results/entities/reports/tree.tsv")
    page = visit(tiny_run)
    page.get_by_role("link", name="As a tree").click()
    expect(page.locator(".tree .cut")).to_have_count(tree["cluster"].drop_nulls().n_unique())
    page.locator(".tree a").first.click()
    expect(page.locator(".title:visible")).to_have_text(f"{tree['label'][0]}14 names")
    expect(page.locator(".panel .chips a")).to_have_count(14)


def test_two_corpora_of_which_one_has_more_names_than_the_map(visit, remade):
    def copied(table):
        copies = table.filter(name="York").join(pl.DataFrame({"copy": range(1200)}), how="cross")
        return pl.concat([table, copies.with_columns(name=pl.format("York {}", "copy")).drop("copy")])

    with remade(roles=["corpus"]) as tables:
        shutil.copytree(tables.run / "results/entities/reports", tables.run / "results/entities/towns")
        for scores in ("ari_table.tsv", "entities/classes.tsv", "entities/findings.tsv", "entities/sweep.tsv"):
            tables.change(scores, lambda table: pl.concat([table, table.with_columns(corpus=pl.lit("towns"))]))
        for names in ("names", "clusters", "gold"):
            tables.change(f"entities/towns/{names}.tsv", copied)
    page = visit(tables.run)
    search(page, "York 1100")
    expect(page.locator(".panel:visible")).to_contain_text("was not found")
    page.get_by_role("link", name="towns", exact=True).first.click()
    expect(page.locator(".picture:visible h3")).to_have_text("The 14 most mentioned names")
    search(page, "York 1100")
    expect_title(page, "York 1100")
    page.locator(".panel:visible a.cluster").click()
    page.locator(".filter:visible").fill("1100")
    expect(page.locator(".panel:visible .chips a")).to_have_text(["York 1100"])
