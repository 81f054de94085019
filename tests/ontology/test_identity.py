"""Ids from release to release, and what a person typed into an export."""

import re
from pathlib import Path

import pytest
from small_wordnet import CONCEPTS, concepts_of, learned, links_of, released

from wordkin.formats.lmf import write_lmf
from wordkin.formats.tsv import read_tsv


@pytest.fixture
def publish(tmp_path):
    """Each release has the one before it as `previous`, after `edit` has changed that file's text."""
    path = tmp_path / "wordnet.xml"

    def run(*rows, concepts=None, edit=None):
        if edit:
            path.write_text(edit(path.read_text("utf-8")), "utf-8")
        wordnet = None if concepts is None else learned(dict(enumerate(concepts)), [])
        made = released(tmp_path, *rows, wordnet=wordnet, previous=path if path.exists() else None)
        write_lmf(made.export, path)
        return made

    return run


def test_an_id_follows_from_the_meaning_alone(tmp_path):
    backwards = learned(dict(reversed(CONCEPTS.items())))
    assert concepts_of(released(tmp_path, wordnet=backwards)) == concepts_of(released(tmp_path))


def test_the_same_wordnet_has_no_changes(publish):
    twins = [
        ("n", ["bank"]),
        ("n", ["bank"]),
        ("suffix", ["-ish: somewhat"]),
        (None, ["Smith: a  surname"]),
        (None, ["Jones: a surname"]),
    ]
    first, second = publish(concepts=twins), publish(concepts=twins)
    assert list(concepts_of(first).items()) == list(concepts_of(second).items())
    assert second.changes.is_empty() and not second.export.typed_definitions
    twin = list(concepts_of(first))[1]
    assert publish(f"set-ili;bank ({twin});i1", concepts=twins).tables.heads.drop_nulls("ili")["concept"].item() == twin


@pytest.mark.parametrize(
    ("before", "now", "inherits"),
    [
        (("n", ["bank", "shore"]), ("n", ["bank", "rely"]), False),
        (("n", ["bank", "trust"]), ("v", ["bank", "trust"]), False),
        (("n", ["bank: the edge of a river"]), ("n", ["bank: a firm that keeps money"]), False),
        (("n", ["bank: the edge of a river"]), ("n", ["bank: the edge of a river or lake"]), True),
        (("n", ["bank: the edge of a river", "side"]), ("n", ["bank: the edge of a river", "shore"]), True),
        (("n", ["bank", "shore"]), ("n", ["shore: an edge", "bank", "coast"]), True),
        ((None, ["bank"]), ("n", ["bank", "shore"]), True),
    ],
)
def test_an_id_is_inherited_only_by_the_same_meaning_and_part_of_speech(publish, before, now, inherits):
    (old,), (new,) = (concepts_of(publish(concepts=[concept])) for concept in (before, now))
    assert (old == new) == inherits


def test_an_id_goes_to_no_one_of_a_words_several_senses_by_guess(publish):
    (old,) = concepts_of(publish(concepts=[("n", ["bank"])]))
    assert old not in concepts_of(publish(concepts=[("n", ["bank: an edge"]), ("n", ["bank: a firm"])]))


def test_changes_are_listed_and_retired_ids_never_return(publish):
    first = publish(concepts=[("n", list(words)) for words in ("abcde", "fgh", "ij", "kl")])
    second = publish(concepts=[("n", list(words)) for words in ("de", "abc", "fghij", "xy")])
    old, new = list(concepts_of(first)), list(concepts_of(second))
    assert second.changes.rows() == [
        ("changed", old[0], old[0], "a | b | c", "a | b | c | d | e"),
        ("changed", old[1], old[1], "f | g | h | i | j", "f | g | h"),
        ("merged", old[1], old[2], "f | g | h | i | j", "i | j"),
        ("new", new[3], None, "x | y", None),
        ("retired", None, old[3], None, "k | l"),
        ("split", new[0], old[0], "d | e", "a | b | c | d | e"),
    ]
    publish(concepts=[("n", ["z"])])
    assert old[3] not in concepts_of(publish(concepts=[("n", ["k", "l"])]))


def test_rows_that_name_ids_hold_from_release_to_release(publish):
    ids = {words: own for own, words in concepts_of(publish(edit=None)).items()}
    publish(edit=lambda text: text.replace(ids["poodle"], "my.poodle").replace(ids["kitty"], "my.kitty"))
    rows = [f"merge;{ids['dog hound cur']};my.poodle", "drop;my.kitty", f"split;cur ({ids['dog hound cur']})"]
    rows.append("set-spelling;Vorrichtung;Apparat")
    cur = publish(*rows).lookup("cur")[0].id
    rows.append(f"isa;{cur};beast")
    first, second = publish(*rows), publish(*rows)
    assert first.unapplied == second.unapplied == []
    assert concepts_of(first) == concepts_of(second) and not second.lookup("kitty")
    assert concepts_of(second)[ids["dog hound cur"]] == "dog hound poodle"
    assert concepts_of(second)[ids["Vorrichtung"]] == "Apparat"
    assert ("cur", "animal beast") in links_of(second)


def test_what_is_typed_into_the_export_is_kept_and_what_wordkin_wrote_is_renewed(publish):
    def typed(text):
        text = text.replace("Vorrichtung zum Verschließen", "Ein Riegel")
        return re.sub(
            f'(<Synset id="test-{poodle}") ili=""(.*)', r'\1 ili="i1"\2<Definition>a curly\n dog</Definition>', text
        )

    first = publish("set-definition;kitty;a small cat", "set-ili;kitty;i2")
    poodle, lock = first.lookup("poodle")[0].id, first.lookup("Schloss")[1].id
    publish(edit=typed)
    reworded = CONCEPTS | {"device": ("n", ["Vorrichtung: ein kleines Gerät"])}
    heads = publish(concepts=reworded.values()).tables.heads
    kept = heads.filter("corrected").select("concept", "definition", "ili").rows()
    assert kept == [(lock, "Ein Riegel", None), (poodle, "a curly dog", "i1")]
    assert heads.filter(head="Vorrichtung")["definition"].item() == "ein kleines Gerät"


def test_a_typed_definition_that_cannot_be_kept_is_named(publish, caplog):
    publish()
    publish(concepts=[("n", ["other"])], edit=lambda text: text.replace("ein Gerät", "ein Ding"))
    assert "the definition 'ein Ding', typed for c" in caplog.text


def test_the_first_releases_files_open_with_their_corrections_and_ids(wordkin, tmp_path):
    for file in (Path(__file__).parents[1] / "released/ddfa2f5").iterdir():
        (tmp_path / file.name).write_bytes(file.read_bytes())
    wordkin(tmp_path, "run", "results/ontology/wordnet.xml")
    tables = [read_tsv(tmp_path / name) for name in ("results/ontology/concepts.tsv", "expected-concepts.tsv")]
    assert sorted(tables[0].rows()) == sorted(tables[1].rows())
    links = read_tsv(tmp_path / "results/ontology/relations.tsv").select("hyponym", "hypernym").rows()
    assert ("ce55c83697640", "c9715b8d725ac") in links and ("c7b75e84f0cdd", "c9715b8d725ac") not in links
    assert read_tsv(tmp_path / "results/ontology/changes.tsv").is_empty()
