import json
import subprocess
import sys
import textwrap
import unicodedata
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordkin.errors import InputError
from wordkin.formats.corpora import corpus_files, read_corpus
from wordkin.formats.labels import read_labels
from wordkin.formats.records import Source

SAMPLE = Path(__file__).parents[2] / "resources/sample-reports"
PROSE = (
    "Hier soir, M. Dupont a conduit l'équipe de Saint-Étienne jusqu'au stade de la Beaujoire, où les supporters "
    "du FC Nantes attendaient depuis des heures sous une pluie fine et froide. Personne ne croyait à la victoire "
    "des visiteurs, qui restaient sur cinq défaites de suite."
)


def texts(source):
    return [document.text for document in read_corpus(source)]


def names(source):
    spans = [(document.text, span) for document in read_corpus(source) for span in document.spans]
    assert all(text[span.start : span.end] == span.name for text, span in spans)
    return [(span.name, span.label) for _, span in spans]


def test_a_folder_is_read_in_order_without_what_is_not_text(source, tmp_path, report):
    for name in ("b.txt", "sub/а я.TXT", "a.txt.gz", ".hidden.txt", ".git/x.txt", "README.md", "photo.jpg"):
        source(name, f"In {name}.")
    folder = Source(tmp_path)
    assert [document.name for document in read_corpus(folder)] == ["a.txt.gz", "b.txt", "sub/а я.TXT"]
    assert list(read_corpus(folder, corpus_files(folder)[2:])) == list(read_corpus(folder))[2:]
    assert "3 documents" in report.text
    assert "files of other kinds skipped: 2" in report.text


@pytest.mark.parametrize(
    ("name", "content", "format", "message"),
    [
        ("a.dat", "x", None, "set `format` to one of text, column, marked"),
        ("a.txt", "x", "txt", "`format` is 'txt'"),
        ("a.txt", " \n", None, "has no text"),
        ("a.docx", "x", "text", "save it as plain text"),
        ("a.txt", "x\nNantes](team)", "marked", "a.txt:2: the mark .* has no opening bracket"),
        ("a.conll", "a O\nb O\nc\n", None, "a.conll:3: 'c' has no tag"),
        ("a.conllu", "# x\n1\tonly\n", None, "a.conllu:2: is not a CoNLL-U line"),
        ("a.json", '{\n"segments": [', None, "a.json:2: is not JSON"),
        ("a.json", '{"title": 1}', None, "not a Whisper transcript"),
        ("a.json", "[" * 100_000, None, "nested too deeply"),
        ("a.txt", '<ENAMEX TYPE="PERSON">Ada</ENAMEX> won.', None, "markup that is not read"),
        ("a.txt", "x", "brat", "has no .ann file"),
        ("a.csv", "id,text\n1,Oui, bien sûr\n", None, "a.csv:2: has more cells than the header"),
        ("a.csv", "Nantes gagne,Lens perd encore\n", None, "choose one with `columns`"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_faults_are_named(source, name, content, format, message):
    with pytest.raises(InputError, match=message):
        texts(source(name, content, format))


def test_listing_files_imports_nothing_heavy():
    check = "import sys, wordkin.formats.corpora; sys.exit(bool({'numpy', 'polars', 'openpyxl'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("width", range(40, 101, 5))
def test_hard_wrapped_text_is_unwrapped(source, width):
    wrapped = f"Titre\n\n{textwrap.fill(PROSE, width)}\n\n{textwrap.fill(PROSE, width)}\n"
    assert texts(source("a.txt", wrapped.replace("\n", "\r\n"))) == [f"Titre\n\n{PROSE}\n\n{PROSE}"]


@pytest.mark.parametrize(
    "text",
    [
        "Nantes bat Lens et sort de la zone rouge\nLille se sépare enfin de son entraîneur\nBrest rêve encore d'Europe",
        "oui\nil passe à messi qui frappe de très loin et qui marque\nquel but\nbravo\nc'est fini",
        f"{PROSE}\n{PROSE}",
    ],
)
def test_lines_that_are_not_wrapped_stay_lines(source, text):
    assert texts(source("a.txt", text)) == [text]


def test_text_is_composed_and_has_plain_spaces(source):
    (document,) = read_corpus(source("a.txt", "\ufeffSaint-E\u0301tienne\u00a0! Beau\u00adjoire"))
    assert (document.text, document.spans) == ("Saint-Étienne ! Beaujoire", None)


@pytest.mark.parametrize(
    ("name", "layout"),
    [
        ("a.txt", "{}\n{}\n"),
        ("a.txt", "0\t{}\n45+2'\t{}\n"),
        ("a.tsv", "{}\n{}\n"),
        ("a.tsv", "{}\n45+2\t{}\n"),
        ("a.tsv", "minute\ttext\n0\t{}\n\t{}\n"),
        ("a.tsv", '0,"{}"\n1,"{}"\n'),
        ("a.csv", '0;"{}"\n1;"{}"\n'),
    ],
)
def test_marked_text_with_or_without_minutes(source, name, layout):
    lines = (
        "Oui, l’[OM](team) et [N'Guettia](player) [sic].",
        "[Nantes](team)-[Lens](team), à [21h](Hour), [Stade de [Reims](town)](team)",
    )
    marked = source(name, unicodedata.normalize("NFD", layout.format(*lines)))
    assert texts(marked) == ["Oui, l’OM et N'Guettia [sic].\nNantes-Lens, à 21h, Stade de Reims"]
    assert [name for name, _ in names(marked)] == ["OM", "N'Guettia", "Nantes", "Lens", "Stade de Reims"]


def test_a_markdown_link_is_no_mark(source):
    (document,) = read_corpus(source("a.md", "See [this](https://example.org/a)."))
    assert document.spans is None


def test_every_mark_of_the_sample_is_read():
    marks = sum(file.read_text("utf-8").count("](") for file in SAMPLE.glob("*.tsv"))
    assert len(names(Source(SAMPLE, "marked"))) == marks > 1000


@settings(derandomize=True, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.lists(st.tuples(st.text("a ,()é\n"), st.from_regex(r"[AÉЙ][a'-]*( B)?", fullmatch=True)), min_size=1))
def test_marks_are_found_wherever_they_stand(source, pieces):
    text = unicodedata.normalize("NFD", "".join(f"{before}[{name}](x)" for before, name in pieces))
    assert names(source("a.txt", text, "marked")) == [(name, "x") for _, name in pieces]


def test_a_column_gives_a_document_a_row(source):
    table = 'id,Titre,Corps\n1,Un,"Nantes, hier.\nOui."\n2,Deux,\n3,Trois,Lens.\n'
    documents = read_corpus(source("a.csv", table, columns=("corps",)))
    assert [(one.name, one.text) for one in documents] == [("a.csv#2", "Nantes, hier.\nOui."), ("a.csv#5", "Lens.")]


@pytest.mark.parametrize(
    "tags",
    [
        "B-PER I-PER B-PER O B-LOC B-DATE",
        "I-PER I-PER B-PER O I-LOC I-DATE",
        "B-PER E-PER S-PER O S-LOC S-DATE",
        "B-PER L-PER U-PER O U-LOC U-DATE",
    ],
)
@pytest.mark.parametrize("row", ["{1}\t{2}", "{1} NNP B-NP {2}", "{0}\t{1}\t{2}\tO"])
def test_conll_schemes_and_columns(source, tags, row):
    tokens = ["Ada", "King", "Bob", "#", "Paris", "today"]
    lines = [row.format(place, *pair) for place, pair in enumerate(zip(tokens, tags.split(), strict=True), 1)]
    conll = source("a.txt", "# id = 1\n" + "\n".join(lines), "conll")
    assert texts(conll) == [" ".join(tokens)]
    assert names(conll) == [("Ada King", "PER"), ("Bob", "PER"), ("Paris", "LOC")]


def test_conll_documents(source):
    declared = source("a.conll", "-DOCSTART- -X- O\n\na B-X\n\nb I-X\n\n-DOCSTART- -X- O\n\nc O\n")
    assert texts(declared) == ["a\nb", "c"]
    assert names(declared) == [("a", "X"), ("b", "X")]
    undeclared = list(read_corpus(source("b.txt", "a\tB-X\n\n" * 45)))
    assert [(one.name, len(one.spans), one.tokenized) for one in undeclared] == [
        ("b.txt#1", 20, True),
        ("b.txt#2", 20, True),
        ("b.txt#3", 5, True),
    ]


def test_conllu_keeps_the_surface_tokens(source):
    rows = [("1", "Stade", "NE=B-LOC"), ("2-3", "du", "_"), ("2", "de", "NE=I-LOC"), ("3", "le", "NE=I-LOC")]
    rows += [("4", "Ray", "SpaceAfter=No|NE=I-LOC"), ("4.1", "est", "_"), ("5", ".", "_")]
    text = "# sent_id = 1\n" + "".join("\t".join([place, form, *"_______", misc]) + "\n" for place, form, misc in rows)
    assert texts(source("a.conllu", text)) == ["Stade du Ray."]
    assert names(source("a.conllu", text)) == [("Stade du Ray", "LOC")]
    assert next(read_corpus(source("b.conllu", text.replace("NE=", "X=")))).spans is None


@pytest.mark.parametrize(
    "saved", [str, lambda text: text.replace("\n", "\r\n"), lambda text: unicodedata.normalize("NFD", text)]
)
def test_brat_nested_and_discontinuous_spans(source, tmp_path, saved):
    marks = [
        "T1\tDate 0 3\tÉté",
        "T2\tLocation 17 25\tZaventem",
        "T3\tOrganization 5 25\taéroport de Zaventem",
        "T4\tLocation 27 32;44 50\tCorée du Sud",
        "R1\tIn Arg1:T2 Arg2:T3",
        "#1\tAnnotatorNotes T1\tsure",
    ]
    annotations = source("a.ann", "\n".join(marks))
    text = source("a.txt", saved("Été.\naéroport de Zaventem, Corée du Nord et du Sud"))
    assert corpus_files(Source(tmp_path)) == corpus_files(text) == [annotations.path, text.path]
    (document,) = read_corpus(Source(tmp_path))
    assert [(span.name, document.text[span.start : span.end]) for span in document.spans] == [
        ("aéroport de Zaventem", "aéroport de Zaventem"),
        ("Corée du Sud", "Corée du Nord et du Sud"),
    ]


def test_brat_offsets_that_miss_their_text_are_refused(source):
    source("a.txt", "Voici Anne.")
    with pytest.raises(InputError, match=r"a\.ann:1: marks 'Anne', but the text there is 'Voic'"):
        texts(source("a.ann", "T1\tPerson 0 4\tAnne\n"))


@pytest.mark.parametrize(
    "layout",
    [
        lambda said: {"text": "", "segments": [{"start": 0, "text": text} for text in said]},
        lambda said: {"segments": {str(place): [0, 1, text] for place, text in enumerate(said)}},
        lambda said: {"transcription": [{"text": text} for text in said]},
    ],
)
def test_whisper_segments_are_joined_without_repeats(source, layout, report):
    loop = [" Il passe à gauche", " et il frappe fort."]
    said = [" Messi.", " Messi !", " Neymar.", " Messi.", "", *loop * 3, " But."]
    transcript = source("a.json", json.dumps(layout(said), sort_keys=True))
    assert texts(transcript) == ["Messi. Neymar. Messi. Il passe à gauche et il frappe fort. But."]
    assert "repeated segments dropped: 5" in report.text


@pytest.mark.parametrize(
    ("name", "text", "labels"),
    [
        ("a.txt", "Nantes\nParis, Texas\nNA\n", {"Nantes": None, "Paris, Texas": None, "NA": None}),
        ("a.tsv", "Nantes\tteam\nLens\n", {"Nantes": "team", "Lens": None}),
        ("a.csv", "Classe;Nom\ntown;Nice\nteam;Nice\nTeam;Nice\n", {"Nice": "team"}),
        ("a.csv", "name\nNice\n", {"Nice": None}),
    ],
)
def test_labels(source, name, text, labels):
    assert read_labels(source(name, text)) == labels


def test_real_corpora(shared):
    music = shared / "mirror/crossner-music"
    assert len(names(Source(music))) == sum(file.read_text("utf-8").count("\tB-") for file in music.iterdir())
    assert len(texts(Source(shared / "mirror/echoes"))) == 4


@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "{1}"),
        ("text\n", "{1}"),
        ("", '"{1}"'),
        ("", '{0},"{1}"'),
        ("", "{0};{1}"),
        ("nr;Tweet\n", "{0};{1}"),
        ("id, text\n", '{0}, "{1}"'),
    ],
)
def test_no_text_is_lost_at_a_comma(source, head, row):
    lines = ["Leeds beat York today after a long and hard game, said Okafor.", "Derby lost 1,000 fans, then, a game."]
    assert texts(source("a.csv", head + "\n".join(row.format(*pair) for pair in enumerate(lines)))) == lines


def test_an_unquoted_comma_beside_a_column_of_ids_is_refused(source):
    with pytest.raises(InputError, match=r"a\.csv:2: 'said Okafor' would be lost"):
        texts(
            source("a.csv", "1,Derby lost at home to a weak side\n2,Leeds beat York after a hard game, said Okafor\n")
        )


def test_one_link_does_not_make_a_long_text_a_marked_one(source):
    with pytest.raises(InputError, match="set `format`"):
        texts(source("a.md", f"{PROSE}\n" * 10 + "[Home](index)"))


def test_texts_in_other_formats_are_reported_and_most_of_them_is_an_error(source, tmp_path, report):
    for name in ("a.txt", "a.pdf", "b.docx", "c.jpg", "d.jpg"):
        source(name, "Text.")
    assert texts(Source(tmp_path)) == ["Text."]
    assert f"wordkin: warning: {tmp_path}: files in other formats not read: 1 ('b.docx')" in report.text
    source("e.docx", "Text.")
    with pytest.raises(InputError, match=r"only 1 of its files .*`exclude: \[\"\*\.docx\"\]`"):
        texts(Source(tmp_path))
    assert texts(Source(tmp_path, exclude=["*.docx"])) == ["Text."]
