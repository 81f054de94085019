import gzip

import pytest
from graph import plain

import wordkin as library

EDGES = list(plain.random_graph(0, 120).edges(data="weight"))


def as_lines(rows):
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("arguments", "function", "options"),
    [
        ("", "watset", {}),
        ("--method cw --seed 3", "chinese_whispers", {"seed": 3}),
        ("--method mcl --inflation 1.5", "mcl", {"inflation": 1.5}),
        ("--method maxmax -", "maxmax", {}),
        (
            "--local cw-lin --global mcl --disambiguation original -I 3",
            "watset",
            {"local": "cw-lin", "global_": "mcl", "disambiguation": "original", "inflation": 3},
        ),
    ],
)
def test_the_command_gives_the_librarys_clusters(wordkin, tmp_path, arguments, function, options):
    done = wordkin(tmp_path, "cluster", *arguments.split(), input=as_lines(EDGES))
    assert (done.stdout, done.stderr) == (as_lines(getattr(library, function)(EDGES, **options)), "")


def test_the_same_bytes_from_any_files_threads_and_hash_seed(wordkin, tmp_path):
    flipped = [(b, a, weight) for a, b, weight in reversed(EDGES)]
    (tmp_path / "all.tsv").write_text(as_lines(EDGES))
    (tmp_path / "some.tsv.gz").write_bytes(gzip.compress(as_lines(flipped[:99]).encode()))
    (tmp_path / "rest.tsv").write_text(as_lines(flipped[99:]))
    for run, arguments in [("1", ["all.tsv"]), ("8", ["some.tsv.gz", "rest.tsv"])]:
        options = ["--threads", run, "-o", f"{run}.gz", "--senses", f"{run}.senses"]
        wordkin(tmp_path, "cluster", *arguments, *options, env={"PYTHONHASHSEED": run})
    for ending in ("gz", "senses"):
        assert (tmp_path / f"1.{ending}").read_bytes() == (tmp_path / f"8.{ending}").read_bytes()
    assert gzip.decompress((tmp_path / "1.gz").read_bytes()).decode() == as_lines(library.watset(EDGES))
    senses = sorted(library.senses(EDGES).items())
    rows = [(word, number, *context) for word, contexts in senses for number, context in enumerate(contexts)]
    assert (tmp_path / "1.senses").read_text() == as_lines(rows)


def test_phrases_survive_in_any_locale(wordkin, tmp_path):
    done = wordkin(tmp_path, "cluster", input="атомная бомба\tА-бомба, ядерная\n", env={"PYTHONIOENCODING": "ascii"})
    assert done.stdout == "А-бомба, ядерная\tатомная бомба\n"


def test_what_may_surprise_is_pointed_out(wordkin, tmp_path):
    done = wordkin(tmp_path, "cluster", "--inflation", "3", input="café\tbar\ncafe\u0301\tpub\n")
    assert done.stdout == "bar\tcafé\ncafe\u0301\tpub\n"
    assert "'café' is two words" in done.stderr
    assert "--inflation has no effect" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "standard input:2: the weight '-1'"),
        ("missing.tsv", "missing.tsv"),
        ("--method mcl --local cw", "--local is an option of --method watset"),
        ("--method mcl --inflation 0.5", "inflation must be a number above 1"),
        ("--threads 0", "must be at least 1"),
        ("-o nowhere/out.tsv", "no such folder"),
    ],
)
def test_a_mistake_gets_one_line(wordkin, tmp_path, arguments, message):
    done = wordkin(tmp_path, "cluster", *arguments.split(), input="a\tb\na\tc\t-1\n", check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
