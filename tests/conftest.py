import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import tiny
import yaml

SHARED = Path(__file__).parents[2] / "shared"


def pytest_addoption(parser):
    parser.addoption("--walks", type=int, default=1, help="random walks of edits and runs, in test_promise.py")
    parser.addoption("--rounds", type=int, default=2, help="runs in each of them")


@pytest.fixture(scope="session")
def shared():
    """Third-party data, which the project does not contain."""
    if not (SHARED / "mirror").is_dir():
        pytest.skip("needs third-party data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def wordkin():
    """Runs the `wordkin` command in a folder, after writing `config` there as its wordkin.yaml."""

    def run(folder, *arguments, config=None, check=True, env=None, **options):
        if config is not None:
            (folder / "wordkin.yaml").write_text(yaml.safe_dump(config, allow_unicode=True), "utf-8")
        done = subprocess.run(
            [sys.executable, "-m", "wordkin", *map(str, arguments)],
            cwd=folder,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
            **options,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def tiny_run(wordkin, tmp_path_factory):
    """A folder with a finished default run on the tiny data, made once for all workers. Do not change it."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    folder = base / "tiny run, готово"
    with (base / "tiny.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        folder.mkdir(exist_ok=True)
        if not (base / "tiny.done").exists():
            shutil.rmtree(folder / "reports", ignore_errors=True)
            wordkin(folder, "run", config=tiny.write(folder))
            (base / "tiny.done").touch()
    return folder


@pytest.fixture
def rerun_folder(tiny_run, tmp_path):
    """A copy of that run to change, with its files' times but without Snakemake's own records."""
    return shutil.copytree(tiny_run, tmp_path / "copy", ignore=shutil.ignore_patterns(".snakemake"))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    """The folder of a small BERT with random weights, which spells words out and states no length."""
    torch, transformers = pytest.importorskip("torch"), pytest.importorskip("transformers")
    folder, letters = tmp_path_factory.mktemp("encoder"), "abcdefghijklmnopqrstuvwxyz"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", ".", *letters, *(f"##{letter}" for letter in letters)]
    (folder / "vocab.txt").write_text("\n".join(pieces))
    transformers.BertTokenizerFast.from_pretrained(folder).save_pretrained(folder)
    torch.manual_seed(0)
    size = {"hidden_size": 16, "num_hidden_layers": 12, "num_attention_heads": 2, "intermediate_size": 16}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(pieces), **size)).save_pretrained(folder)
    return folder
