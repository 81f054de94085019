import csv
import io
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordkin.errors import InputError
from wordkin.formats.records import Source
from wordkin.formats.table import Column, read_rows, read_table

COLUMNS = ("action", "word", Column("other", optional=True))
CLEAN = "action,word,other\njoin,été,belle saison\ndrop,null,\n"
CELLS = [("join", "été", "belle saison"), ("drop", "null", "")]


def cells(source):
    table = read_table(source, COLUMNS)
    return [tuple(table.word(row, name) for name in ("action", "word", "other")) for row in table.rows]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        "sep=|\n" + CLEAN.replace(",", "|"),
        CLEAN.replace(",", " , "),
        CLEAN.replace("\n", "\n,,\n\n"),
        unicodedata.normalize("NFD", CLEAN),
        "My corrections, checked in May\n\n" + CLEAN,
        '"action" , "word" , "other"\n"join" , "été" , "belle saison"\n"drop","null",""',
        'Why;OTHER;Word;Action\n"two\nlines";belle saison;été;join\n;;null;drop\n',
        "action,word,other\njoin,été,belle saison\naction,word,other\ndrop,null\n",
        ",,action,word,other\n,,join,été,belle saison\n,,drop,null\n",
    ],
)
def test_a_table_as_people_save_it_is_the_clean_table(source, text):
    assert cells(source("мои правки.csv", text)) == CELLS


def test_a_table_may_be_gzipped_or_in_a_given_encoding(source):
    assert cells(source("a.csv.gz", CLEAN)) == CELLS
    assert cells(source("b.csv", CLEAN.encode("utf-16"), encoding="utf-16")) == CELLS
    assert cells(source("c.csv", CLEAN.encode("cp1252"), encoding="cp1252")) == CELLS


def test_rows_know_the_line_on_which_they_start(source):
    assert [row.line for row in read_rows(source("a.csv", 'a,b\n\n"c\nd",e\nf,g'))] == [1, 3, 5]


def test_stray_quotes_in_a_tsv_file_are_text(source):
    assert read_rows(source("a.tsv", '"Titanic" film\tmovie\n'))[0].cells == ('"Titanic" film', "movie")
    assert [row.cells for row in read_rows(source("b.tsv", '"\tquote\ninch\t"\n'))] == [('"', "quote"), ("inch", '"')]


def test_columns_are_chosen_by_name_or_number(source):
    text = "n,Que faire,Entrée\n1,join,été\n"
    assert cells(source("a.csv", text, columns=("que faire", "ENTRÉE"))) == [("join", "été", "")]
    assert cells(source("a.csv", "x,été,join\n", columns=(3, 2))) == [("join", "été", "")]


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (CLEAN.encode("cp1252"), {}, r"a.csv:2: is not UTF-8 text.*`encoding`"),
        (CLEAN.encode("utf-16-le"), {}, r"is not UTF-8 text.*`encoding`"),
        (CLEAN, {"encoding": "klingon"}, "`encoding` is 'klingon'"),
        ('action,word\njoin,"été\ndrop,x\n', {}, "a.csv:2: a quoted cell does not end"),
        ('action,word\njoin,"été\ndrop,x"\n', {}, "a.csv:2: the word .* runs over several lines"),
        (CLEAN, {"columns": ("action", "mot")}, "a.csv:1: `columns` names action, mot, but this row has 'action'"),
        (CLEAN, {"columns": (0, 1)}, "counted from 1"),
        ("action,word,Word\n", {}, "both 'word' and 'Word'"),
    ],
)
def test_faults_are_named(source, content, options, message):
    with pytest.raises(InputError, match=message):
        cells(source("a.csv", content, **options))


def test_a_cut_gzip_file_is_refused(source):
    cut = source("a.csv.gz", CLEAN)
    cut.path.write_bytes(cut.path.read_bytes()[:-12])
    with pytest.raises(InputError, match="cut short"):
        cells(cut)


@pytest.mark.parametrize(
    ("written", "numbers"),
    [
        (["0,5", "1,250", "2"], [0.5, 1.25, 2]),
        (["0.5", "1.250", "1e3"], [0.5, 1.25, 1000]),
        (["2", "1,250"], ":3: the weight '1,250' is ambiguous"),
        (["0,5", "1.250"], ":3: the weight '1.250' is ambiguous"),
        (["n/a"], ":2: the weight 'n/a' is not a number"),
    ],
)
def test_numbers(source, written, numbers):
    table = read_table(source("a.csv", "word;weight\n" + "".join(f"a;{x}\n" for x in written)), ("word", "weight"))
    if isinstance(numbers, list):
        assert table.numbers("weight") == numbers
    else:
        with pytest.raises(InputError, match=numbers):
            table.numbers("weight")


def test_a_workbook_is_read_as_text(tmp_path):
    rows = [["Title"], [], ["action", "word", "other"], ["join", 7, True]]
    path = workbook(tmp_path / "a.xlsx", Notes=[["Made in May"]], Data=rows)
    assert cells(Source(path)) == [("join", "7", "TRUE")]
    assert read_rows(Source(path))[-1].line == 4


def test_one_of_several_sheets_must_be_chosen(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Nouns=[["join", "a"]], Verbs=[["drop", "b"]])
    with pytest.raises(InputError, match=r"set `sheet` .*Nouns, Verbs"):
        cells(Source(path))
    assert cells(Source(path, sheet="verbs")) == [("drop", "b", "")]


def test_a_workbook_with_xml_entities_is_refused(tmp_path):
    clean = workbook(tmp_path / "clean.xlsx", Data=[["join", "a"]])
    with zipfile.ZipFile(clean) as old, zipfile.ZipFile(tmp_path / "a.xlsx", "w") as new:
        for name in old.namelist():
            declaration = b'<!DOCTYPE worksheet [<!ENTITY e "x">]><worksheet '
            new.writestr(name, old.read(name).replace(b"<worksheet ", declaration))
    with pytest.raises(InputError, match="EntitiesForbidden"):
        cells(Source(tmp_path / "a.xlsx"))


@pytest.mark.parametrize(("name", "message"), [("a.xlsx", "not a readable xlsx"), ("a.xls", "save it as .xlsx")])
def test_other_workbooks_are_refused(source, name, message):
    with pytest.raises(InputError, match=message):
        cells(source(name, CLEAN))


@settings(derandomize=True, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    rows=st.lists(st.tuples(*[st.text("aя0,;|\t\"'=#", min_size=1).filter(lambda x: x == x.strip())] * 2), max_size=6),
    separator=st.sampled_from(",;\t"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_the_csv_module_writes_is_read_back(source, rows, separator, quoting):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows([("action", "word"), *rows])
    assert [row.cells for row in read_rows(source("a.csv", text.getvalue()))[1:]] == rows
