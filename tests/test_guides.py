"""The guides' commands, run as they are written."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from wordkin import cluster_names
from wordkin.formats.clusters import read_clusters
from wordkin.formats.previous import read_previous
from wordkin.formats.records import Source
from wordkin.formats.tsv import read_tsv

DOCS = Path(__file__).parents[1] / "docs"


def follow(guide, folder):
    text = (DOCS / guide).read_text("utf-8")
    commands = "\n".join(re.findall(r"```sh\n(.*?)```", text, re.DOTALL))
    script = f'wordkin() {{ "$PYTHON" -m wordkin "$@"; }}\n{commands}'
    environment = os.environ | {"PYTHON": sys.executable}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def missing_files(guide, folder):
    named = re.findall(r"`(results/\S+?)`", (DOCS / guide).read_text("utf-8"))
    return [path for path in named if not (folder / path).exists()]


def concepts_of(folder):
    concepts = read_previous(folder / "results/ontology/wordnet.xml")
    return {concept.id: set(concept.words) for concept in concepts if concept.status == "current"}


def test_own_corpus(tmp_path):
    follow("own-corpus.md", tmp_path)
    assert not missing_files("own-corpus.md", tmp_path)
    clusters = read_clusters(Source(tmp_path / "results/entities/articles/clusters.tsv"))
    assert sorted(map(sorted, clusters)) == [["Derby", "Leeds", "York"], ["Lindqvist", "Moreau", "Okafor"]]
    assert not (tmp_path / "results/ontology").exists()
    marks = [line.split() for line in (tmp_path / "annotated/wednesday.ann").read_text().splitlines()]
    assert [mark[2:] for mark in marks] == [["0", "6", "Moreau"], ["17", "21", "York"], ["25", "30", "Derby"]]
    assert marks[0][1] != marks[1][1] == marks[2][1]

    cluster_names(tmp_path / "articles", "en", names=tmp_path / "names.csv").write(tmp_path / "python")
    written = {file.name: file.read_bytes() for file in (tmp_path / "python").iterdir()}
    assert len(written) == 5
    assert written == {name: (tmp_path / "results/entities/articles" / name).read_bytes() for name in written}


def test_own_wordnet_and_its_corrections(tmp_path):
    follow("own-wordnet.md", tmp_path)
    assert not missing_files("own-wordnet.md", tmp_path)
    words = concepts_of(tmp_path)
    links = read_tsv(tmp_path / "results/ontology/relations.tsv").select("hyponym", "hypernym").rows()
    expected = ({"vélo", "bicyclette", "bécane"}, {"véhicule", "moyen de transport"})
    assert expected in [(words[lower], words[upper]) for lower, upper in links]
    assert not (tmp_path / "results/sources").exists()

    follow("corrections.md", tmp_path)
    assert not missing_files("corrections.md", tmp_path)
    now = concepts_of(tmp_path)
    assert [words[own] - now[own] for own in words if "voiture" in words[own]] == [{"bagnole"}]
    assert any({"avocat", "plaideur"} <= concept for concept in words.values())
    assert not any({"avocat", "plaideur"} <= concept for concept in now.values())


def test_extending(tmp_path):
    lines = [line.split() for line in follow("extending.md", tmp_path).splitlines()]
    table = read_tsv(tmp_path / "first/results/ari_table.tsv", ari=float)
    assert [len(table.filter(method=name)) for name in ("shared", "louvain")] == [5, 1]
    assert ["entities.features.n", "3", "2"] in lines
    scored = next(float(line[1]) for line in lines if line[:1] == ["ari"])
    assert scored == pytest.approx(table.filter(method="recommended")["ari"].item(), abs=0.01)
