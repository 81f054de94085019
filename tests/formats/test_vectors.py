import sys
import tracemalloc

import numpy as np
import pytest

from wordkin.errors import InputError
from wordkin.formats.records import Source
from wordkin.formats.vectors import read_vectors

KEYS = ["Ёж_NOUN", "еж_VERB", "кот", "атомная::бомба_NOUN", "new_york", "c_d", "прочее"]
WANTED = {"кот", "еж", "атомная бомба", "new york", "c d", "нет"}
MATRIX = np.random.default_rng(0).normal(size=(len(KEYS), 4)).astype(np.float32)


def check(source):
    vectors = read_vectors(source, WANTED)
    assert vectors.words == ["еж", "кот", "атомная бомба", "new york", "c d"]
    assert vectors.matrix.dtype == np.float32
    np.testing.assert_allclose(vectors.matrix, MATRIX[[0, 2, 3, 4, 5]], rtol=1e-6)


@pytest.mark.parametrize(
    ("name", "options"),
    [("a.vec", {}), ("a.txt.gz", {"write_header": False}), ("a.bin", {"binary": True}), ("a.bin.gz", {"binary": True})],
)
def test_what_gensim_writes(tmp_path, name, options, report):
    model = pytest.importorskip("gensim.models").KeyedVectors(4)
    model.add_vectors(KEYS, MATRIX)
    model.save_word2vec_format(str(tmp_path / name), **options)
    check(Source(tmp_path / name, language="ru"))
    assert "vectors for 5 of 6 words" in report.text


def test_what_word2vec_itself_writes(source):
    keys = [*(key.encode() for key in KEYS[:-1]), "обрезано".encode()[:-1]]
    rows = b"".join(key + b" " + row.tobytes() + b"\n" for key, row in zip(keys, MATRIX, strict=True))
    check(source("a.bin", b"7 4\n" + rows, language="ru"))


def test_a_spacy_model(tmp_path):
    from spacy.vectors import Vectors
    from spacy.vocab import Vocab

    vocabulary = Vocab(strings=KEYS)
    vocabulary.vectors = Vectors(strings=vocabulary.strings, data=MATRIX, keys=KEYS)
    (tmp_path / "model").mkdir()
    vocabulary.to_disk(tmp_path / "model/vocab")
    check(Source(tmp_path, language="ru"))


def test_navec(tmp_path):
    from navec import Navec
    from navec.meta import Meta
    from navec.pq import PQ
    from navec.vocab import Vocab

    quantised = PQ(len(KEYS), 4, 1, len(KEYS), np.arange(len(KEYS))[:, None], MATRIX[None])
    Navec(Meta("test"), Vocab(KEYS, [1] * len(KEYS)), quantised).dump(tmp_path / "a.tar")
    check(Source(tmp_path / "a.tar", language="ru"))


def test_fasttext_gives_vectors_to_unknown_words(tmp_path):
    fasttext = pytest.importorskip("gensim.models.fasttext")
    model = fasttext.FastText([["кот", "пёс"]], vector_size=4, min_count=1, bucket=100, workers=1)
    fasttext.save_facebook_model(model, str(tmp_path / "a.bin"))
    vectors = read_vectors(Source(tmp_path / "a.bin", language="ru"), {"пес", "котик"})
    assert vectors.words == ["пес", "котик"]
    np.testing.assert_allclose(vectors.matrix, model.wv[["пёс", "котик"]], atol=1e-6)


def test_fasttext_without_gensim_says_what_to_do(source, monkeypatch):
    monkeypatch.setitem(sys.modules, "gensim.models.fasttext", None)
    with pytest.raises(InputError, match=r"gensim, which is not installed; .* \.vec file"):
        read_vectors(source("a.bin", b"\xba\x16\x4f\x2f\x0c"), {"a"})


@pytest.mark.parametrize("key", ["/c/{}/{}", "{}:{}", "{}/{}", "{}/{}|NOUN"])
def test_keys_that_name_their_language(source, key):
    rows = [("de", "auto"), ("fr", "auto"), ("fr", "voiture"), ("fr", "pomme_de_terre")]
    text = "".join(f"{key.format(*row)} {number}\n" for number, row in enumerate(rows, 1))
    vectors = read_vectors(source("a.txt", text, language="fr"), {"auto", "voiture", "pomme de terre"})
    assert (vectors.words, vectors.matrix.tolist()) == (["auto", "voiture", "pomme de terre"], [[2], [3], [4]])


def test_keys_with_spaces_and_vectors_with_no_direction(source):
    text = "5 2\r\nnew york 1 2 \r\n  3 4\r\nzero 0 0\r\nbad nan 1\r\ntab\t5\t6\r\n"
    vectors = read_vectors(source("a.vec", text), {"new york", "zero", "bad", "tab"})
    assert (vectors.words, vectors.matrix.tolist()) == (["new york", "tab"], [[1, 2], [5, 6]])


def test_only_wanted_rows_are_held(source):
    row = np.ones(500, "<f4").tobytes()
    large = source("a.bin", b"10000 500\n" + b"".join(b"w%d " % number + row for number in range(10_000)))
    tracemalloc.start()
    vectors = read_vectors(large, {"w0", "w9999"})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert vectors.matrix.tolist() == [[1] * 500] * 2
    assert peak < large.path.stat().st_size / 4


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.vec", b"2 1\na 1\n\xff 2\n", "a.vec:3: is not UTF-8"),
        ("a.vec", "2 2\nb 1 2\nc 1\n", "a.vec:3: has 1 numbers where the others have 2"),
        ("a.vec", "1 2\na 1 x\n", "a.vec:2: in the vector of 'a'"),
        ("a.vec", "3 1\na 1\n", "cut short: it has 1 of the 3"),
        ("a.vec", "1 1\nb 1\n", "vectors for 0 of 1 words; its keys start with 'b', and the words with 'a'"),
        ("a.txt", "just words\n", "a.txt:1: 'just words' is not a word and its numbers"),
        ("a.bin", b"99999999999 2\na 12345678", "cut short or corrupted at vector 2"),
        ("a.bin", b"1 999999999\n", "over the limit"),
        ("a.bin", b"\xba\x16\x4f\x2f\x0c", "cut short"),
        ("a.tar", b"nothing", "not a Navec archive"),
        ("a.model", b"\x80\x04", "pickle"),
    ],
)
def test_faults_are_named(source, name, content, message):
    with pytest.raises(InputError, match=message):
        read_vectors(source(name, content), {"a"})
