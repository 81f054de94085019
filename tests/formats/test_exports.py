from dataclasses import replace

import pytest
import rdflib
import wn
import wn.validate
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from rdflib.namespace import DCTERMS, OWL, RDF, RDFS, SKOS

from wordkin.errors import InputError
from wordkin.formats.exports import Export
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.lmf import write_lmf
from wordkin.formats.previous import read_previous
from wordkin.formats.records import Source
from wordkin.formats.skos import write_skos
from wordkin.ontology.model import Concept, Concepts, Link, Links, Sense, Senses, Wordnet

ABOUT = {
    "id": "test",
    "name": 'Tom & "Jerry\'s" <net>',
    "version": "1.10",
    "licence": "https://creativecommons.org/licenses/by/4.0/",
    "email": "",
}
SENSES = [
    Sense(0, "ключ", "ключ", "first", "n", 1, "отмычка", ("Ключ <b>&</b> замок.", 'say "x", \\n')),
    Sense(1, "ключ", "ключ", "first", "n", 2, "родник", labels=("устар.", "поэт.")),
    Sense(2, "ключ", "Ключ", "second", "n", 1, "вода из земли"),
    Sense(3, "a:b", "a:b", "second", "n", score=0.5, inferred=True),
    Sense(4, "иванов", "Иванов", "first", "n", 1, "фамилия"),
    Sense(5, "петров", "Петров", "first", "n", 1, "фамилия"),
    Sense(6, "-ик", "-ик", "first", "suffix", 1, " "),
]
CONCEPTS = [
    Concept(0, (1, 2, 3), "ключ", "n", "родник", "i5", 0.9, corrected=True, id="c1"),
    Concept(1, (0,), "ключ", "n", "отмычка", "i5", 0.4, id="c2"),
    Concept(2, (4,), "Иванов", "n", "фамилия", id="c3"),
    Concept(3, (5,), "Петров", "n", "фамилия", id="c4"),
    Concept(4, (6,), "-ик", "suffix", id="c5"),
]
LINKS = [Link(0, 1, 0.75, ("a → b (first)", "correction"), corrected=True), Link(2, 1, 0.2, (), True, instance=True)]
EXPORT = Export(
    Wordnet("ru", Senses.of(SENSES), Concepts.of(CONCEPTS), Links.of(LINKS)),
    ABOUT,
    [{"name": "mine", "citation": "Me & you,\nversion='2'", "licence": "CC0"}],
    retired=("c8", "c9"),
)
TERMS = rdflib.Namespace("urn:wordkin:terms#")
IDS = rdflib.Namespace("urn:wordkin:test:")
SENSE = rdflib.URIRef("http://www.w3.org/ns/lemon/ontolex#lexicalizedSense")


@pytest.fixture
def lmf(tmp_path):
    write_lmf(EXPORT, tmp_path / "wordnet.xml")
    return tmp_path / "wordnet.xml"


def skos(export, folder):
    write_skos(export, folder / "skos.ttl")
    return rdflib.Graph().parse(folder / "skos.ttl")


def test_wn_validates_the_export_without_a_warning(lmf):
    (lexicon,) = wn.lmf.load(lmf, progress_handler=None)["lexicons"]
    checks = wn.validate.validate(lexicon, progress_handler=None)
    assert checks and not {code for code, check in checks.items() if check["items"]}


def test_wn_finds_a_words_senses_in_order_with_all_that_describes_them(lmf, tmp_path, monkeypatch):
    monkeypatch.setattr(wn.config, "data_directory", tmp_path / "wn")
    wn.add(lmf, progress_handler=None)
    loaded = wn.Wordnet("test:1.10")
    key, spring = loaded.words("ключ")[0].senses()
    assert key.examples() == list(SENSES[0].examples)
    assert spring.metadata() == {"source": "first; second", "type": "устар.; поэт."}
    assert spring.synset().definitions() == ["родник", "вода из земли"]
    assert spring.synset().lemmas() == ["ключ", "a:b"]
    assert (spring.synset().hypernyms(), spring.synset().ili) == ([key.synset()], "i5")
    assert loaded.senses("a:b")[0].metadata()["status"] == "inferred"
    assert loaded.synsets("Иванов")[0].definition() == "фамилия (Иванов)"
    assert loaded.synsets("Иванов")[0].get_related("instance_hypernym") == [key.synset()]
    assert loaded.lexicons()[0].label == ABOUT["name"]


def test_the_export_is_read_back_with_nothing_taken_for_typed(lmf):
    earlier = {concept.id: concept for concept in read_previous(lmf)}
    assert (earlier["c1"].words, earlier["c1"].definitions) == (("a:b", "ключ"), ("родник", "вода из земли"))
    assert (earlier["c3"].definitions, earlier["c9"].status) == (("фамилия",), "retired")
    assert {(concept.typed_definition, concept.typed_ili) for concept in earlier.values()} == {(None, None)}


def test_the_export_serves_as_a_gold(lmf):
    lexicon = read_lexicon(Source(lmf, language="ru"), "gold")
    links = {tuple(lexicon.synsets[end].words for end in link) for link in lexicon.links}
    assert links == {(("ключ", "a:b"), ("ключ",)), (("Иванов",), ("ключ",))}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("wordkin 2", "wordkin 3", "format version 3.*upgrade wordkin"),
        ("wordkin 2", "other", "was not written by wordkin"),
        ('<Synset id="test-c2"', '<Synset id="test-c1"', "two synsets have the id 'test-c1'"),
        ('<Synset id="test-c2"', '<Synset id="test-c 2"', "may hold only ASCII letters"),
        ("</LexicalResource>", "", "not well-formed"),
    ],
)
def test_other_files_are_not_taken_for_our_export(lmf, old, new, message):
    lmf.write_text(lmf.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=message):
        read_previous(lmf)


def test_rdflib_loads_the_skos(tmp_path):
    graph = skos(EXPORT, tmp_path)

    def texts(subject, predicate):
        return set(map(str, graph.objects(subject, predicate)))

    assert set(graph.subjects(RDF.type, SKOS.Concept)) == {IDS[concept.id] for concept in CONCEPTS}
    assert graph.value(IDS.c1, SKOS.prefLabel) == rdflib.Literal("ключ", "ru")
    assert (texts(IDS.c1, SKOS.altLabel), texts(IDS.c1, SKOS.definition)) == ({"a:b"}, {"родник"})
    assert texts(IDS.c1, SKOS.exactMatch) == {"http://globalwordnet.org/ili/i5"}
    described = (RDFS.label, DCTERMS.source, TERMS.order, SKOS.definition, TERMS.usage)
    senses = [[texts(sense, predicate) for predicate in described] for sense in graph.objects(IDS.c1, SENSE)]
    assert [{"ключ"}, {"first"}, {"2"}, {"родник"}, {"устар.", "поэт."}] in senses and len(senses) == 3
    assert texts(IDS.c2, SENSE / SKOS.example) == set(SENSES[0].examples)
    assert graph.value(IDS.c1, SKOS.broader) == IDS.c2
    assert set(graph.objects(IDS.c2, SKOS.narrower)) == {IDS.c1, IDS.c3}
    assert set(graph.subjects(SKOS.topConceptOf)) == {IDS.c2, IDS.c4, IDS.c5}
    assert set(graph.subjects(OWL.deprecated)) == {IDS.c8, IDS.c9}
    link = graph.value(None, RDF.subject, IDS.c1)
    assert float(graph.value(link, TERMS.score)) == 0.75
    assert texts(link, TERMS.evidence) == set(LINKS[0].evidence)
    assert set(graph.subjects(TERMS.corrected)) == {IDS.c1, link}
    assert texts(IDS.scheme, DCTERMS.source) == {"Me & you,\nversion='2' (CC0)"}
    assert int(graph.value(IDS.scheme, TERMS.formatVersion)) == 2


def test_characters_that_xml_forbids_are_replaced(tmp_path):
    write_lmf(Export.of_synsets({"c1": ["a\x1bb"]}, [], "en", ABOUT), tmp_path / "a.xml")
    assert read_previous(tmp_path / "a.xml")[0].words == ("a\ufffdb",)


@settings(
    derandomize=True,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
    deadline=None,
    max_examples=30,
)
@given(st.text("a я&<>\"'\\\n\r\t#@^;.{}$😀\u2028\u00a0", min_size=1))
def test_any_text_stays_text(tmp_path, text):
    senses = Senses.of([Sense(0, text, text, text, "n", 1, f"a{text}", (text,), (text,))])
    wordnet = Wordnet("en", senses, Concepts.of([Concept(0, (0,), text, "n", f"a{text}", id="c1")]))
    export = replace(EXPORT, wordnet=wordnet, about=ABOUT | {"name": text, "licence": text}, retired=())
    write_lmf(export, tmp_path / "a.xml")
    (concept,) = read_previous(tmp_path / "a.xml")
    assert (concept.words, concept.definitions) == ((text,), (" ".join(f"a{text}".split()),))
    graph = skos(export, tmp_path)
    assert str(graph.value(IDS.c1, SKOS.prefLabel)) == str(graph.value(IDS.scheme, DCTERMS.license)) == text
