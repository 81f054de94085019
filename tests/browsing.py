"""What the tests of the page share."""

import re

import pytest

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)  # a busy machine is no failure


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
