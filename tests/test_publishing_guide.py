import shutil

import wn.project
import yaml
from test_guides import follow, missing_files

from wordkin import induce_wordnet
from wordkin.cache import cache_folder
from wordkin.formats.tsv import read_tsv
from wordkin.running.registry import registry

MAP = "ili-map-pwn30.tab"


def test_the_guide_gives_a_package_and_python_gives_its_bytes(tmp_path, shared, monkeypatch):
    (cache := tmp_path / "cache/sources").mkdir(parents=True)
    shutil.copyfile(shared / "mirror/cili" / MAP, cache / registry()["wordnet-3.0"]["files"][MAP]["sha256"])
    for kernels in set(cache_folder().glob("*")) - {cache_folder() / "sources"}:
        (cache.parent / kernels.name).symlink_to(kernels)
    monkeypatch.setenv("WORDKIN_CACHE", str(cache.parent))

    follow("publishing.md", tmp_path)
    assert not missing_files("publishing.md", tmp_path)
    results = tmp_path / "results/ontology"
    assert "missing" not in read_tsv(results / "submission.tsv")["status"]
    assert read_tsv(results / "heads.tsv").filter(head="chien")["ili"].to_list() == ["i46360"]
    (package,) = wn.project.iterpackages(results / "package")
    assert "Copyright 2006 by Princeton University" in package.license().read_text("utf-8")
    assert package.readme()
    assert package.citation()

    settings = yaml.safe_load((tmp_path / "wordkin.yaml").read_bytes())["ontology"]
    (entry,) = settings["dictionaries"]
    options = {key: settings[key] for key in ("language", "pivot", "lexicon")}
    induce_wordnet(entry | {"path": tmp_path / entry["path"]}, **options).save(tmp_path / "python")
    assert (tmp_path / "python/wordnet.xml").read_bytes() == (results / "wordnet.xml").read_bytes()
