import shutil
from contextlib import contextmanager
from types import SimpleNamespace

import polars as pl
import pytest
import tiny
from small_wordnet import CONCEPTS, LINKS, learned, released

from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.ontology.editing.published import PublishedTables
from wordkin.report.page import write_report
from wordkin.report.wordnet_index import wordnet_index
from wordkin.running.home import HOME
from wordkin.spelling import fold

CORPUS_FILES = {name: f"{name}.tsv" for name in ("names", "clusters", "neighbours", "contexts", "examples", "gold")}
CORPUS_FILES |= {"maps": "map.tsv", "trees": "tree.tsv", "reviews": "review.tsv"}
ENTITY_FILES = {
    "ari": "ari_table.tsv",
    "by_class": "entities/classes.tsv",
    "entity_findings": "entities/findings.tsv",
    "sweep": "entities/sweep.tsv",
}
ONTOLOGY_FILES = {
    "evaluation": "ontology_eval.tsv",
    "ontology_findings": "ontology/findings.tsv",
    "curve": "ontology/precision_coverage.tsv",
    "overlap": "ontology/overlap.tsv",
    "search": "ontology/search.txt",
    "unapplied": "ontology/unapplied.tsv",
}


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on PATH")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        yield browser
        browser.close()


@pytest.fixture
def visit(browser):
    """Opens a run's page from disk. The test fails if the page has an error, a dialog or a request of its own."""
    page, faults = browser.new_page(viewport={"width": 1280, "height": 900}), []
    page.on("pageerror", lambda error: faults.append(str(error)))
    page.on("console", lambda message: faults.append(message.text))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: request.is_navigation_request() or faults.append(request.url))

    def open_page(run, view=""):
        page.goto(f"{(run / 'results/report.html').as_uri()}#{view}")
        page.wait_for_function("() => document.body.dataset.shown === location.hash")
        return page

    yield open_page
    page.close()
    assert faults == []


@pytest.fixture(scope="session")
def remade(tiny_run, tmp_path_factory):
    """Makes the report anew from the tiny run's tables, after a `with` block has changed them. No workflow runs."""

    @contextmanager
    def remake(roles=("corpus", "dictionary", "gold"), language="xx", credit=""):
        run = tmp_path_factory.mktemp("remade")
        results = run / "results"
        shutil.copytree(tiny_run / "results", results, ignore=shutil.ignore_patterns("tables", "figures", "logs"))

        def change(pattern, function):
            for path in results.glob(pattern):
                write_tsv(function(read_tsv(path)), path)

        def publish(wordnet, *rows):
            released(run, *rows, wordnet=wordnet).save(results / "ontology")

        def rename(cells):
            change("**/*.tsv", lambda table: table.select(pl.all().replace(cells)))
            keys = pl.col("a", "b").replace({word: fold(word, language) for word in cells.values()})
            change("ontology/full/synonyms.tsv", lambda table: table.with_columns(keys))

        yield SimpleNamespace(run=run, change=change, rename=rename, publish=publish)

        _index(results / "ontology", language)
        about = {"citation": credit, "licence": credit, "labelled": credit, "language": "en", "held_out": False}
        corpora = sorted(path.parent.name for path in results.glob("entities/*/names.tsv")) * ("corpus" in roles)
        names = {"corpus": corpora, "dictionary": ["first"], "gold": ["gold"]}
        sources = [about | {"role": role, "name": name} for role in roles for name in names[role]]
        outputs = SimpleNamespace(page=results / "report.html", tables=results / "tables", figures=results / "figures")
        table = run / "corrections.csv"
        corrections = {"path": str(table)} if table.exists() else None
        params = SimpleNamespace(
            sources=sources, threshold=0.2, version="0", corrections=corrections, seeds=[None] * len(corpora)
        )
        write_report(_inputs(results, corpora, "dictionary" in roles), outputs, params)

    return remake


def _index(folder, language):
    wordnet = PublishedTables.read([folder / f"{name}.tsv" for name in PublishedTables.names()])
    index = wordnet_index(wordnet, read_tsv(folder / "full/synonyms.tsv", count=float), language)
    (folder / "search.txt").write_text("\n".join(index), "utf-8")


def _inputs(results, corpora, ontology):
    entities = bool(corpora)
    return SimpleNamespace(
        **{name: [results / "entities" / corpus / file for corpus in corpora] for name, file in CORPUS_FILES.items()},
        **{name: results / file if entities else [] for name, file in ENTITY_FILES.items()},
        **{name: results / file if ontology else [] for name, file in ONTOLOGY_FILES.items()},
        settings=[results / "entities/settings.yaml"] * entities + [results / "ontology/settings.yaml"] * ontology,
        published_by_class=HOME / "resources/published/ebadat-classes.tsv",
        templates=HOME / "workflow/report",
    )


@pytest.fixture(scope="session")
def awkward(remade):
    """A report whose names, classes, words, sentences, methods and credits are markup, or Russian."""
    markup = '</script><img src=x onerror=alert(1)> $\\frac{a$ "b" &amp; |c_d| 5% #1/2'
    russian = [
        "ёж",
        "человек",
        "идти",
        "красивый",
        "стол",
        "столица",
        "атомная бомба",
        "Москва",
        "мой",
        "стать",
        "ущелье",
    ]
    cells = {synset[0]: word for synset, word in zip(tiny.SYNSETS[10:], russian, strict=False)}
    cells |= {tiny.SYNSETS[0][0]: markup, tiny.SYNSETS[0][1]: "__proto__", "Okafor": markup, "Ely": "Évry-le-Sec"}
    cells |= dict.fromkeys(("player", "maxmax", "singletons", " inside the box.", "match0.txt"), markup)
    with remade(language="ru", credit=markup) as tables:
        tables.rename(cells)
    return SimpleNamespace(run=tables.run, markup=markup, words=russian)


@pytest.fixture(scope="session")
def defined(remade):
    """A report of the small wordnet that has definitions, with a long list of hyponyms and two earlier corrections."""
    towns = {f"town{number}": ("n", [f"Town {number:03}"]) for number in range(300)}
    links = [(town, "building", 0.999) for town in towns] + [("device", "building", 0.9), *LINKS]
    with remade(roles=["dictionary"], language="en") as tables:
        tables.publish(learned(CONCEPTS | towns, links), "isa;kitty;animal", "isa;Schloss;Vorrichtung")
    return tables.run
