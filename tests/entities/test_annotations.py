"""Each export, read by what consumes it."""

import json
from xml.etree import ElementTree

import polars as pl
import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Corpus as SpacyCorpus
from spacy.training.converters import conll_ner_to_docs

from wordkin.entities.annotating.documents import Verdict, annotated
from wordkin.entities.annotating.gazetteer import write_gazetteer
from wordkin.entities.text.documents import documents_of
from wordkin.entities.text.tokens import Tokenizer
from wordkin.errors import WordkinError
from wordkin.formats.annotations import write_annotations
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Source

LABELS = {"Nîmes": "home town", "Ann Lee": "<person>", "PSG": "team"}
# Decomposed accents, an emoji, a soft hyphen, runs of spaces, Windows line ends and a name across a wrapped line.
HARD = "  🙂 We\u00ad left  Ni\u0302mes\twith Ann\u00a0Lee.\r\n\r\nThe anti-PSG fans  stayed. \r\n"
WRAPPED = "It was a long day, and they all went to meet Ann\r\nlike that on and on in the rain for a long time\r\n"
WRAPPED += (
    "and on and on until they came at last to see Ann\r\nLee at home in the town that was hers by birth\r\nand so."
)
TEXTS = {"a/hard.txt": HARD, "../wrapped": WRAPPED, "none": "Nobody came."}
WRITTEN = [["Ni\u0302mes", "Ann\u00a0Lee", "PSG"], ["Ann\r\nLee"], []]


@pytest.fixture(scope="module")
def documents():
    tokenizer, found = Tokenizer("en", LABELS), []
    for document in documents_of(TEXTS, "en"):
        tokens = tokenizer.tokens_of(document)
        verdicts = [Verdict(name.upper(), LABELS[name], 0.5) for name in tokens["name"].drop_nulls()]
        found.append(annotated(document, tokens, verdicts, tokenizer))
    return found


def test_offsets_are_those_of_the_text_as_given(documents):
    assert [document.text for document in documents] == list(TEXTS.values())
    assert [[one.text[mention.start : mention.end] for mention in one.mentions] for one in documents] == WRITTEN


def test_spacy_reads_the_conll_file(documents, tmp_path):
    write_annotations(documents, tmp_path / "a.conll", "conll")
    docs = list(conll_ner_to_docs((tmp_path / "a.conll").read_text("utf-8"), n_sents=0, no_print=True))
    assert [[(entity.text, entity.label_) for entity in doc.ents] for doc in docs] == [
        [("Ni\u0302mes", "home_town"), ("Ann Lee", "person"), ("PSG", "team")],
        [("Ann Lee", "person")],
        [],
    ]
    assert len(list(docs[0].sents)) == 2


def test_spacy_reads_the_docbin_and_learns_from_it(documents, tmp_path):
    write_annotations(documents, tmp_path / "a.spacy", "spacy")
    pipeline = spacy.blank("en")
    docs = list(DocBin().from_disk(tmp_path / "a.spacy").get_docs(pipeline.vocab))
    assert {doc.user_data["document"]: doc.text for doc in docs} == TEXTS
    assert [[entity.text for entity in doc.ents] for doc in docs] == WRITTEN
    assert [(entity.label_, entity[0].ent_id_) for entity in docs[1].ents] == [("<person>", "ANN LEE")]

    spacy.util.fix_random_seed(0)
    pipeline.add_pipe("ner")
    examples = list(SpacyCorpus(tmp_path / "a.spacy")(pipeline))[:1]
    optimizer = pipeline.initialize(lambda: examples)
    for _ in range(60):
        pipeline.update(examples, sgd=optimizer)
    assert {("Ni\u0302mes", "home town"), ("PSG", "team")} <= {(ent.text, ent.label_) for ent in pipeline(HARD).ents}


def test_brat_files_stay_in_their_folder_and_are_read_back(documents, tmp_path):
    write_annotations(documents, tmp_path / "out", "brat")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]
    assert (tmp_path / "out/a/hard.txt").read_bytes() == HARD.encode()
    assert (tmp_path / "out/_/wrapped.ann").read_text() == "T1\tperson 144 147;149 152\tAnn Lee\n"
    assert (tmp_path / "out/annotation.conf").read_text().split()[:4] == ["[entities]", "home_town", "person", "team"]
    read = {one.name: [span.name for span in one.spans] for one in read_corpus(Source(tmp_path / "out", "brat"))}
    assert read == {"_/wrapped.txt": ["Ann Lee"], "a/hard.txt": list(LABELS), "none.txt": []}
    with pytest.raises(WordkinError, match="name a new folder"):
        write_annotations(documents, tmp_path / "out", "brat")


def test_label_studio_tasks_fit_their_interface(documents, tmp_path):
    write_annotations(documents, tmp_path / "tasks.json", "label-studio")
    tasks, view = json.loads((tmp_path / "tasks.json").read_bytes()), ElementTree.parse(tmp_path / "tasks.json.xml")
    assert {label.get("value") for label in view.iter("Label")} == set(LABELS.values())
    for task, written in zip(tasks, WRITTEN, strict=True):
        regions = task["predictions"][0]["result"]
        assert [task["data"]["text"][one["value"]["start"] : one["value"]["end"]] for one in regions] == written
        assert all(
            view.find(f"Labels[@name='{one['from_name']}'][@toName='{one['to_name']}']") is not None for one in regions
        )


def test_a_failure_leaves_the_earlier_file(documents, tmp_path):
    def failing():
        yield documents[0]
        raise WordkinError("bad text")

    (tmp_path / "a.conll").write_text("earlier")
    with pytest.raises(WordkinError, match="bad text"):
        write_annotations(failing(), tmp_path / "a.conll", "conll")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a.conll", "earlier")]


def test_the_entity_ruler_takes_the_patterns(tmp_path):
    gazetteer = pl.DataFrame({"name": ["Ann Lee", "Lee"], "entity": "Ann Lee", "label": "person"})
    pipeline = spacy.blank("en")
    write_gazetteer(gazetteer, tmp_path / "gazetteer.tsv", tmp_path / "patterns.jsonl")
    pipeline.add_pipe("entity_ruler").from_disk(tmp_path / "patterns.jsonl")
    assert [(entity.text, entity.id_) for entity in pipeline("Ann Lee, or Lee").ents] == [
        ("Ann Lee", "Ann Lee"),
        ("Lee", "Ann Lee"),
    ]
