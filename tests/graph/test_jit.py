import os
import subprocess
import sys

import pytest

CALLEE = """
from wordkin.graph.jit import kernel

OFFSET = {offset}

@kernel
def inner(x):
    return x {operator} OFFSET
"""
CALLER = """
import sys
import numpy as np
import callee
from wordkin.graph.jit import kernel

@kernel
def outer(x):
    return np.full(2, callee.inner(x))

print(outer(eval(sys.argv[1]))[0], "loaded" if outer.stats.cache_hits else "compiled")
"""


@pytest.fixture
def start(tmp_path):
    def start(argument="10", **variables):
        variables = os.environ | {"WORDKIN_CACHE": str(tmp_path / "cache")} | variables
        command = [sys.executable, "-B", tmp_path / "caller.py", argument]
        return subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, text=True)

    (tmp_path / "caller.py").write_text(CALLER)
    (tmp_path / "callee.py").write_text(CALLEE.format(offset=1, operator="+"))
    return start


def answer(process):
    return process.communicate()[0].strip()


def test_an_edit_to_a_callee_or_a_constant_in_another_file_is_noticed(start, tmp_path):
    assert answer(start()) == "11 compiled"
    for offset, operator, expected in [(1, "-", "9 compiled"), (2, "-", "8 compiled"), (1, "+", "11 loaded")]:
        (tmp_path / "callee.py").write_text(CALLEE.format(offset=offset, operator=operator))
        assert answer(start()) == expected
    assert {path.name for path in tmp_path.iterdir()} == {"cache", "caller.py", "callee.py"}


def test_jobs_with_other_types_and_processors_share_the_cache(start):
    jobs = [{}, {"argument": "0.5"}, {"NUMBA_CPU_NAME": "generic"}]
    assert [answer(job) for job in [start(**job) for job in jobs]] == ["11 compiled", "1.5 compiled", "11 compiled"]
    assert [answer(job) for job in [start(**job) for job in jobs]] == ["11 loaded", "1.5 loaded", "11 loaded"]


def test_a_damaged_or_unwritable_cache_only_costs_time(start, tmp_path):
    assert answer(start(WORDKIN_CACHE=str(tmp_path / "caller.py" / "cache"))) == "11 compiled"
    answer(start())
    for path in (tmp_path / "cache" / "kernels").iterdir():
        path.write_bytes(path.read_bytes()[:500])
    assert answer(start()) == "11 compiled"
    assert answer(start()) == "11 loaded"
