import gzip
import random

import pytest
from graph import plain

from wordkin.errors import InputError
from wordkin.formats import abc_fields
from wordkin.formats.abc import read_graph

AB, BC = frozenset("ab"), frozenset("bc")


@pytest.fixture
def read(tmp_path):
    def read(content):
        (tmp_path / "edges.tsv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_graph(tmp_path / "edges.tsv")

    return read


@pytest.mark.parametrize(
    "content",
    [
        "a\tb\t1\nb\tc\t2.5\n",
        "a\tb\nb\tc\t25e-1",
        "\ufeffa\tb\t\r\nb\tc\t2.5\t\t\r\n",
        "a\tb\rb\tc\t2.5\r",
        "# from\tto\n#note\n\n \t\t\n a \t b\t 1 \nb\tc\t2.5\n#",
        "#from, to\na b\n  b   c  2.5 \n",
        "a\tb\t0.5\nb\ta\t1\na\tb\t0.25\nc\tb\t2.5\nc\tc\t9\na\tc\t0\n",
        gzip.compress(b"a\tb\n") + gzip.compress(b"b\tc\t2.5\n"),
    ],
    ids=["plain", "no weight", "Windows", "old Mac", "comments", "spaces", "repeats", "gzip"],
)
def test_ways_to_write_one_graph(read, content):
    graph = read(content)
    assert (graph.names, plain.edges_by_name(graph)) == (["a", "b", "c"], {AB: 1, BC: 2.5})


def test_words_are_taken_as_they_are(read):
    words = ["атомная бомба", "раз, два", '"quoted', "#metoo", "Ёж", "ёж", "NA", "007", "a\u2028b", "x" * 100_000]
    assert read("".join(f"{word}\t{words[0]}\n" for word in words)).names == words


def test_a_word_alone_is_a_node(read):
    graph = read("a\tb\nlone word\nother\t\n")
    assert (graph.names, plain.edges_by_name(graph)) == (["a", "b", "lone word", "other"], {AB: 1})


@pytest.mark.parametrize("content", ["", "\n", "\ufeff", "# nothing\n"])
def test_an_empty_file_is_an_empty_graph(read, content):
    assert len(read(content)) == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        *((f"a\tb\n\nb\tc\t{weight}\n", f":3: the weight '{weight}'") for weight in ["-1", "nan", "inf", "0,5"]),
        ("u\tv\tw\na\tb\t1\n", ":1: .*--header"),
        ("a\tb\na\tb\t1\t2\n", ":2: has more than two words and a weight"),
        ("a\tb\n\tb\n", ":2: a word is missing"),
        ("a\t\t1\n", ":1: a word is missing"),
        ("a,b,1\n", ":1: has ',' and no tab"),
        ("a\tb\nёж\tb\n".encode("cp1251"), ":2: is not UTF-8"),
        ("a\tb\n".encode("utf-16-le"), ":1: is not UTF-8"),
        (gzip.compress(b"a\tb\n", mtime=0)[:-5], ": is a damaged gzip file"),
        pytest.param("a\tb\n" * 40_000 + "a\tb\tx\n", ":40001: the weight 'x'", id="far down"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(read, content, message):
    with pytest.raises(InputError, match=f"edges.tsv{message}"):
        read(content)


@pytest.mark.parametrize("seed", range(3))
def test_agrees_with_a_dict_while_the_table_grows(read, seed, monkeypatch):
    monkeypatch.setattr(abc_fields, "_LINES_AT_ONCE", 7)
    chance, expected = random.Random(seed), {}
    words = ["".join(chance.choices("aбc", k=chance.randint(1, 7))) for _ in range(4000)]
    edges = [(a, b, chance.random()) for a, b in zip(words[::2], words[1::2], strict=True)]
    for a, b, weight in sorted(edges, key=lambda edge: edge[2]):
        if a != b:
            expected[frozenset({a, b})] = weight
    graph = read("".join(f"{a}\t{b}\t{weight}\n" for a, b, weight in edges))
    assert (graph.names, plain.edges_by_name(graph)) == (list(dict.fromkeys(words)), expected)


@pytest.mark.parametrize("header", ["source\ttarget", "# edges\nWord1\tWord2\tWeight", "My graph\n\nfrom\tto\tscore"])
def test_a_known_header_is_no_edge(tmp_path, header):
    (tmp_path / "a.tsv").write_text(f"{header}\na\tb\n")
    assert list(read_graph(tmp_path / "a.tsv").names) == ["a", "b"]


def test_a_total_under_a_table_is_no_edge(tmp_path):
    (tmp_path / "a.tsv").write_text("source\ttarget\na\tb\nTotal\t1\n\n")
    assert list(read_graph(tmp_path / "a.tsv").names) == ["a", "b"]


@pytest.mark.parametrize("first", [("Fra", "Til"), ("v1", "v2")])
def test_a_line_that_may_be_a_header_is_left_to_the_user(tmp_path, first):
    (path := tmp_path / "a.tsv").write_text("\t".join(first) + "\ncar\tauto\n")
    with pytest.raises(InputError, match=r"a\.tsv:1: .*--header.*--no-header"):
        read_graph(path)
    assert set(read_graph(path, header=True).names) == {"car", "auto"}
    assert set(read_graph(path, header=False).names) == {*first, "car", "auto"}
