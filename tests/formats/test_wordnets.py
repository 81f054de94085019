"""The sources whose entries are synsets."""

import io
import lzma
import tarfile

import pytest
from readings import entries, links, senses

from wordkin.errors import InputError
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Register, Sense, Source

BASE = """<LexicalResource><Lexicon id="b" language="en-GB">
<LexicalEntry id="e1"><Lemma writtenForm="true_cat" partOfSpeech="n"/><Sense id="s1" synset="cat"/></LexicalEntry>
<LexicalEntry id="e2"><Lemma writtenForm="cat" partOfSpeech="n"/><Form writtenForm="cats"/>
  <Sense id="s2" synset="guy"/><Sense id="s3" synset="cat"><Example>A cat sat.</Example></Sense></LexicalEntry>
<LexicalEntry id="e3"><Lemma writtenForm="slang" partOfSpeech="n"/><Sense id="s4" synset="slang"/></LexicalEntry>
<LexicalEntry id="e4"><Lemma writtenForm="Tom" partOfSpeech="n"/><Sense id="s5" synset="tom"/></LexicalEntry>
<Synset id="guy" ili="in"><Definition>a man</Definition><SynsetRelation relType="exemplifies" target="slang"/></Synset>
<Synset id="cat" ili="i46593" members="s3 s1"><Definition>a feline</Definition>
  <Definition sourceSense="s1">no lion</Definition><SynsetRelation relType="instance_hyponym" target="tom"/></Synset>
<Synset id="tom"/><Synset id="slang"/>
</Lexicon></LexicalResource>"""
EXTENSION = """<LexicalResource><LexiconExtension id="x" language="en"><Extends id="b" version="1"/>
<LexicalEntry id="x1"><Lemma writtenForm="puss" partOfSpeech="n"/><Sense id="x2" synset="cat"/></LexicalEntry>
<ExternalLexicalEntry id="e4"><Sense id="x3" synset="male"/></ExternalLexicalEntry>
<ExternalSynset id="cat"/>
<Synset id="male" partOfSpeech="n"><SynsetRelation relType="hypernym" target="gap"/></Synset>
<Synset id="gap" partOfSpeech="n"><SynsetRelation relType="hypernym" target="cat"/></Synset>
</LexiconExtension></LexicalResource>"""


def test_lmf_keeps_senses_and_ids(source):
    lexicon = read_lexicon(source("a.xml", BASE, language="en"), "dictionary")
    cat, guy, _, _ = lexicon.synsets
    assert (cat.id, cat.ili, cat.pos, cat.kind, guy.ili) == ("cat", "i46593", "n", "synset", "")
    assert cat.senses == (
        Sense("cat", "a feline", ("A cat sat.",), rank=2, id="s3"),
        Sense("true cat", "no lion", rank=1, id="s1"),
    )
    assert guy.senses == (Sense("cat", "a man", (), ("slang",), Register.SLANG, 1, "s2"),)
    assert (lexicon.links, lexicon.instances, lexicon.links_name_senses) == ([(3, 0)], {(3, 0)}, True)


def test_lmf_reads_the_lexicon_in_the_language(source, tmp_path):
    source("en.xml", BASE)
    source("fr.xml", BASE.replace("en-GB", "fr").replace('"Tom"', '"Minou"'))
    assert entries(Source(tmp_path, language="fr"))[3:] == [("n", "Minou")]
    with pytest.raises(InputError, match="is in en, fr, not in de"):
        entries(Source(tmp_path, language="de"))


def test_an_lmf_extension_adds_to_its_base_and_links_pass_over_gaps(source, tmp_path):
    source("a.xml", EXTENSION)
    source("b.xml.gz", BASE)
    assert links(Source(tmp_path)) == [(("Tom",), ("cat", "true cat", "puss"))] * 2


def test_an_lmf_extension_alone_says_what_it_lacks(source, report):
    assert entries(source("a.xml", EXTENSION)) == [("n", "puss")]
    assert "senses of absent entries skipped: 1 ('e4'); put the base lexicon in the same folder" in report.text


def test_lmf_as_omw_packs_it(source, tmp_path):
    with tarfile.open(tmp_path / "omw.tar.xz", "w:xz") as archive:
        for name, text in (("omw/LICENSE", "Free"), ("omw/._a.xml", "\0"), ("omw/a.xml", BASE)):
            member = tarfile.TarInfo(name)
            member.size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    plain = entries(source("a.xml", BASE))
    assert entries(Source(tmp_path / "omw.tar.xz")) == plain
    assert entries(source("a.xml.xz", lzma.compress(BASE.encode()))) == plain


def test_a_fault_in_xml_has_its_line(source):
    with pytest.raises(InputError, match=r"a\.xml:4: a <Sense> has no synset"):
        entries(source("a.xml", BASE.replace(' synset="guy"', "")))


def test_omw_has_definitions_and_no_placeholders(source):
    text = (
        "# Name\tita\n00000001-s\tita:lemma\tbello\n00000001-s\tita:def\t0\tche piace\n00000001-s\tlemma\tben_fatto\n"
        "00000001-s\tita:exe\t0\tun bel cane\n00000001-s\tita:lemma\tGAP!\n00000002-n\tita:lemma\tPSEUDOGAP!\n"
    )
    (synset,) = read_lexicon(source("a.tab", text), "gold").synsets
    assert (synset.words, synset.pos, synset.id) == (("bello", "ben fatto"), "a", "00000001-s")
    assert synset.senses[0] == Sense("bello", "che piace", ("un bel cane",), rank=1)


def test_to_lose_most_of_a_file_is_an_error(source, report):
    text = "00000001-n\tlemma\tcane\nbroken\n"
    assert entries(source("a.tab", text, skip_broken=True)) == [("n", "cane")]
    assert "warning" in report.text
    with pytest.raises(InputError, match="most of it would be lost"):
        entries(source("a.tab", text + "broken\n", skip_broken=True))


def test_unldc(source):
    text = '# синсет\t\t\nнести,везти\t"CARRY|hin:x","move"\tcarry(icl>move>do,agt>thing)\nясно\t""\tclearly(icl>how)\n'
    assert entries(source("a.csv", text)) == [("v", "нести", "везти"), ("r", "ясно")]
    assert [sense.definition for sense in senses(source("a.csv", text))] == ["carry", "carry", ""]


def test_ruwordnet(source, tmp_path, report):
    synset = '<synset id="{0}" part_of_speech="V" definition="{2}"><sense id="s{0}">{1}</sense></synset>'
    relation = '<relation parent_id="{}" child_id="{}" name="{}"/>'
    relations = [(1, 2, "hypernym"), (2, 1, "hyponym"), (1, 9, "hypernym"), (2, 1, "cause")]
    synsets = synset.format(1, "БИТЬ БАКЛУША", "лениться") + synset.format(2, "ЖИТЬ", "")
    source("synsets.V.xml.gz", f"<synsets>{synsets}</synsets>")
    source("synset_relations.V.xml", f"<relations>{''.join(relation.format(*row) for row in relations)}</relations>")
    assert links(Source(tmp_path), "gold") == [(("бить баклуша",), ("жить",))]
    assert "links to absent entries skipped: 1" in report.text
    assert read_lexicon(Source(tmp_path), "gold").lemmatised_phrases

    source("senses.V.xml", '<senses><sense id="s1" synset_id="1" name="БИТЬ БАКЛУШИ"/></senses>')
    assert senses(Source(tmp_path))[0] == Sense("бить баклуши", "лениться", rank=1, id="s1")


def test_real_ruwordnet(shared):
    lexicon = read_lexicon(Source(shared / "mirror/ruwordnet"), "gold")
    assert (len(lexicon.synsets), len(lexicon.links)) == (20_417, 10_317)
    assert {synset.pos for synset in lexicon.synsets} == {"v", "a"}


def test_ruthes_with_and_without_its_concepts(source, tmp_path):
    words = "".join(f'<entry id="{n}"><name>{word}</name></entry>' for n, word in enumerate(["КОТ", "КОШКА", "ЗВЕРЬ"]))
    members = "".join(f'<entry_rel concept_id="{concept}" entry_id="{n}"/>' for n, concept in enumerate([7, 7, 8]))
    relations = '<rel from="7" to="8" name="ВЫШЕ"/><rel from="8" to="7" name="НИЖЕ"/>'
    source("text_entry.xml", f"<entries>{words}</entries>")
    source("synonyms.xml", f"<synonyms>{members}</synonyms>")
    source("relations.xml", f"<relations>{relations}</relations>")
    assert links(Source(tmp_path), "gold") == [(("кот", "кошка"), ("зверь",))]

    source("concepts.xml", '<concepts><concept id="7"><name>КОШКА</name><gloss>мурлыка</gloss></concept></concepts>')
    assert [sense.definition for sense in senses(Source(tmp_path))] == ["мурлыка", "мурлыка", ""]


def test_princetons_database(source, tmp_path):
    nouns = """  1 A licence
00000010 05 n 02 cat 0 true_cat 0 001 ~i 00000030 n 0000 | a feline; "a cat sat"; "cats purr"
00000020 18 n 02 guy 0 cat 1 001 ;u 00000040 n 0201 | a man
00000030 18 n 01 Tom 0 001 @i 00000010 n 0000 | a cat in films
00000040 10 n 01 slang 0 000 | casual words
"""
    source("data.noun", nouns)
    source("data.adj", "00000010 00 s 01 galore(ip) 0 000 | abundant\n")
    source("index.noun", "  1 A licence\ncat n 2 2 @ ~ 2 1 00000020 00000010  \n")
    source("noun.exc", "geese goose\n")
    lexicon = read_lexicon(Source(tmp_path), "dictionary")
    galore, cat, guy, _, _ = lexicon.synsets
    assert (galore.words, galore.pos, galore.id, cat.id) == (("galore",), "a", "00000010-s", "00000010-n")
    assert cat.senses[0] == Sense("cat", "a feline", ("a cat sat", "cats purr"), rank=2)
    assert guy.senses == (Sense("guy", "a man", rank=1), Sense("cat", "a man", (), ("slang",), Register.SLANG, 1))
    assert (lexicon.links, lexicon.instances) == ([(3, 1)], {(3, 1)})

    source("data.verb", "00000010 29 v 01 purr 0 002 @ 00000020 v 0000 | hum\n")
    with pytest.raises(InputError, match=r"data\.verb:1: .* is not a line of WordNet's database"):
        entries(Source(tmp_path))
