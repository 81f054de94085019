"""The docs keep in step with the files and the settings that they speak of."""

import re
from pathlib import Path

import pytest
import yaml

HOME = Path(__file__).parents[1]
PAGES = [HOME / "README.md", HOME / "config/README.md", *sorted(HOME.glob("docs/*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(HOME)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https:)([^#)]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_setting_is_explained():
    defaults = yaml.safe_load((HOME / "config.yaml").read_bytes())
    keys = {*defaults, *defaults["entities"], *defaults["ontology"]}
    assert keys <= set(re.findall(r"`(\w+)[.`]", (HOME / "config/README.md").read_text("utf-8")))
