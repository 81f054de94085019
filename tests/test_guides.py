"""The guides' commands, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

from wordkin.formats.clusters import read_clusters
from wordkin.formats.lmf import read_wordnet
from wordkin.formats.records import Source

DOCS = Path(__file__).parents[1] / "docs"


def follow(guide, folder):
    text = (DOCS / guide).read_text("utf-8")
    commands = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    script = f'wordkin() {{ "$PYTHON" -m wordkin "$@"; }}\n{commands}'
    environment = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert [path for path in re.findall(r"`(results/\S+?)`", text) if not (folder / path).exists()] == []


def test_own_corpus(tmp_path):
    follow("own-corpus.md", tmp_path)
    clusters = read_clusters(Source(tmp_path / "results/entities/articles/clusters.tsv"))
    assert sorted(map(sorted, clusters)) == [["Derby", "Leeds", "York"], ["Lindqvist", "Moreau", "Okafor"]]
    assert not (tmp_path / "results/ontology").exists()


def test_own_wordnet(tmp_path):
    follow("own-wordnet.md", tmp_path)
    wordnet = read_wordnet(tmp_path / "results/ontology/wordnet.xml")
    words = {concept.id: set(concept.words) for concept in wordnet.concepts}
    links = [(words[link.hyponym], words[link.hypernym]) for link in wordnet.links]
    assert ({"vélo", "bicyclette", "bécane"}, {"véhicule", "moyen de transport"}) in links
    assert wordnet.about["language"] == "fr"
    assert not (tmp_path / "results/sources").exists()
