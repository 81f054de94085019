"""The sources that define their words' senses one by one."""

import sqlite3
from contextlib import closing

import pytest

from wordkin.errors import InputError
from wordkin.formats.lexicon.usage import register_of, split_labels
from wordkin.formats.lexicon.wikitext import parse_sense
from wordkin.formats.lexicons import lexicon_format, read_lexicon
from wordkin.formats.records import Register, Sense, Source

TABLE = """word\tpos\tdefinition\texample\tsynonyms\thypernyms\ttranslations\tili
clé\tn\tOutil qui ouvre, ferme\tLa clé tourne. | Une clé perdue\tclef (vieilli)|passe_partout\toutil\tkey\ti35545
Paris\tpn
clé\tnom\t(Figuré) (Musique) Solution\t\t\t\tclue|key
oh\tinterjection\tSurprise
"""


def test_a_table_of_senses(source):
    lexicon = read_lexicon(source("a.tsv", TABLE, "senses", translated_into="en"), "dictionary")
    key, paris, clue, oh = lexicon.synsets
    assert (key.words, key.kind, key.pos, key.ili) == (("clé", "clef", "passe partout"), "sense", "n", "i35545")
    examples = ("La clé tourne.", "Une clé perdue")
    assert key.senses == (
        Sense("clé", "Outil qui ouvre, ferme", examples, rank=1, hypernyms=("outil",), translations=("key",)),
        Sense("clef", labels=("vieilli",), register=Register.RESTRICTED),
        Sense("passe partout"),
    )
    assert clue.senses[0][1:6] == ("(Figuré) (Musique) Solution", (), ("Figuré", "Musique"), Register.FIGURATIVE, 2)
    assert (paris.pos, paris.senses[0].proper, oh.pos) == ("n", True, "interjection")
    assert (lexicon.translated_into, lexicon.links) == ("en", [])


def test_a_table_of_senses_is_known_by_its_header(source):
    assert lexicon_format(source("a.tsv", f"My dictionary\n\n{TABLE}")) == "senses"
    assert lexicon_format(source("a.csv", "Definition;Word\r\nOutil;clé\r\n")) == "senses"
    assert lexicon_format(source("a.csv", "word,synonym,definition\nclé,clef,Outil\n")) == "pairs"


def test_a_table_of_senses_as_is_a_pairs(source):
    lexicon = read_lexicon(source("a.tsv", TABLE, "senses"), "hypernyms")
    assert [[lexicon.synsets[end].words for end in link] for link in lexicon.links] == [[("clé",), ("outil",)]]
    assert not lexicon.links_name_senses


@pytest.mark.parametrize(
    ("text", "message"),
    [("clé\tn\toutil\n", "needs a header with `word`"), ("word,ili\nclé,03613294-n\n", "a.csv:2: the ili")],
)
def test_faults_in_a_table_of_senses(source, text, message):
    with pytest.raises(InputError, match=message):
        read_lexicon(source("a.csv", text, "senses"), "dictionary")


@pytest.mark.parametrize(
    ("labels", "register"),
    [
        (("bot.", "мат.", "с вин. п.", "Sturnus vulgaris", "ochrona środowiska"), Register.PLAIN),
        (("Figuré",), Register.FIGURATIVE),
        (("przestarzałe", "medycyna"), Register.RESTRICTED),
        (("ugs.", "fig."), Register.COLLOQUIAL),
        (("комп.жарг.",), Register.SLANG),
        (("alatyylinen",), Register.OFFENSIVE),
        (("мат",), Register.OFFENSIVE),
    ],
)
def test_labels_have_a_register(labels, register):
    assert register_of(labels) == register


@pytest.mark.parametrize(
    ("definition", "labels", "rest"),
    [
        ("umgangssprachlich, abwertend: Hund", ("umgangssprachlich", "abwertend"), "Hund"),
        ("[selten] Botanik: Baum", ("selten", "Botanik"), "Baum"),
        ("pot. wulg. pies", ("pot.", "wulg."), "pies"),
        ("un des trois états: la glace", (), "un des trois états: la glace"),
        ("St. Peter's church", (), "St. Peter's church"),
        ("(rare)", (), "(rare)"),
    ],
)
def test_labels_at_the_start_of_a_definition(definition, labels, rest):
    assert split_labels(definition) == (labels, rest)


def test_wikiwordnet_keeps_the_order_of_senses(tmp_path):
    senses = [
        (2, "кот", "[[самец]] кошки {{пример|{{выдел|Кот}} спит.|Автор}} {{пример|}}"),
        (1, "кот", "{{жарг.|ru}} [[сутенёр]]"),
        (2, "котяра", "{{разг.}} {{=|кот}}"),
        (2, "кот", "кошка вообще"),
    ]
    path = tmp_path / "слова? #1.db"
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE synsets(synset_id, lemma, definition)")
        database.execute("CREATE TABLE hypernyms AS SELECT 1 AS sid, 2 AS hypersid")
        rows = [(synset, word, f"{word}~ru~{word}~ru~{text}~1~2") for synset, word, text in senses]
        database.executemany("INSERT INTO synsets VALUES (?, ?, ?)", rows)
    lexicon = read_lexicon(Source(path), "dictionary")
    assert [synset.senses for synset in lexicon.synsets] == [
        (Sense("кот", "сутенёр", (), ("жарг.",), Register.SLANG, 2, "2"),),
        (
            Sense("кот", "самец кошки", ("Кот спит.",), rank=1, id="1"),
            Sense("котяра", "то же, что кот", (), ("разг.",), Register.COLLOQUIAL, 1, "3", ("кот",)),
        ),
        (Sense("кот", "кошка вообще", rank=3, id="4"),),
    ]
    assert (lexicon.links, lexicon.links_name_senses) == ([(0, 1)], False)


@pytest.mark.parametrize(
    ("wikitext", "labels", "definition"),
    [
        (
            "<!-- 6 -->{{помета|с вин. п.}}, {{хим.|ru}} ''с'' [[цель|целью]]<ref>Даль</ref>",
            ("с вин. п.", "хим."),
            "с целью",
        ),
        ("{{=|[[врач]]|тот, кто {{выдел|лечит}}}}", (), "то же, что врач; тот, кто лечит"),
        ("{{женск.|ru|курьер}} [1] ({{устар.}})", ("устар.",), "женск. к курьер"),
        ("{{свойство|состояние=1|сухой}} {{семантика|синонимы=", (), "свойство по значению прил. сухой"),
        ("чай&nbsp;{{итп}}\n#", (), "чай и т. п."),
        ("{{п.}}, также {{разг.}} еда; также {{груб.}} обед", ("перен.", "разг."), "еда; также обед"),
        ("{{разг.}}-{{бранн.}}· плут (чаще {{мн.}})", ("разг.", "бранн."), "плут (чаще мн.)"),
        ("{{умласк.||усы#I{{!}}усы}}", ("умласк.",), "уменьш.-ласк. к усы"),
        ("''хим.'' соль.<br/>''Соль применяется везде.''", ("хим.",), "соль."),
        ("''устар.'' врач", ("устар.",), "врач"),
        ("{{хим-элем|13|Al|металл}}", (), "химический элемент с атомным номером 13, обозначается символом Al, металл"),
    ],
)
def test_definitions_are_plain_text(wikitext, labels, definition):
    sense = parse_sense("слово", wikitext)
    assert (sense.labels, sense.definition) == (labels, definition)


def test_templates_that_hold_a_whole_sense():
    text = "{{значение\n|определение=[[часть]] года\n|пометы=[астрон]\n|примеры={{пример|Май.}}\n|синонимы=-\n"
    sense = Sense("месяц", "часть года", ("Май.",), ("астрон",), hypernyms=("период", "время"))
    assert parse_sense("месяц", text + "|гиперонимы=период, время\n}}") == sense
    text = "цвет {{пример|Мак.}} {{семантика|синонимы=[[алый]]; {{устар.}}: червлёный; частичн.: рыжий|антонимы=синий}}"
    assert parse_sense("красный", text).synonyms == ("алый", "червлёный")
