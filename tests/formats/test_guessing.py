"""A table is read as it is meant, or the message names the setting that says how. The files are model-written."""

import datetime

import openpyxl
import pytest

from wordkin.errors import InputError
from wordkin.formats.clusters import read_clusters
from wordkin.formats.labels import read_labels
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source

CLASSES = {"Okafor": "person", "Leeds": "town"}
LISTS = [("big", "large", "huge"), ("small", "tiny", "little"), ("fast", "quick", "rapid")]
PAIRS = [("car", "auto"), ("bike", "bicycle")]


def entries(source):
    return [synset.words for synset in read_lexicon(source, "dictionary").synsets]


def links(source):
    lexicon = read_lexicon(source, "hypernyms")
    return [tuple(lexicon.synsets[place].words[0] for place in link) for link in lexicon.links]


@pytest.mark.parametrize(
    "text",
    [
        "word,hyponym\nvehicle,car\nvehicle,bike\n",
        "word,hypernym\ncar,vehicle\nbike,vehicle\n",
        "hypernym,word\nvehicle,car\nvehicle,bike\n",
        "word,other\ncar,vehicle\nbike,vehicle\n",
        "id,Term,Narrower terms\n1,vehicle,car|bike\n",
        'word,hyponyms\nvehicle,"car, bike"\n',
        "category,item\nvehicle,car\nvehicle,bike\n",
        "word1,word2,label\ncar,vehicle,True\ncar,fruit,False\nbike,vehicle,True\n",
        "Oberbegriff;Unterbegriff\nvehicle;car\nvehicle;bike\n",
        "Noun,Hypernym of\nvehicle,car\nvehicle,bike\n",
        "source,relation,target\ncar,hypernym,vehicle\nvehicle,has_hyponym,bike\ncar,meronym,wheel\n",
        "source,relation,target\nvehicle,hypernym_of,car\nbike,IsA,vehicle\n",
    ],
)
def test_a_car_is_a_vehicle(source, text):
    assert links(source("a.csv", text)) == [("car", "vehicle"), ("bike", "vehicle")]


@pytest.mark.parametrize(
    "text",
    [
        "word,synonym\ncar,auto\n",
        "word,meronym\ncar,wheel\n",
        "word,hyponym,hypernym\ncar,taxi,vehicle\n",
        "Ett,Två\nvehicle,car\nvehicle,bike\n",
        "".join(f"{kind},{kind}{number}\n" for kind in ("tree", "bird") for number in range(3)),
    ],
)
def test_a_direction_in_doubt_is_not_guessed(source, text):
    with pytest.raises(InputError, match="`columns"):
        links(source("a.csv", text))


@pytest.mark.parametrize("text", ["id,word,parent\nc1,vehicle,\nc2,car,c1\n", "vehicle: car, bike\n"])
def test_ids_and_lists_under_a_headword_are_not_hypernyms(source, text):
    with pytest.raises(InputError, match=r"ids of column 1|not a table of is-a pairs"):
        links(source("a.csv", text))


def test_the_settings_give_the_direction(source):
    table = source("a.csv", "Ett,Två\nvehicle,car\n", columns={"hyponym": "Två", "hypernym": "Ett"})
    assert links(table) == [("car", "vehicle")]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("word,synonym\ncar,auto\nbike,bicycle\nTotal,2\n", {}),
        ("car,auto\nSubtotal:,1\nbike,bicycle\nИтого,,2\n", {}),
        ("word,synonym\ncar,auto\nWord,Synonym\nbike,bicycle\nNombre de paires,3\n", {}),
        ("Title,Mine\nBy,Me\nDate,May\n\nword,synonym\ncar,auto\nbike,bicycle\n\nSource:,a book\n", {}),
        ("word,synonym\ncar,auto\nbus,NA\nvan,NA\nbike,bicycle\ncab,NA\n", {}),
        ("word1,word2,type\ncar,auto,synonym\nhot,cold,antonym\nbike,bicycle,synonym\n", {}),
        ("word1,word2,label\ncar,auto,1\nhot,cold,0\nbike,bicycle,1\n", {}),
        ("Nr,Opslag,Synonym\n1,car,auto\n2,bike,bicycle\n", {}),
        ("| word | synonym |\n|---|---|\n| car | auto |\n| bike | bicycle |\n", {}),
        ("word,synonym\ncar,auto\nbus,#N/A\nbike,bicycle\n", {}),
        ("word\tsynonym\ncar\tauto\nbike\tbicycle\n".encode("utf-16"), {}),
        ("Mot,Équivalent\ncar,auto\nbike,bicycle\n", {"columns": ["Mot", "Équivalent"]}),
        ("Ett,Två\ncar,auto\nbike,bicycle\n", {"header": True}),
        ("1,auto,car\n2,bicycle,bike\n", {"columns": {"word": 3, "other": 2}}),
        ("car~auto\nbike~bicycle\n", {"separator": "~"}),
    ],
)
def test_only_words_become_synonyms(source, text, options):
    assert entries(source("a.csv", text, **options)) == PAIRS


def test_words_that_look_like_totals_or_headings_are_kept(source):
    assert entries(source("a.csv", "dozen,12\ntotal,sum\n")) == [("dozen", "12"), ("total", "sum")]
    assert entries(source("a.csv", "word,term\n", header=False)) == [("word", "term")]


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        ("word,antonym\nhot,cold\n", "columns"),
        ("word,antonym,weight\nhot,cold,1\n", "columns"),
        ("Ett,Två\ncar,auto\nbike,bicycle\n", "header"),
        ("col1,col2\ncar,auto\nbike,bicycle\n", "header"),
        ("0,1\ncar,auto\nbike,bicycle\n", "header"),
        ("u,v\nдом,здание\nкот,кошка\n", "header"),
        ("u,v,w\ncar,auto,1\nbike,bicycle,2\n", "header"),
        ("head_word,alt_form\ncar,auto\nbike,bicycle\n", "header"),
        ("main term,related term\ncar,auto\n", "header"),
        ("word,synonym,,word,synonym\ncar,auto,,bike,bicycle\n", "columns"),
        ('word,synonym\nbig,"large, huge"\n', "format"),
        ("car,120\nbike,80\n", "columns"),
        ("1,car\n2,bike\n", "columns"),
    ],
)
def test_a_table_in_doubt_is_not_read_as_synonyms(source, text, setting):
    with pytest.raises(InputError, match=f"`{setting}"):
        entries(source("a.csv", text))


@pytest.mark.parametrize("format", [None, "pairs", "thesaurus"])
@pytest.mark.parametrize(
    ("head", "row"),
    [
        ("", "{}: {}, {}"),
        ("", "{}: {} (rare, old), {}"),
        ("", "{} - {}; {}"),
        ("", "{} => {}, {}"),
        ("", "{},{}|{}"),
        ("word,synonyms\n", "{},{}|{}"),
        ("Word;Synonym(s)\n", "{};{}, {}"),
        ("word,synonyms\n", "{},\"['{}', '{}']\""),
        ("词,同义词\n", "{},{}、{}"),
        ("pos,word,synonym1,antonym,synonym2\n", "adj,{},{},not so,{}"),
        ("word,synonym 1,synonym 2\n", "{},{},{}"),
    ],
)
def test_lists_are_lists(source, format, head, row):
    assert entries(source("a.txt", head + "\n".join(row.format(*words) for words in LISTS), format)) == LISTS


@pytest.mark.parametrize(
    ("head", "row"),
    [("", "s{0}\t{1}\t{2}\t{3}"), ("id,members,gloss\n", "{0},{1}|{2}|{3},of some size"), ("", "{1}, {2} => {3}")],
)
def test_ids_and_glosses_are_not_members_of_synsets(source, head, row):
    text = head + "\n".join(row.format(number, *words) for number, words in enumerate(LISTS))
    assert entries(source("a.txt", text, "synsets")) == LISTS


def test_a_workbook_s_cells_are_read_as_shown(tmp_path):
    cells = [
        (7, "000"),
        (0.5, "0%"),
        (0.125, "0.0%"),
        (2.5, "0.00"),
        (0.04, "0.0"),
        (1e21, "General"),
        (0.1 + 0.2, "@"),
    ]
    cells += [(datetime.datetime(2001, 9, 11), code) for code in ("m/d", "d-mmm-yy", "mm-dd-yy")]
    book = openpyxl.Workbook()
    for number, (value, code) in enumerate(cells, 1):
        book.active.append(["word" * number, value])
        book.active.cell(number, 2).number_format = code
    book.save(tmp_path / "a.xlsx")
    shown = [words[1] for words in entries(Source(tmp_path / "a.xlsx", header=False))]
    assert shown == ["007", "50%", "12.5%", "2.50", "0.04", "1E+21", "0.3", "9/11", "11-Sep-01", "2001-09-11"]


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("id,surface,class\n1,Okafor,person\n2,Leeds,town\n", {}),
        ("key,Wer,Label\n1,Okafor,person\n2,Leeds,town\n", {}),
        (",name,class,count\n0,Okafor,person,3\n1,Leeds,town,4\n,Total,,7\n", {}),
        ("Okafor,person\nLeeds,town\n", {}),
        ("Player,Team\nOkafor,person\nLeeds,town\n", {"header": True}),
        ("Player,Team\nOkafor,person\nLeeds,town\n", {"columns": ["Player", "Team"]}),
    ],
)
def test_ids_and_headings_are_not_names(source, text, options):
    assert read_labels(source("a.csv", text, **options)) == CLASSES


@pytest.mark.parametrize(
    ("text", "setting"),
    [
        ("Player,Team\nOkafor,person\nLeeds,town\n", "header"),
        ("wer,was\nOkafor,person\nLeeds,town\n", "header"),
        ("Wer,Was\nOkafor,Person\nMoreau,Person\n", "header"),
        ("1,Okafor,person\n2,Leeds,town\n", "columns"),
        ("Q1,Okafor,person\nQ2,Leeds,town\n", "columns"),
        ("code,who,class\nQ1,Okafor,person\nQ2,Leeds,town\n", "columns"),
        ("word,entity\nOkafor,PER\nLeeds,LOC\n", "columns"),
        ("".join(f"Lee{number}, Ann{number}\n" for number in range(10)), "separator"),
        ("town,Leeds\ntown,York\ntown,Derby\n", "columns"),
    ],
)
def test_a_list_of_names_in_doubt_is_not_read(source, text, setting):
    with pytest.raises(InputError, match=f"`{setting}"):
        read_labels(source("a.csv", text))


@pytest.mark.parametrize(
    ("name", "text", "options"),
    [
        ("a.tsv", "source\ttarget\nbig\tlarge\nsmall\n", {}),
        ("a.tsv", "Ord\tGruppe\nbig\t0\nlarge\t0\nsmall\t1\n", {}),
        ("a.tsv", "\tRun 3\tMay\nword\tcluster\nbig\t1\nlarge\t1\nsmall\t2\nTotal\t4\n", {}),
        ("a.csv", "id,surface,class\n1,big,x\n2,large,x\n3,small,y\n", {}),
        ("a.csv", "Ord,Gruppe\nbig,x\nlarge,x\nsmall,y\n", {"columns": ["Ord", "Gruppe"]}),
    ],
)
def test_ids_and_headings_are_not_in_clusters(source, name, text, options):
    assert read_clusters(source(name, text, **options)) == [["big", "large"], ["small"]]


def test_a_usage_label_stays_with_its_word(source):
    (synset,) = read_lexicon(source("a.csv", "voiture,bagnole (fam.)\n"), "dictionary").synsets
    assert [(sense.word, sense.register.name) for sense in synset.senses] == [
        ("voiture", "PLAIN"),
        ("bagnole", "COLLOQUIAL"),
    ]


def test_rows_with_another_separator_are_reported_and_most_of_them_is_an_error(source, report):
    assert entries(source("a.tsv", "car\tauto\nbike\tbicycle\nbig,large\n")) == PAIRS
    assert "rows with another separator skipped: 1 ('big,large')" in report.text
    with pytest.raises(InputError, match="most of it would be lost"):
        entries(source("a.tsv", "car\tauto\nbike;bicycle\nbig,large\n"))


def test_a_dictionary_that_joins_no_words_is_reported(source, report):
    entries(source("a.txt", "big large huge\nsmall tiny\n", "synsets"))
    assert "entries of one word: 2 ('big large huge'); no two words are synonyms" in report.text


def test_utf_8_is_not_read_in_another_encoding(source):
    with pytest.raises(InputError, match="is UTF-8 text, but its `encoding` is cp1252"):
        entries(source("a.csv", "vélo,bécane\n", encoding="cp1252"))


def test_a_name_that_is_also_a_heading(source):
    assert read_labels(source("a.csv", "Nome,town\nLeeds,town\n")) == {"Nome": "town", "Leeds": "town"}


def test_noise_is_no_cluster(source):
    assert read_clusters(source("a.csv", "word,label\na,-1\nb,0\nc,0\nd,-1\n")) == [["b", "c"], ["a"], ["d"]]


def test_members_are_not_taken_for_clusters_of_two(source):
    text = "Leeds\ttown\nYork\ttown\nOkafor\tperson\nMoreau\tperson\n"
    with pytest.raises(InputError, match=r"a row for each member.*`columns.*`format: lines`"):
        read_clusters(source("a.tsv", text))
    assert read_clusters(source("a.tsv", text, columns=[1, 2])) == [["Leeds", "York"], ["Okafor", "Moreau"]]
    assert len(read_clusters(source("a.tsv", text, "lines"))) == 4
