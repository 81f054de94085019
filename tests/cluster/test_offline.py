import sys

import pytest
from install.checks import run

pytestmark = pytest.mark.install


def test_nothing_needs_a_network_after_the_downloads(namespaces, shared, tmp_path):
    wordkin = [sys.executable, "-m", "wordkin", "run", "--configfile", "config/paper.yaml"]
    run(tmp_path, *wordkin, "--config", f"mirror={shared / 'mirror'}", "--", "downloads")

    plan = run(tmp_path, *wordkin, "--dry-run").stdout
    assert "rule read_lexicon" in plan
    assert "rule obtain" not in plan
    # The steps that open a source, or load a language's data.
    targets = ["results/entities/echoes/gold.tsv", "results/ontology/overlap.tsv"]
    run(tmp_path, "unshare", "--net", *wordkin, "--", *targets)
