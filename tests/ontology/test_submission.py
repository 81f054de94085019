import polars as pl
import pytest

from wordkin.formats.package import write_package
from wordkin.ontology.editing.submission import check_submission
from wordkin.running.settings import load_settings

DEFAULT = load_settings({})["ontology"]["lexicon"]
GIVEN = {"id": "petit", "name": "Petit {wordnet} & co", "email": "a@example.org", "citation": "Martin 2026"}
READY = DEFAULT | GIVEN
BY, BY_SA = (f"https://creativecommons.org/licenses/{kind}/4.0/" for kind in ("by", "by-sa"))
ZERO = "https://creativecommons.org/publicdomain/zero/1.0/"


def findings(status, about=READY, sources=(), ili="i1"):
    heads = pl.DataFrame({"head": ["chien", "truc"], "pos": "n", "ili": [ili, None], "ili_score": [0.8, None]})
    heads = heads.with_columns(pl.col("ili").cast(str), definition=pl.lit(None, str))
    return {one.subject: one.text for one in check_submission(heads, about, DEFAULT, sources) if one.status == status}


def test_the_defaults_lack_what_only_the_user_can_give():
    assert set(findings("missing", DEFAULT, ili=None)) == {"ids", *(f"lexicon.{key}" for key in GIVEN)}


def test_a_new_concept_with_no_definition_is_named_but_does_not_stop_a_submission():
    assert not findings("missing")
    assert findings("note")["definitions"].endswith("1 (truc)")


@pytest.mark.parametrize(
    ("key", "value"), [("licence", "CC BY 4.0"), ("version", "1-beta"), ("email", "me"), ("id", "Petit")]
)
def test_metadata_in_a_form_that_omw_rejects(key, value):
    assert list(findings("missing", READY | {key: value})) == [f"lexicon.{key}"]


@pytest.mark.parametrize(
    ("theirs", "role", "ours", "status"),
    [
        ("CC BY-SA", "dictionary", BY_SA, "ok"),
        (BY_SA, "dictionary", BY, "missing"),
        ("CC BY-NC-SA 4.0", "dictionary", BY_SA, "missing"),
        ("LGPL-2.1", "is-a pairs", BY_SA, "missing"),
        ("GPL-2.0-or-later", "translations", BY, "note"),
        ("WordNet 3.0 licence", "pivot", BY, "ok"),
        ("MIT", "dictionary", ZERO, "missing"),
        ("CC0", "dictionary", ZERO, "ok"),
        ("", "dictionary", BY, "missing"),
        ("the institute's own", "dictionary", BY, "note"),
    ],
)
def test_how_a_sources_licence_bears_on_ours(theirs, role, ours, status):
    source = {"name": "old", "role": role, "licence": theirs, "citation": "Somebody 1990"}
    assert "source old" in findings(status, READY | {"licence": ours}, [source])


def test_a_name_stays_text_in_the_citation(tmp_path):
    (tmp_path / "wordnet.xml").touch()
    write_package(tmp_path / "wordnet.xml", READY, [], [], tmp_path / "package")
    title = r"title = {Petit \textbraceleft{}wordnet\textbraceright{} \& co}"
    assert title in (tmp_path / "package/citation.bib").read_text()
