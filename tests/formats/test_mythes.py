import pytest
from readings import entries, links, senses

from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Register, Sense


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("UTF-8", "utf-8-sig"), ("KOI8-R", "koi8-r"), ("microsoft-cp1251", "cp1251"), ("UTF-16", "utf-16")],
)
def test_its_declared_encoding(source, declared, encoding):
    text = f"{declared}\nспать|3\n(синоним)|дрыхнуть (прост.)||почивать\n(антоним)|бдеть\n(сходный термин)|сон\n"
    (synset,) = read_lexicon(source("a.dat", text.encode(encoding)), "dictionary").synsets
    assert (synset.words, synset.headed, synset.kind) == (("спать", "дрыхнуть", "почивать"), True, "list")
    assert synset.senses[1] == Sense("дрыхнуть", labels=("прост.",), register=Register.COLLOQUIAL)


@pytest.mark.parametrize(
    ("broader", "narrower", "opposite"),
    [
        ("generic term", "narrower term", "antonym"),
        ("overbegreb", "underbegreb", "antònim"),
        ("ugs.) (Oberbegriff", "Unterbegriff", "Antï¿½nimo"),
        ("yfirheiti", "undirheiti", "andheiti"),
        ("nadpomenka", "podpomenka", "protipomenka"),
        ("pojęcie nadrzędne", "pojęcie podrzędne", "antonim"),
    ],
)
def test_other_relations_are_no_synonyms(source, report, broader, narrower, opposite):
    text = f"UTF-8\nmøbel|2\n|indbo|ting ({broader})|gulv ({opposite})\n|stol ({narrower})|bord ({narrower})\n"
    thesaurus = source("a.dat", text)
    assert entries(thesaurus) == [(None, "møbel", "indbo"), (None, "møbel")]
    assert read_lexicon(thesaurus, "dictionary").synsets[0].senses[0].hypernyms == ("ting",)
    assert links(thesaurus) == [(("møbel",), ("ting",)), (("stol",), ("møbel",)), (("bord",), ("møbel",))]
    assert "warning" not in report.text


@pytest.mark.parametrize("label", ["(névnap)", "[ant]"])
def test_lines_of_other_relations_are_skipped(source, label):
    assert entries(source("a.dat", f"UTF-8\na|2\n{label}|b|c\n|d\n")) == [(None, "a", "d")]


@pytest.mark.parametrize("line", ["|c|d (alakäsite)|e (alakäsite)", "|c\nc|1\n(alakäsite)|d|e"])
def test_an_unknown_label_that_recurs_is_announced_and_can_be_refused(source, report, line):
    text = f"UTF-8\na|1\n{line}\n"
    entries(source("a.dat", text))
    assert "read as synonyms ('alakäsite' 2); list those that name another relation under `not_synonyms`" in report.text
    kept = entries(source("a.dat", text, not_synonyms=("Alakäsite",)))
    assert {word for _, *words in kept for word in words} == {"a", "c"}


@pytest.mark.parametrize(
    ("label", "pos"),
    [
        ("(s.f.)", "n"),
        ("(agg.)", "a"),
        ("(v. Dare un nome)", "v"),
        ("(podst. jm.)", "n"),
        ("(příd. jm.)", "a"),
        ("(slov.)", "v"),
        ("   (s.) ", "n"),
        ("(m. fig.)", "n"),
        ("(intr.-prnl.)", "v"),
        ("[a]", "a"),
        ("(verbo transitivo / pronominal)", "v"),
        ("interj", "interjection"),
        ("(Adjectif Nom)", None),
        ("(a name of a river)", None),
        ("-", None),
    ],
)
def test_the_part_of_speech_is_the_files_own(source, label, pos):
    assert entries(source("a.dat", f"UTF-8\nx|1\n{label}|y\n")) == [(pos, "x", "y")]


def test_a_group_of_related_terms_has_one_label(source):
    text = "UTF-8\ndermal|1\n(adj)|dermic|skin|cutis (related term)\ndermic|1\n(adj)|dermal\nskin|1\n(noun)|cutis\n"
    assert entries(source("a.dat", text))[0] == ("a", "dermal", "dermic")


def test_a_gloss_makes_a_sense(source):
    thesaurus = source("a.dat", "UTF-8\nabbacchio|1\n(s.m. Cibo a base di agnello)|agnello\n")
    assert entries(thesaurus) == [("n", "abbacchio", "agnello")]
    assert senses(thesaurus) == [Sense("abbacchio", "Cibo a base di agnello", rank=1)]


def test_a_headword_is_spelled_as_in_its_entry(source):
    shame = "1\n-|(sich) schämen (Hauptform)|(jemandem) peinlich sein|(sich etwas) vorwerfen"
    text = f"UTF-8\nweg|2\n-|Pfad|Weg\n-|fort|weg\nschämen|{shame}\nsich schämen|{shame}\npfad|1\n-|Steig\n"
    assert entries(source("a.dat", text)) == [
        (None, "Weg", "Pfad"),
        (None, "weg", "fort"),
        (None, "sich schämen", "peinlich sein", "sich vorwerfen"),
        (None, "Pfad", "Steig"),
    ]


def test_a_line_without_its_headword_keeps_the_case_that_the_file_implies(source):
    german = "UTF-8\nlösung|2\n-|Antwort|Lösung\n-|Mischung\nfort|1\n-|fort|weg\n"
    assert entries(source("a.dat", german))[1] == (None, "Lösung", "Mischung")
    english = "UTF-8\nchina|2\n(noun)|China|Cathay\n(noun)|porcelain\n"
    assert entries(source("a.dat", english)) == [("n", "China", "Cathay"), ("n", "china", "porcelain")]


def test_a_line_that_repeats_a_synonyms_entry_is_that_entry(source):
    line = "1\n(Sinônimo)atraso|atraso|demora|ignorância"
    text = f"UTF-8\ndemora|{line}\nignorância|{line}\n"
    assert entries(source("a.dat", text)) == [(None, "atraso", "demora", "ignorância")]
