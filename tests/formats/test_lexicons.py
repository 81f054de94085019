import gzip
from itertools import combinations

import pytest

from wordkin.errors import InputError
from wordkin.formats.lexicon.bilingual import two_languages
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.records import Source, Synset
from wordkin.spelling import fold

TRANSLATIONS = """
    house maison water eau bread pain window fenêtre street rue horse cheval kitchen cuisine morning matin
    evening soirée brother frère sister sœur teacher professeur weather temps knife couteau flower fleur bridge pont
    church église mountain montagne river rivière forest forêt cheese fromage butter beurre apple pomme shoulder épaule
    finger doigt mouth bouche tooth dent night nuit week semaine month mois year année king roi queen reine
    child enfant daughter fille friend ami neighbour voisin thought pensée laughter rire anger colère
    strength puissance height hauteur wedding noce building bâtiment meaning sens shadow ombre yellow jaune black noir
"""
ENGLISH, FRENCH = TRANSLATIONS.split()[::2], TRANSLATIONS.split()[1::2]


def words(source, role="dictionary"):
    return [synset.words for synset in read_lexicon(source, role).synsets]


def links(source, role="hypernyms"):
    lexicon = read_lexicon(source, role)
    return [(lexicon.synsets[low].words, lexicon.synsets[high].words) for low, high in lexicon.links]


@pytest.mark.parametrize(
    "text",
    [
        "атомная бомба\tбомба, атомная\nnan\t007\n",
        "Мой словарь\n\nатомная бомба\tбомба, атомная\n# later, maybe\nnan\t007\n",
        'Word 1,Word 2,Remarks\nатомная  бомба (разг.),"бомба, атомная",sure\nnan,007\nalone,\n',
        "Синоним;Слово\nбомба, атомная;атомная бомба\n007;nan\n",
        "\tатомная бомба\tбомба, атомная\n\tnan\t007\n",
        "word;other;relation\nатомная бомба;бомба, атомная;synonym\nhot;cold;antonym\nnan;007;Synonym\n",
    ],
)
def test_pairs_keep_their_words_whole(source, text):
    assert words(source("a.csv", text)) == [("атомная бомба", "бомба, атомная"), ("nan", "007")]


@pytest.mark.parametrize(
    "text",
    [
        "a\tb\t0.5\tnoun\nc\td\t\tV\ne\tf\t0\tn\n",
        "a;b;n;0,5\nc;d;verb;1\n",
        "POS,Weight,x,y\nNOUN,.5,a,b\nVERB,1,c,d\n",
    ],
)
def test_pairs_with_weights_and_parts_of_speech(source, text):
    synsets = read_lexicon(source("a.csv", text), "dictionary").synsets
    assert synsets == [Synset(("a", "b"), "n", 0.5), Synset(("c", "d"), "v")]


@pytest.mark.parametrize("text", ["cat,animal\ndog,animal\ncat,animal\n", "Hypernym,Hyponym\nanimal,cat\nanimal,dog\n"])
def test_is_a_pairs_are_links_between_words(source, text):
    assert links(source("a.csv", text)) == [(("cat",), ("animal",)), (("dog",), ("animal",))]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "a\tb\t1\nc\td\t-1\n", "a.tsv:2: the weight '-1'"),
        ("a.tsv", "a\tb\tnan\n", "a.tsv:1: the weight 'nan'"),
        ("a.tsv", "a\tb\t1\nc\td\tinf\n", "a.tsv:2: the weight 'inf'"),
        ("a.tsv", "a\tb\t1e999\n", "a.tsv:1: the weight '1e999'"),
        ("a.tsv", "big\tlarge\thuge\n", "a.tsv:1: 'huge' is neither a weight nor .*`format: synsets`"),
        ("a.txt", "big large\n", "a.txt:1: has one column"),
        ("a.csv", "a;b, c\nd;e, f\ng;h, i\n", "a.csv:1: 'b, c' and other cells look like lists"),
        ("a.csv", "word,synonym\na,b, c\n", "a.csv:2: has more cells than the header"),
        ("a.csv", "word,synonym\n", "has no words"),
        ("a.dat", "word|1\n", "a.dat:1: a MyThes file starts with the name of its encoding"),
        ("a.dat", "UTF-8\nword|2\n-|term\n", "a.dat:3: ends inside the entry of 'word'"),
        ("a.dat", "UTF-8\nword|1\n-|term\n-|more\n", "a.dat:4: .* is not a line such as"),
        ("a.tab", "word\tterm\n", "a.tab:1: .* is not a line such as"),
        ("a.xml", "<synsets>\n<synset>", "a.xml:2: is not well-formed XML"),
        ("a.xml", '<!DOCTYPE a [<!ENTITY e SYSTEM "other.txt">]><a>&e;</a>', "declares XML entities"),
        ("a.db", "words, not a database", "is not wiki-ru-wordnet's database"),
    ],
)
def test_faults_are_named(source, name, text, message):
    with pytest.raises(InputError, match=message):
        words(source(name, text))


def test_a_header_is_known_by_its_weight_column_alone(source):
    assert words(source("a.csv", "u,v,weight\na,b,2\n")) == [("a", "b")]


def test_words_that_could_be_headings_are_words_below_other_words(source):
    assert len(words(source("a.csv", "a,b\nc,d\ne,f\nsource,target\ng,h\n"))) == 5


def test_the_report_says_what_was_skipped(source, report):
    words(source("a.csv", "Title\nword,synonym,note\ncar (old),auto,x\nalone\n"))
    for said in ("title rows skipped: 1 ('Title')", "ignored: 1 ('note')", "with one word skipped: 1 ('alone')"):
        assert said in report.text


def test_translations_are_told_from_synonyms(source, report):
    words(source("a.csv", "дом,house\nвода,water\n"))
    assert "two languages" in report.text
    assert two_languages(ENGLISH, FRENCH)
    assert not two_languages(ENGLISH[::2] + FRENCH[::2], ENGLISH[1::2] + FRENCH[1::2])


@pytest.mark.parametrize(
    ("format", "text"),
    [
        ("synsets", "big, large, huge\nsmall, poly(A)\n"),
        ("synsets", "word 1\tword 2\tword 3\nbig\tlarge\thuge\nsmall\t\tpoly(A)\n"),
        ("synsets", "concept\tword\nc1\tbig\nc2\tsmall\nc1\tlarge\nc1\thuge\nc2\tpoly(A)\n"),
        (None, "word,synset\nbig,1\nlarge,1\nhuge,1\nsmall,2\npoly(A),2\n"),
        ("thesaurus", "big: large, huge (rare)\nsmall: poly(A)\n"),
        ("thesaurus", "Synonyms;Word\nlarge, huge (rare, old);big\npoly(A);small\n"),
        ("thesaurus", "word,synonym 1,synonym 2\nbig,large,huge\nsmall,poly(A)\n"),
    ],
)
def test_tables_of_synsets(source, format, text):
    synsets = read_lexicon(source("a.txt", text, format), "gold").synsets
    assert [synset.words for synset in synsets] == [("big", "large", "huge"), ("small", "poly(A)")]
    assert {synset.headed for synset in synsets} == {format == "thesaurus"}


def test_real_dictionaries_are_in_the_published_graph(shared):
    with gzip.open(shared / "graphs/russian-synonyms.tsv.gz", "rt", encoding="utf-8") as file:
        published = {frozenset(fold(word, "ru") for word in line.split("\t")[:2]) for line in file}
    for name in ("abramov", "unldc"):
        synsets = [{fold(word, "ru") for word in synset} for synset in words(Source(shared / "mirror" / name))]
        edges = {frozenset(pair) for synset in synsets for pair in combinations(synset, 2)}
        assert len(edges & published) > 0.99 * len(edges) > 20_000
