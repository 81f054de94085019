"""Bad settings, bad input, bad downloads and interrupted steps."""

import hashlib
import http.server
import threading
from types import SimpleNamespace

import pytest
import tiny

from wordkin.errors import WordkinError
from wordkin.running.obtain import obtain
from wordkin.running.settings import load_settings

CONTENT = b"a\tb\n" * 1000


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ontology": {"gld": None}}, "ontology.gld: there is no such setting; did you mean 'gold'?"),
        ({"entities": {"features": {"n": 0}}}, "entities.features.n: 0 is less than"),
        ({"entities": {"corpora": [{"path": "."}]}}, "entities.corpora.0: 'language' is a required"),
        ({"entities": {"corpora": ["smaple"]}}, "entities.corpora: 'smaple' is not a known source"),
        ({"entities": {"corpora": ["sample", "sample"]}}, "2 entries are called 'sample'"),
        ({"ontology": {"language": "fr"}}, "wiktionary is in 'ru', but ontology.language is 'fr'"),
        ({"ontology": {"vectors": {"path": "missing.vec"}}}, "ontology.vectors.path: there is no missing.vec"),
        ({"ontology": {"previous": "results/ontology/wordnet.xml"}}, "runs overwrite what is in results/"),
        ({"ontology": {"holdout": {"source": "mine"}}}, "'mine' is not one of the dictionaries"),
        ({"ontology": {"holdout": {"share": 0.8}}}, "at most 0.5 of wiktionary"),
        ({"ontology": {"methods": [{"name": "mine"}]}}, "one of clustering and clusters"),
    ],
)
def test_a_bad_setting_is_named_in_one_line(changes, message):
    with pytest.raises(WordkinError) as raised:
        load_settings(changes)
    assert message in str(raised.value)
    assert "\n" not in str(raised.value)


def test_a_file_name_that_snakemake_would_expand_is_refused_if_it_is_read(wordkin, tmp_path):
    (tmp_path / "texts").mkdir()
    for name in ("a.txt", "<a>photo.jpg", "<b>old.txt"):
        (tmp_path / "texts" / name).touch()
    config = {"entities": {"corpora": [{"path": "texts", "language": "en"}]}, "ontology": {"dictionaries": []}}
    done = wordkin(tmp_path, "run", "-n", config=config, check=False)
    assert done.stderr.endswith("takes <b> in a path for a placeholder; rename texts/<b>old.txt\n")


def test_values_from_the_command_line_get_their_types():
    ontology = load_settings({"ontology": {"gold": "null", "seeds": "2", "projection": {"clusters": ["3"]}}})[
        "ontology"
    ]
    assert (ontology["gold"], ontology["seeds"], ontology["projection"]["clusters"]) == (None, 2, [3])


def test_a_typo_stops_the_run_with_no_traceback(wordkin, tmp_path):
    done = wordkin(tmp_path, "run", config={"sed": 1}, check=False)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1] == "wordkin: error: sed: there is no such setting; did you mean 'seed'?"
    assert "Traceback" not in done.stderr


def test_bad_input_is_named_on_the_terminal_and_earlier_results_stay(tiny_run, rerun_folder, wordkin):
    (rerun_folder / "first.tsv").write_text("a\tb\t1\nc\td\t-1\n")
    done = wordkin(rerun_folder, "run", config=tiny.CONFIG, check=False)
    assert done.returncode == 1
    assert "wordkin: error: first.tsv:2: " in done.stderr
    assert "Traceback" not in done.stderr
    assert "Traceback" in (rerun_folder / "results/logs/read_lexicon/dictionary/first.log").read_text("utf-8")
    for name in ("ontology_eval.tsv", "ontology/wordnet.xml", "ontology/concepts.tsv"):
        assert (rerun_folder / "results" / name).read_bytes() == (tiny_run / "results" / name).read_bytes()


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A source whose one file is on a loopback server, which sends `body` as if it were CONTENT."""
    monkeypatch.setenv("WORDKIN_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("wordkin.running.obtain.RETRY_SECONDS", (0, 0))
    state = SimpleNamespace(body=CONTENT, requests=0, statuses=[])

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            state.requests += 1
            self.send_response(state.statuses.pop(0) if state.statuses else 200)
            self.send_header("Content-Length", str(len(CONTENT)))
            self.end_headers()
            self.wfile.write(state.body)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{listening.server_port}/a.tsv"
        state.files = {"a.tsv": {"sha256": hashlib.sha256(CONTENT).hexdigest(), "url": url}}
        yield state
        listening.shutdown()


def test_runs_share_one_download_also_at_the_same_time(server, tmp_path):
    runs = [threading.Thread(target=obtain, args=["s", server.files, None, tmp_path / str(n)]) for n in range(4)]
    for run in runs:
        run.start()
    for run in runs:
        run.join()
    server.requests = 0
    obtain("s", server.files, None, tmp_path / "4")
    assert server.requests == 0
    assert {(tmp_path / f"{number}/a.tsv").read_bytes() for number in range(5)} == {CONTENT}


@pytest.mark.parametrize("body", [CONTENT[:100], CONTENT[::-1]], ids=["cut", "corrupted"])
def test_a_bad_download_is_refused_and_not_kept(server, tmp_path, body):
    server.body = body
    with pytest.raises(WordkinError, match=r"Save http://127.*as FOLDER/s/a.tsv, and set `mirror: FOLDER`"):
        obtain("s", server.files, None, tmp_path / "first")
    server.body = CONTENT
    obtain("s", server.files, None, tmp_path / "second")
    assert (tmp_path / "second/a.tsv").read_bytes() == CONTENT


def test_a_busy_server_is_tried_again(server, tmp_path):
    server.statuses = [503, 429]
    obtain("s", server.files, None, tmp_path / "out")
    assert (server.requests, (tmp_path / "out/a.tsv").read_bytes()) == (3, CONTENT)


@pytest.mark.parametrize(("statuses", "requests"), [([404], 1), ([503] * 9, 3)])
def test_a_missing_file_or_a_server_that_stays_busy_is_given_up(server, tmp_path, statuses, requests):
    server.statuses = list(statuses)
    with pytest.raises(WordkinError, match=f"HTTP Error {statuses[0]}"):
        obtain("s", server.files, None, tmp_path / "out")
    assert server.requests == requests


def test_a_mirror_is_read_before_any_download(server, tmp_path):
    (tmp_path / "mirror/s").mkdir(parents=True)
    (tmp_path / "mirror/s/a.tsv").write_bytes(CONTENT)
    obtain("s", server.files, tmp_path / "mirror", tmp_path / "out")
    assert (server.requests, (tmp_path / "out/a.tsv").read_bytes()) == (0, CONTENT)
