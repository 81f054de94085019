"""The formats in which lexicographers keep dictionaries."""

import gzip
import json
import tarfile
import tracemalloc

import pytest
from readings import entries, links, senses

from wordkin.errors import InputError
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Register, Sense, Source

ROCK = {
    "word": "Rock",
    "pos": "noun",
    "lang_code": "de",
    "senses": [
        {"glosses": ["Kleidung", "ein Kleidungsstück"], "sense_index": "1", "examples": [{"text": "Der Rock sitzt."}]},
        {"glosses": ["eine Jacke"], "sense_index": "2", "tags": ["archaic"], "synonyms": [{"word": "Wams"}]},
        {"glosses": ["Plural von Rok"], "sense_index": "3", "form_of": [{"word": "Rok"}]},
    ],
    "synonyms": [{"word": "Kittel", "sense_index": "1–2"}, {"word": "Jupe"}],
    "hypernyms": [{"word": "Kleidung", "sense_index": "1"}],
    "hyponyms": [{"word": "Minirock", "sense_index": "1"}],
    "translations": [
        {"word": "skirt", "lang_code": "en", "sense_index": "1"},
        {"word": "coat", "code": "en", "sense": "Jacke"},
        {"word": "jupe", "lang_code": "fr", "sense_index": 1},
    ],
}


def json_lines(*objects):
    return "".join(json.dumps(item) + "\n" for item in objects)


def test_wiktextract(source):
    text = json_lines(ROCK, ROCK | {"lang_code": "sv"}, {"title": "rock", "redirect": "Rock"})
    german = source("a.jsonl.gz", text, language="de")
    assert senses(german) == [
        Sense(
            "Rock", "ein Kleidungsstück", ("Der Rock sitzt.",), rank=1, hypernyms=("Kleidung",), translations=("skirt",)
        ),
        Sense("Rock", "eine Jacke", (), ("archaic",), Register.RESTRICTED, 2, translations=("coat",)),
    ]
    assert entries(german)[:3] == [("n", "Rock", "Kittel"), ("n", "Rock", "Wams", "Kittel"), ("n", "Rock", "Jupe")]
    assert links(german) == [(("Rock",), ("Kleidung",)), (("Minirock",), ("Rock",))]
    french = source("a.jsonl", text, language="de", translated_into="fr")
    assert [sense.translations for sense in senses(french)] == [("jupe",), ()]


def test_the_english_wiktionarys_glosses_are_translations(source):
    sense = {"glosses": ["snow, sleet (when wet)"], "links": [], "synonyms": [{"word": "снежо\u0301к"}]}
    text = json_lines({"word": "снег", "pos": "noun", "lang_code": "ru", "senses": [sense]})
    lexicon = read_lexicon(source("a.jsonl", text, language="ru"), "dictionary")
    assert (lexicon.synsets[0].words, lexicon.translated_into) == (("снег", "снежок"), "en")
    assert lexicon.synsets[0].senses[0].translations == ("snow", "sleet")


def test_wiktextract_is_streamed(source):
    other = json_lines(ROCK | {"lang_code": "sv", "etymology_text": "x" * 10_000})
    large = source("a.jsonl", json_lines(ROCK) + other * 1_000, language="de")
    tracemalloc.start()
    count = len(senses(large))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2
    assert peak < large.path.stat().st_size / 10


LIFT = """<lift version="0.13"><header/>
<entry id="ngo_1" guid="g1"><lexical-unit><form lang="sg"><text>ngo</text></form></lexical-unit>
  <citation><form lang="sg"><text>ngö</text></form></citation>
  <sense id="s1"><grammatical-info value="Noun"/>
    <gloss lang="en"><text>canoe</text></gloss><gloss lang="fr"><text>pirogue</text></gloss>
    <definition><form lang="en"><text>a <span>dug-out</span> boat</text></form></definition>
    <example><form lang="sg"><text>Ngö agä.</text></form>
      <translation><form lang="en"><text>It came.</text></form></translation></example>
    <relation type="Generic" ref="s3"/><relation type="Synonyms" ref="g3"/><relation type="Part" ref="s3"/>
    <subsense id="s2"><gloss lang="en"><text>car</text></gloss><trait name="usage-type" value="slang"/></subsense>
  </sense></entry>
<entry id="b"><lexical-unit><form lang="sg"><text>masûa</text></form></lexical-unit><sense id="s3"/></entry>
<entry guid="g3"><lexical-unit><form lang="sg"><text>batô</text></form></lexical-unit></entry>
<entry dateDeleted="2020-01-01"><lexical-unit><form lang="sg"><text>gone</text></form></lexical-unit></entry>
</lift>"""


def test_lift(source, report):
    lift = source("a.lift", LIFT, language="sg")
    assert senses(lift)[:2] == [
        Sense("ngö", "a dug-out boat", ("Ngö agä.",), rank=1, id="s1", translations=("canoe",)),
        Sense("ngö", "car", (), ("slang",), Register.SLANG, 2, "s2", translations=("car",)),
    ]
    assert entries(lift) == [("n", "ngö", "batô"), ("n", "ngö"), (None, "masûa"), (None, "batô")]
    assert links(lift) == [(("ngö", "batô"), ("masûa",))]
    assert "relations that are not understood skipped: 1 ('Part')" in report.text
    assert senses(source("a.xml", LIFT, translated_into="fr"))[0].translations == ("pirogue",)


SFM = r"""\_sh v3.0  400  MDF 4.0

\lx kamu
\hm 1
\ps n
\sn 1
\ge house ; big_hut
\gn maison
\de a building in which
people live, unlike a |fv{lopo}
\xv Kamu boti.
\xe The house is big.
\sy uma2
\lf Gen = fatin
\sn 2
\ge family
\ue archaic
\lf Spec
\lv ama
\ps vt
\ge dwell
\se kamu boti
\ps n
\ge palace
\zz mine

\lx lopo
\dt 01/Jan/2020
"""


@pytest.mark.parametrize("name", ["a.sfm", "a.db", "a.txt"])
def test_toolbox(source, report, name):
    toolbox = source(name, SFM)
    definition, glosses = "a building in which people live, unlike a lopo", ("house", "big hut")
    assert senses(toolbox)[:3] == [
        Sense("kamu", definition, ("Kamu boti.",), rank=1, hypernyms=("fatin",), translations=glosses),
        Sense("kamu", "family", (), ("archaic",), Register.RESTRICTED, 2, translations=("family",)),
        Sense("kamu", "dwell", rank=3, translations=("dwell",)),
    ]
    assert entries(toolbox)[0] == ("n", "kamu", "uma")
    assert entries(toolbox)[-3:] == [("v", "kamu"), ("n", "kamu boti"), (None, "lopo")]
    assert links(toolbox) == [(("kamu",), ("fatin",)), (("ama",), ("kamu",))]
    assert "fields whose markers are not MDF's skipped: 1 ('zz')" in report.text
    assert senses(source(name, SFM, translated_into="fr"))[0].translations == ("maison",)


def test_toolbox_with_the_part_of_speech_below_the_sense(source):
    text = "\\lx a\n\\sn 1\n\\ps n\n\\ge x\n\\sn 2\n\\ps v\n\\ge y\n"
    assert entries(source("a.sfm", text)) == [("n", "a"), ("v", "a")]


def tei(body):
    return f'<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>\n{body}</body></text></TEI>'


def test_tei_lex_0(source):
    text = tei("""<entry xml:id="chat" xml:lang="fr">
      <form type="lemma"><orth>chat</orth><form type="inflected"><orth>chats</orth></form></form>
      <gramGrp><gram type="pos" norm="NOUN">s.</gram></gramGrp>
      <sense xml:id="chat.1"><def>petit <hi>félin</hi></def><cit type="example"><quote>Le chat dort.</quote></cit>
        <cit type="translationEquivalent" xml:lang="en"><form><orth>cat</orth></form></cit>
        <cit type="translationEquivalent" xml:lang="de"><form><orth>Katze</orth></form></cit>
        <xr type="synonymy"><ref type="entry">matou</ref></xr><xr type="hypernymy"><ref>félin</ref></xr>
        <xr type="antonymy"><ref>chien</ref></xr>
        <sense xml:id="chat.2"><usg type="socioCultural">fam.</usg><def>chéri</def></sense></sense>
      <entry type="relatedEntry"><form type="lemma"><orth>chat perché</orth></form><sense><def>jeu</def></sense></entry>
    </entry>""")
    dictionary = source("a.xml", text, language="fr")
    assert senses(dictionary) == [
        Sense(
            "chat", "petit félin", ("Le chat dort.",), rank=1, id="chat.1", hypernyms=("félin",), translations=("cat",)
        ),
        Sense("chat", "chéri", (), ("fam.",), Register.COLLOQUIAL, 2, "chat.2"),
        Sense("chat perché", "jeu", rank=1),
    ]
    assert entries(dictionary) == [("n", "chat", "matou"), ("n", "chat"), (None, "chat perché")]


def test_freedicts_tei(source):
    text = tei("""<entry><form><orth>clé</orth><orth>clef</orth></form><gramGrp><pos>n</pos></gramGrp>
      <sense><cit type="trans"><quote>key</quote><quote>clue</quote></cit>
        <sense><def>Outil</def></sense><sense><def>Solution</def></sense></sense></entry>
      <entry><form xml:lang="sw"><orth>ndege</orth></form>
        <sense xml:lang="en"><def>airplane, plane</def></sense></entry>
      <entry type="pl"><form><orth>miaka</orth></form><sense/></entry>""")
    assert [(sense.word, sense.definition, sense.translations) for sense in senses(source("a.tei", text))] == [
        ("clé", "Outil", ("key", "clue")),
        ("clé", "Solution", ("key", "clue")),
        ("ndege", "airplane, plane", ("airplane", "plane")),
    ]
    assert entries(source("a.tei", text))[0] == ("n", "clé", "clef")


def test_translations_that_are_all_passed_over_are_announced(source, report):
    cit = '<cit type="trans" xml:lang="de"><quote>Tür</quote></cit>'
    text = tei(f"<entry><form><orth>porte</orth></form><sense>{cit}</sense></entry>")
    assert senses(source("a.tei", text, translated_into="de"))[0].translations == ("Tür",)
    assert "warning" not in report.text
    assert senses(source("a.tei", text))[0].translations == ()
    assert "skipped: 1 ('de'); set `translated_into`" in report.text


def test_dictd(source, tmp_path):
    articles = [
        "00-database-short\n   Toy\n",
        "key\n _I [ki:]\n 1. _n.\n  1) ключ (от двери); false key отмычка\n      2)_разг. разгадка,\n      код\n"
        "      3) = quay\n   2. _v. запирать\n",
        "chat /ʃa/ <n, masc>\n1. cat, tomcat\n2. chat\n",
    ]
    digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    index, start = "", 0
    for article in articles:
        place = [digits[number // 64] + digits[number % 64] for number in (start, len(article.encode()))]
        index += "\t".join([article.split()[0], *place]) + "\n"
        start += len(article.encode())
    source("toy.index", index)
    source("toy.dict.dz", gzip.compress("".join(articles).encode()))
    assert senses(Source(tmp_path)) == [
        Sense("key", rank=1, translations=("ключ",)),
        Sense("key", "", (), ("разг.",), Register.COLLOQUIAL, 2, translations=("разгадка", "код")),
        Sense("key", rank=3, translations=("запирать",)),
        Sense("chat", rank=1, translations=("cat", "tomcat")),
        Sense("chat", rank=2, translations=("chat",)),
    ]
    assert [pos for pos, _ in entries(Source(tmp_path))] == ["n", "n", "v", "n", "n"]
    with pytest.raises(InputError, match="name a folder that holds"):
        entries(Source(tmp_path / "toy.index"))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", json_lines(ROCK) + '{"word": "Ro', r"a\.jsonl:2: is not one JSON object .*`skip_broken: true`"),
        ("a.jsonl", json_lines(ROCK, {"word": ["Rock"]}), r"a\.jsonl:2: is not an entry of Wiktextract"),
        ("a.jsonl", json_lines({"word": "x" * 501}), r"a\.jsonl:1: .* over the limit of 500"),
        ("a.lift", LIFT.replace("</sense>", "", 1), r"a\.lift:11: is not well-formed"),
        ("a.tei", tei(f"<entry><form><orth>{'x' * 501}</orth></form></entry>"), r"a\.tei:2: .* over the limit"),
        ("a.tei", tei("<entry>" + "<sense>" * 200), r"a\.tei:2: .* nested over the limit"),
        ("a.sfm", "\\w kamu\n\\ge house\n", r"has no words .*fields before the first \\lx skipped: 2"),
    ],
    ids=range(7),
)
def test_faults_are_named(source, name, text, message):
    with pytest.raises(InputError, match=message):
        entries(source(name, text))


def test_real_dictionaries(shared, tmp_path):
    with tarfile.open(shared / "dictionaries/formats.tar.xz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (tmp_path / member.name.rpartition("/")[2]).write_bytes(archive.extractfile(member).read())

    def translations(name, word, language):
        return [
            sense.translations for sense in senses(Source(tmp_path / name, language=language)) if sense.word == word
        ]

    assert translations("fra-eng.tei", "batteur", "fr") == [("drummer", "percussionist"), ("whisk",)]
    assert translations("swh-eng.tei", "ndege", "sw") == [("bird",), ("airplane", "plane")]
    assert translations("lexicon_v0.13_FW.lift", "kêtê ngû sô asua pëpe", "sg") == [("pool",), ("waterhole",)]
    assert translations("de-de-extract.jsonl", "ausmachen", "de")[0][:2] == ("put out", "turn off")
    for language, word in (("pl", "śnieg"), ("ru", "снег"), ("es", "nieve")):
        assert "snow" in translations(f"{language}-{language}-extract.jsonl", word, language)[0]
