"""Past a limit, a reader refuses in bounded memory; on any input, it gives a result or an InputError."""

import gzip
import resource
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wordkin.errors import InputError
from wordkin.formats.clusters import read_clusters
from wordkin.formats.corpora import read_corpus
from wordkin.formats.labels import read_labels
from wordkin.formats.lexicons import read_lexicon
from wordkin.formats.vectors import read_vectors

MEMORY_CAP = 600 * 2**20
READ = """
import sys
from pathlib import Path
from wordkin.errors import InputError
from wordkin.formats import corpora, lexicons, records

source = records.Source(Path(sys.argv[1]), sys.argv[2])
try:
    list(corpora.read_corpus(source)) if source.format in corpora.FORMATS else lexicons.read_lexicon(source, "gold")
except InputError as error:
    print(error)
"""


@pytest.mark.parametrize(
    ("format", "start", "piece", "megabytes", "message"),
    [
        ("text", b"", b"word ", 2000, "100,000,000 characters"),
        ("whisper", b"[", b"0,", 2000, "100,000,000 characters"),
        ("pairs", b"", b"a,b\n", 2000, "100,000,000 characters"),
        ("conll", b"", b"a O\n", 40, "5,000,000 lines"),
        ("synsets", b"", b"a,", 40, ":1: the line is over the limit"),
        ("mythes", b"UTF-8\n", b"a|", 2000, ":2: the line is over the limit"),
        ("lmf", b"<a>", b"text ", 2000, "over the limit"),
        ("lmf", b"<a>", b"<b/>", 2000, "over the limit"),
    ],
)
def test_a_huge_file_is_refused_under_a_memory_cap(tmp_path, format, start, piece, megabytes, message):
    path = tmp_path / "huge.gz"
    path.write_bytes(gzip.compress(start) + gzip.compress(piece * (10**6 // len(piece))) * megabytes)
    cap = partial(resource.setrlimit, resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    done = subprocess.run(
        [sys.executable, "-c", READ, path, format], capture_output=True, text=True, preexec_fn=cap, timeout=60
    )
    assert message in done.stdout, done.stderr


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n" + ",".join(map(str, range(1001))), "a.csv:2: the entry of '0' has 1,001 words"),
        ("a," + "b" * 501, "a.csv:1: .* over the limit of 500 characters"),
    ],
    ids=["entry", "word"],
)
def test_a_huge_entry_is_refused(source, text, message):
    with pytest.raises(InputError, match=message):
        read_lexicon(source("a.csv", text, "synsets"), "dictionary")


def corpus(source):
    for document in read_corpus(source):
        bounds = [bound for span in document.spans or () for bound in (span.start, span.end)]
        assert bounds == sorted(bounds) and max(bounds, default=0) <= len(document.text)


def lexicon(source):
    for role in ("dictionary", "hypernyms"):
        assert all(synset.words and all(synset.words) for synset in read_lexicon(source, role).synsets)


TABLE = [
    "word",
    "synonym",
    "weight",
    "name",
    "cluster",
    "text",
    "a",
    "b c",
    "1",
    "0,5",
    ",",
    ";",
    "\t",
    '"',
    "(x)",
    ": ",
    "# ",
]
READERS = {
    "text": (corpus, ["a long enough line of some words, to be wrapped", "-", ".", "É"]),
    "marked": (corpus, ["[", "]", "](x)", "]()", "a", "e\u0301", "1\t", "\u00ad"]),
    "column": (corpus, TABLE),
    "conll": (corpus, ["a", "1", "\t", "O", "B-X", "I-X", "E", "#", "-DOCSTART-", "a\tI-X\n"]),
    "conllu": (corpus, ["1", "1-2", "2", "1.1", "#", "\ta", "\t_" * 7, "\tNE=B-X\n", "\t_\n", "\tNE"]),
    "whisper": (corpus, ['{"segments":', "[", "]", "}", '{"text":"a"}', '"\\ud800"', ",", "1"]),
    "pairs": (lexicon, TABLE),
    "synsets": (lexicon, TABLE),
    "thesaurus": (lexicon, TABLE),
    "mythes": (lexicon, ["UTF-8\n", "a|1\n", "|", "0", "b", "(generic term)", "(noun)"]),
    "unldc": (lexicon, ["a", ",", "\t", "#", "(icl>do)"]),
    "omw": (lexicon, ["1-n\t", "lemma\t", "a", "_", "#"]),
    "word2vec": (lambda source: read_vectors(source, {"a"}), ["a", "0", "1", "2 ", "1 2\n", "\t", "x", "1e99"]),
    "word2vec-binary": (lambda source: read_vectors(source, {"a"}), ["1 1\n", "2 0\n", "a ", "abcd", "²"]),
    "clusters": (read_clusters, TABLE),
    "labels": (read_labels, TABLE),
}


@pytest.mark.parametrize("format", READERS)
@settings(derandomize=True, database=None, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(data=st.data())
def test_any_input_gives_a_result_or_a_message(source, format, data):
    read, pieces = READERS[format]
    text = "".join(data.draw(st.lists(st.sampled_from([*pieces, "\n", " "]), max_size=25)))
    with suppress(InputError):
        read(source(data.draw(st.sampled_from(["a.txt", "a.csv"])), text, format))
