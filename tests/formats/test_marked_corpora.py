"""CoNLL, CoNLL-U and brat as other tools write them. The files are model-written."""

import unicodedata

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordkin.entities.text.tokens import Tokenizer
from wordkin.errors import InputError
from wordkin.formats.corpora import read_corpus
from wordkin.formats.corpus.offsets import original_offsets
from wordkin.formats.records import Source

TOKENS = ["Ada", "Quill", "joined", "Dunmore", "in", "May", "."]
TAGS = ["B-Football player", "I-Football player", "O", "B-Football club", "O", "O", "O"]


def names(source):
    return [(span.name, span.label) for document in read_corpus(source) for span in document.spans]


def conllu(*rows, head=""):
    """Each row is `form upos head misc`."""
    cells = [(number, *row.split()) for number, row in enumerate(rows, 1)]
    return head + "".join("{}\t{}\t_\t{}\t_\t_\t{}\t_\t_\t{}\n".format(*row) for row in cells)


@pytest.mark.parametrize(
    ("name", "head", "row", "options"),
    [
        ("a.conll", "-DOCSTART- -X- O\n", "{1} -X- _ {2}", {}),
        ("a.conll", "", "{1}\t-X-\t_\t{2}", {}),
        ("a.txt", "", "{1} {2}", {}),
        ("a.conll", "", "{1} {2} 0.9", {}),
        ("a.conll", "nr\tWort\tNE\n", "{0}\t{1}\t{2}", {"columns": [2, 3]}),
        ("a.conll", "NE\tWort\n", "{2}\t{1}", {"columns": ["Wort", "NE"]}),
        ("a.conll", "NE\tWort\n", "{2}\t{1}", {"columns": {"tag": 1, "token": "wort"}}),
        ("a.tsv", "token\ttag\n", "{1}\t{2}", {}),
        ("a.conll", "", "7\t{0}\t{1}\t{2}", {}),
        ("a.csv", "Sentence #,Word,POS,Tag\n", "Sentence: 1,{1},X,{2}", {}),
    ],
)
def test_classes_with_spaces_under_any_header(source, name, head, row, options):
    text = head + "\n".join(row.format(place, *pair) for place, pair in enumerate(zip(TOKENS, TAGS, strict=True), 1))
    corpus = source(name, text, **options)
    assert names(corpus) == [("Ada Quill", "Football player"), ("Dunmore", "Football club")]
    assert next(read_corpus(corpus)).text == " ".join(TOKENS)


@pytest.mark.parametrize("tags", ["PER PER O LOC O O O", "PER-B PER-I O LOC-B O O O", "b-PER i-PER o b-LOC o o o"])
def test_bare_classes_and_small_letters(source, tags):
    text = "\n".join(map("\t".join, zip(TOKENS, tags.split(), strict=True)))
    assert names(source("a.conll", text)) == [("Ada Quill", "PER"), ("Dunmore", "LOC")]


@pytest.mark.parametrize("row", ["Ada\tB-PER\tLovelace\nwon\tO", "Ada B-PER Q7259\nwon O", "Ada B-PER B-ORG\nwon O"])
def test_a_column_that_only_names_have_is_no_part_of_the_class(source, row):
    assert names(source("a.conll", row)) == [("Ada", "PER")]


def test_a_table_of_tokens_numbers_its_sentences(source):
    (document,) = read_corpus(source("a.csv", 'sentence_id,word,tag\n1,a,O\n,",",O\n2,c,B-X\n2,d,O\n'))
    assert document.text == "a ,\nc d"


def test_an_empty_line_after_every_token_is_refused(source):
    with pytest.raises(InputError, match="empty line after every token"):
        names(source("a.conll", "Ada B-X\r\r\nQuill I-X\r\r\nwon O\r\r\n" * 4))


@pytest.mark.parametrize(
    "marks",
    [
        ("Entity=(PER", "Entity=PER)"),
        ("Entity=(e1-PER-1-new", "Entity=e1)"),
        ("Entity=(PER-7-giv(PER-8-new)", "Entity=7)"),
        ("Entity=(PER-7", "Entity=PER-7)"),
        ("NE=PER_1", "NE=PER_1-LOC_2"),
        ("B-PER", "I-PER"),
        ("NER=PER", "NER=PER"),
        ("ner=B-PER", "ner=E-PER"),
    ],
)
def test_names_in_conllu(source, marks):
    text = conllu(f"Ann PROPN 3 {marks[0]}", f"Lee PROPN 1 {marks[1]}", "won VERB 0 _")
    assert names(source("a.conllu", text)) == names(source("a.txt", text)) == [("Ann Lee", "PER")]


def test_of_coreference_only_the_names_are_kept(source):
    text = conllu(
        *("She PRON 2 Entity=(e1-person-1)", "met VERB 0 _", "the DET 4 Entity=(e2-person-2", "mayor NOUN 2 _"),
        *("of ADP 7 _", "old ADJ 7 Entity=(e3-place-2", "York PROPN 4 Entity=e3)e2)"),
    )
    assert names(source("a.conllu", text)) == [("York", "place")]


def test_conllu_plus(source):
    text = "# global.columns = ID FORM RONEC:NE\n1\tAnn\tB-PER\n2\twon\t*\n"
    assert names(source("a.conllup", text)) == [("Ann", "PER")]


def test_tokens_touch_where_the_text_has_no_space(source):
    rows = ["Coca X 0 SpaceAfter=No|NE=B-ORG", "- X 0 SpaceAfter=No|NE=I-ORG", "Cola X 0 NE=I-ORG"]
    (document,) = read_corpus(
        source("a.conllu", conllu(*rows, "won X 0 SpaceAfter=No", "! X 0 SpaceAfter=No") + "\n" + conllu("Yes X 0 _"))
    )
    assert (document.text, document.spans[0].name) == ("Coca-Cola won!\nYes", "Coca-Cola")
    assert Tokenizer("xx").tokenize([document])["text"].to_list() == ["Coca-Cola", "won", "!", "Yes"]


def test_brat_offsets_in_utf_16_units(source):
    source("a.txt", "Great day 😊 Ada Quill went to Dunmore. 😊 Bo Marsh went to Eastwick.")
    marks = "T1\tPerson 13 22\tAda Quill\nT2\tTown 31 38\tDunmore\nT3\tPerson 43 51\tBo Marsh\nT4\tTown 60 68\tEastwick"
    (document,) = read_corpus(source("a.ann", marks))
    assert [document.text[one.start : one.end] for one in document.spans] == [
        "Ada Quill",
        "Dunmore",
        "Bo Marsh",
        "Eastwick",
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.ann", "T1\tPER 0 3\tAnn\nT2\tPER four\twon\n"),
        ("a.ann", "T1\tPER 0 3\tAnn\nT2\tPER 4 7\tLee\n"),
        ("a.conll", "Ann B-PER\nwon\n"),
        ("a.conllu", conllu("Ann X 0 NE=B-PER") + "2\twon\n"),
    ],
)
def test_broken_lines_are_skipped_and_counted_if_the_settings_say_so(source, report, name, text):
    source("a.txt" if name == "a.ann" else "unread", "Ann won")
    with pytest.raises(InputError, match=rf"{name}:2: .*`skip_broken: true`"):
        names(source(name, text))
    assert names(source(name, text, skip_broken=True)) == [("Ann", "PER")]
    assert f"broken lines skipped: 1 ('{name}:2')" in report.text


def test_to_skip_most_lines_is_an_error(source):
    with pytest.raises(InputError, match="most of it would be lost"):
        names(source("a.conll", "Ann B-PER\nwon\nagain\n", skip_broken=True))


@settings(derandomize=True, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    st.lists(st.sampled_from(["Nîmes", "Ni\u0302mes", "Beau\u00adjoire", "😊", "한", "\u1112\u1161\u11ab"])), st.data()
)
def test_offsets_lead_back_to_the_saved_text(source, words, data):
    gaps = st.sampled_from([" ", "\r\n", " \t\r\n\r\n  ", "\u00a0", "\u200b "])
    saved = "".join(data.draw(gaps) + word for word in ["x", *words])
    (document,) = read_corpus(source("a.txt", saved))
    bounds, end = [], 0
    for word in document.text.split():
        start = document.text.index(word, end)
        bounds.append((start, end := start + len(word)))
    assert document.original == saved
    assert [saved[start:end] for start, end in original_offsets(document, bounds)] == ["x", *words]
    assert unicodedata.is_normalized("NFC", document.text)


@pytest.mark.parametrize(("folder", "tag"), [("ler-german", " B-"), ("norne", "name=B-"), ("crossner-ai", "\tB-")])
def test_every_name_of_a_real_corpus_is_read(shared, folder, tag):
    path = shared / "mirror" / folder
    assert len(names(Source(path))) == sum(file.read_text("utf-8").count(tag) for file in path.iterdir())


def test_a_real_treebank_gives_back_its_own_text(shared):
    (file,) = (shared / "mirror/norne").iterdir()
    written = [
        line.removeprefix("# text = ") for line in file.read_text("utf-8").splitlines() if line.startswith("# text")
    ]
    assert [line for document in read_corpus(Source(file)) for line in document.text.split("\n")] == written
