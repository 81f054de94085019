"""What a failed or killed run leaves, and what becomes of a result that a person has edited."""

import os
import re
import signal
import subprocess
import sys
import time

import tiny

EXPORTS = ("wordnet.xml", "skos.ttl", "concepts.tsv", "relations.tsv", "review.tsv")


def contents(folder, names):
    return {name: (folder / name).read_bytes() for name in names}


def test_a_failed_export_leaves_the_earlier_wordnet_and_its_review(tiny_run, rerun_folder, wordkin):
    (rerun_folder / "cut.xml").write_bytes((tiny_run / "results/ontology/wordnet.xml").read_bytes()[:600])
    (rerun_folder / "corrections.csv").write_text(f"action,word,other\ndrop,{tiny.SYNSETS[60][0]}\n")
    ontology = tiny.CONFIG["ontology"] | {"previous": "cut.xml", "corrections": "corrections.csv"}
    done = wordkin(rerun_folder, "run", "--keep-going", config=tiny.CONFIG | {"ontology": ontology}, check=False)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("wordkin: error: cut.xml:")
    assert "Traceback" not in done.stderr and "Exception" not in done.stderr
    assert contents(rerun_folder / "results/ontology", EXPORTS) == contents(tiny_run / "results/ontology", EXPORTS)


def test_an_edited_result_is_copied_and_named_before_it_is_made_again(tiny_run, rerun_folder, wordkin):
    names = ["results/ontology/review.tsv", "results/entities/reports/clusters.tsv"]
    for name in names:
        (rerun_folder / name).write_text(f"my notes on {name}")
    said = wordkin(rerun_folder, "run", *names, config=tiny.CONFIG).stderr
    copies = dict(re.findall(r"wordkin: kept: (\S+) was edited; that version is now (\S+)", said))
    assert [(rerun_folder / copies[name]).read_text() for name in names] == [f"my notes on {name}" for name in names]
    assert contents(rerun_folder, names) == contents(tiny_run, names)


def test_a_kill_while_the_report_is_written_leaves_it_whole_and_the_next_run_goes_on(tiny_run, rerun_folder, wordkin):
    names = [path.relative_to(tiny_run) for path in tiny_run.glob("results/tables/[!.]*")] + ["results/report.html"]
    command = [sys.executable, "-m", "wordkin", "run", "--forcerun", "write_report"]
    with subprocess.Popen(command, cwd=rerun_folder, start_new_session=True) as run:
        while not list(rerun_folder.glob(".snakemake/scripts/*write_report*")):
            assert run.poll() is None
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGKILL)
    assert (rerun_folder / ".snakemake/backups/results/tables").is_dir()  # which internals.smk relies on
    assert contents(rerun_folder, names) == contents(tiny_run, names)
    wordkin(rerun_folder, "run", "--unlock")
    assert "write_report" in wordkin(rerun_folder, "run").stderr
    assert contents(rerun_folder, names) == contents(tiny_run, names)


def test_a_step_that_dies_without_a_word_gets_snakemakes_account(rerun_folder, wordkin):
    (rerun_folder / "mine.py").write_text("import os\ndef cluster(graph, seed):\n    os.kill(os.getpid(), 9)\n")
    entities = tiny.CONFIG["entities"] | {"methods": [{"name": "mine", "clustering": "mine.py:cluster"}]}
    target = "results/entities/reports/methods/mine.tsv"
    done = wordkin(rerun_folder, "run", target, config=tiny.CONFIG | {"entities": entities}, check=False)
    assert "cluster_names_by_own_method reports mine failed" in done.stderr
    assert re.search("SIGKILL|exit status 137", done.stderr)
