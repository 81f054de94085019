import doctest
from pathlib import Path

from wordkin import api

PAGE = Path(__file__).parents[1] / "docs" / "api.md"


def test_the_examples_on_the_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGE.read_text("utf-8").replace("\n```", "\n")  # a fence would count as output
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, PAGE.name, str(PAGE), 0))
    assert (result.failed, result.attempted) == (0, text.count(">>>"))


def test_the_examples_in_the_docstrings():
    result = doctest.testmod(api)
    assert result.attempted
    assert not result.failed
