"""The frame around a step: when its outputs appear, what its stamp vouches for, and what becomes of edits."""

import os
from pathlib import Path
from types import SimpleNamespace

import pytest

from wordkin.running import rollback
from wordkin.running.job import log, running
from wordkin.running.stamps import Step, stamp_digests

SOURCE, TABLE, FOLDER = Path("source.txt"), Path("results/table.tsv"), Path("results/figures")
STEP = Step(Path("results/stamps/copy"), {"times": 1}, {"source": [SOURCE]}, [TABLE, FOLDER])


class Named(list):
    """Stands in for a rule's list of named files."""

    def __init__(self, **files):
        super().__init__(map(str, files.values()))
        self.items = dict(zip(files, self, strict=True)).items


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for attribute in ("handlers", "propagate", "level"):
        monkeypatch.setattr(log, attribute, getattr(log, attribute))
    monkeypatch.chdir(tmp_path)
    STEP.folder.mkdir(parents=True)
    SOURCE.write_text("first")


def run(meanwhile=lambda: None):
    inputs, outputs = Named(source=SOURCE, stamp=STEP.folder), Named(table=TABLE, folder=FOLDER)
    rule = SimpleNamespace(log=["log"], input=inputs, output=outputs, params=STEP.settings, wildcards={}, threads=1)
    with running(rule) as job:
        job.output.folder.mkdir()
        for path in (job.output.table, job.output.folder / "a.svg"):
            path.write_text(job.input.source.read_text())
        meanwhile()


def is_current():
    return STEP.is_current(stamp_digests(Path("results")))


def kept():
    return sorted(path.read_text() for path in Path("results/edited").rglob("*.*"))


def test_an_output_has_no_name_until_its_step_has_finished(capsys):
    def fill_the_disk():
        assert not TABLE.exists()
        raise OSError(28, "No space left on device")

    with pytest.raises(SystemExit):
        run(fill_the_disk)
    assert os.listdir("results") == ["stamps"]  # noqa: PTH208
    assert capsys.readouterr().err == "wordkin: error: [Errno 28] No space left on device\n"


def test_an_input_counts_by_its_content_whatever_its_date():
    run()
    SOURCE.touch()
    assert is_current()
    date = SOURCE.stat().st_mtime_ns
    SOURCE.write_text("other")
    os.utime(SOURCE, ns=(date, date))
    assert not is_current()


def test_an_input_that_changes_while_it_is_read_fails_the_step(capsys):
    run()
    with pytest.raises(SystemExit):
        run(lambda: SOURCE.write_text("second"))
    assert "source.txt changed while it was being read" in capsys.readouterr().err
    assert TABLE.read_text() == "first"


def test_edits_before_and_during_a_step_are_kept_and_named(capsys):
    run()
    TABLE.write_text("before")
    (FOLDER / "mine.svg").write_text("added")
    assert not is_current()
    run(lambda: TABLE.write_text("during"))
    assert (kept(), TABLE.read_text(), is_current()) == (["added", "before", "during"], "first", True)
    assert capsys.readouterr().err.count("was edited; that version is now results/edited/") == 3


def test_results_that_nobody_edited_are_not_kept():
    run()
    SOURCE.write_text("second")
    run()
    assert (kept(), TABLE.read_text()) == ([], "second")


def test_with_no_stamp_whatever_differs_is_kept():
    run()
    STEP.stamp.write_text('{"code": "as the first release wrote it"}')
    TABLE.write_text("mine")
    run()
    assert kept() == ["mine"]


def test_a_rollback_restores_the_outputs_and_their_stamp_but_keeps_an_edit():
    run()
    rollback.save(STEP)
    SOURCE.write_text("second")
    run()
    TABLE.write_text("mine")
    (line,) = rollback.restore(STEP, stamp_digests(Path("results")))
    assert "results/table.tsv was edited" in line
    assert (kept(), TABLE.read_text(), (FOLDER / "a.svg").read_text()) == (["mine"], "first", "first")
    assert not is_current()
    SOURCE.write_text("first")
    assert is_current()
