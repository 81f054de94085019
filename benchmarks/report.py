"""The page of the run in the current folder, in headless Chromium: its size, and the times to open it and to search."""

import shutil
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from timing import Row, Setup, Skip, existing

from wordkin.formats.tsv import read_tsv

SEARCHED_WORDS = 20

# Milliseconds from a key to its matches, and from Enter to the word's own view, each laid out.
SEARCH = """async (typed) => {
  const input = [...document.querySelectorAll(".search input")].find((box) => box.offsetParent);
  const laidOut = () => (document.body.offsetHeight, performance.now());
  const start = laidOut();
  input.value = typed;
  input.dispatchEvent(new Event("input"));
  const offered = laidOut();
  history.replaceState(null, "", "#");
  const shown = new Promise((done) => new MutationObserver(done).observe(document.body, { attributes: true }));
  input.form.requestSubmit();
  await shown;
  return [offered - start, laidOut() - offered];
}"""


def report(setup: Setup) -> Iterator[Row]:
    """Each view is opened in a new tab. The searches are for words, their first letters and misspellings of them."""
    from playwright.sync_api import sync_playwright

    path = existing(Path("results/report.html")).resolve()
    if not (chromium := shutil.which("chromium")):
        raise Skip("there is no chromium on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])
        for view, words in views(path.parent):
            rounds = [measure(browser, f"{path.as_uri()}#{view}", queries(words)) for _ in range(setup.rounds)]
            opening, offering, showing = map(median, zip(*rounds, strict=True))
            yield {
                "view": view,
                "words": f"{len(words):,}",
                "page, MB": f"{path.stat().st_size / 1e6:.1f}",
                "opens, s": f"{opening:.2f}",
                "slowest search, ms": f"{offering:.0f}",
                "slowest word shown, ms": f"{showing:.0f}",
            }


def views(results: Path) -> Iterator[tuple[str, list[str]]]:
    for names in sorted(results.glob("entities/*/names.tsv")):
        yield f"names/{names.parent.name}", read_tsv(names)["name"].to_list()
    for concepts in results.glob("ontology/concepts.tsv"):
        yield "wordnet", read_tsv(concepts)["word"].unique(maintain_order=True).to_list()


def queries(words: list[str]) -> list[str]:
    spread = words[:: max(1, len(words) // SEARCHED_WORDS)]
    return [typed for word in spread for typed in (word, word[0], f"{word[:2]}q{word[2:]}")]


def measure(browser: Any, address: str, searches: list[str]) -> tuple[float, float, float]:
    with browser.new_page() as page:
        start = time.perf_counter()
        page.goto(address)
        page.wait_for_selector("body[data-shown]")
        opening = time.perf_counter() - start
        offering, showing = map(max, zip(*(page.evaluate(SEARCH, typed) for typed in searches), strict=True))
    return opening, offering, showing


JOBS = {"report": report}
