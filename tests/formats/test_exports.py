from dataclasses import replace

import pytest
import rdflib
import wn
import wn.validate
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rdflib.namespace import DCTERMS, OWL, RDF, SKOS

from wordkin.errors import InputError
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.lmf import read_wordnet, write_lmf
from wordkin.formats.records import Concept, Link, Source, Wordnet
from wordkin.formats.skos import write_skos

AWKWARD = ("атомная бомба", "a:b", "R&D", "<b>", 'say "x", \\n', "it's")
WORDNET = Wordnet(
    about={
        "id": "test",
        "name": 'Tom & "Jerry\'s" <net>',
        "version": "1.10",
        "licence": "https://creativecommons.org/licenses/by/4.0/",
        "email": "",
        "language": "ru",
    },
    sources=[{"name": "mine", "citation": "Me & you,\nversion='2'", "licence": "CC0"}],
    concepts=[
        Concept("c1", AWKWARD, "n", corrected=True),
        Concept("c2", ("оружие", "a:b"), "n"),
        Concept("c3", ("a:b",)),
    ],
    links=[Link("c1", "c2", 0.75, ("dictionary pair", "projection"), corrected=True)],
    retired=("c8", "c9"),
)
TERMS = rdflib.Namespace("urn:wordkin:terms#")
IDS = rdflib.Namespace("urn:wordkin:test:")


@pytest.fixture
def lmf(tmp_path):
    write_lmf(WORDNET, tmp_path / "wordnet.xml")
    return tmp_path / "wordnet.xml"


def skos(wordnet, folder):
    write_skos(wordnet, folder / "skos.ttl")
    return rdflib.Graph().parse(folder / "skos.ttl")


def test_wn_validates_the_export_without_a_warning(lmf):
    (lexicon,) = wn.lmf.load(lmf, progress_handler=None)["lexicons"]
    checks = wn.validate.validate(lexicon, progress_handler=None)
    assert checks and not {code for code, check in checks.items() if check["items"]}


def test_wn_queries_the_export(lmf, tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    wn.add(lmf, progress_handler=None)
    loaded = wn.Wordnet("test:1.10")
    (bomb,), (weapon,) = loaded.synsets("атомная бомба"), loaded.synsets("оружие")
    assert bomb.lemmas() == list(AWKWARD)
    assert (bomb.hypernyms(), weapon.hyponyms()) == ([weapon], [bomb])
    assert len(loaded.synsets("a:b")) == 3
    assert loaded.lexicons()[0].label == WORDNET.about["name"]


def test_the_export_is_read_back_whole(lmf):
    assert read_wordnet(lmf) == WORDNET


def test_the_export_serves_as_a_gold(lmf):
    lexicon = read_lexicon(Source(lmf, language="ru"), "gold")
    assert [set(synset.words) for synset in lexicon.synsets] == [set(concept.words) for concept in WORDNET.concepts]
    assert lexicon.links == [(0, 1)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wordkin 1", "wordkin 2", "format version 2.*upgrade wordkin"),
        ("wordkin 1", "other", "was not written by wordkin"),
        (" members=", " others=", "is not as wordkin wrote it: 'members'"),
        ("</LexicalResource>", "", "not well-formed"),
    ],
)
def test_other_files_are_not_taken_for_our_export(lmf, old, new, message):
    lmf.write_text(lmf.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        read_wordnet(lmf)


def test_rdflib_loads_the_skos(tmp_path):
    graph = skos(WORDNET, tmp_path)
    assert set(graph.subjects(RDF.type, SKOS.Concept)) == {IDS.c1, IDS.c2, IDS.c3}
    assert graph.value(IDS.c1, SKOS.prefLabel) == rdflib.Literal(AWKWARD[0], "ru")
    assert set(map(str, graph.objects(IDS.c1, SKOS.altLabel))) == set(AWKWARD[1:])
    assert (graph.value(IDS.c1, SKOS.broader), graph.value(IDS.c2, SKOS.narrower)) == (IDS.c2, IDS.c1)
    assert set(graph.subjects(SKOS.topConceptOf)) == {IDS.c2, IDS.c3}
    assert set(graph.subjects(OWL.deprecated)) == {IDS.c8, IDS.c9}
    link = graph.value(None, RDF.subject, IDS.c1)
    assert float(graph.value(link, TERMS.score)) == 0.75
    assert set(map(str, graph.objects(link, TERMS.evidence))) == {"dictionary pair", "projection"}
    assert set(graph.subjects(TERMS.corrected)) == {IDS.c1, link}
    assert str(graph.value(IDS.scheme, DCTERMS.source)) == "Me & you,\nversion='2' (CC0)"
    assert int(graph.value(IDS.scheme, TERMS.formatVersion)) == 1


def test_characters_that_xml_forbids_are_replaced(tmp_path):
    write_lmf(replace(WORDNET, concepts=[Concept("c1", ("a\x1bb",))], links=[]), tmp_path / "a.xml")
    assert read_wordnet(tmp_path / "a.xml").concepts[0].words == ("a\ufffdb",)


@settings(
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
    deadline=None,
    max_examples=50,
)
@given(st.lists(st.text("a я&<>\"'\\\n\r\t#@^;.😀\u2028", min_size=1), min_size=1, unique=True))
def test_any_text_stays_text(tmp_path, words):
    about = WORDNET.about | {"name": words[0], "licence": words[-1]}
    wordnet = replace(WORDNET, about=about, concepts=[Concept("c1", tuple(words))], links=[])
    write_lmf(wordnet, tmp_path / "a.xml")
    assert read_wordnet(tmp_path / "a.xml") == wordnet
    graph = skos(wordnet, tmp_path)
    assert set(map(str, graph.objects(IDS.c1, SKOS.prefLabel | SKOS.altLabel))) == set(words)
    assert str(graph.value(IDS.scheme, DCTERMS.license)) == words[-1]
