"""The lock and the conda environments keep in step with pyproject.toml."""

import re
import tomllib
from importlib.metadata import packages_distributions

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from wordkin.running.home import HOME

PROJECT = tomllib.loads((HOME / "pyproject.toml").read_text())["project"]
FROM_THE_WORKFLOWS_PYTHON = ("snakemake", "natasha", "wiki-ru-wordnet")
PYPI_NAMES = {"matplotlib-base": "matplotlib", "pytorch": "torch"}


def test_the_lock_satisfies_the_project():
    locked = re.findall(r"^([\w.-]+)==(\S+)", (HOME / "envs/requirements.txt").read_text(), re.MULTILINE)
    for wanted in map(Requirement, PROJECT["dependencies"] + PROJECT["optional-dependencies"]["dev"]):
        versions = [version for name, version in locked if name == canonicalize_name(wanted.name)]
        assert versions and all(version in wanted.specifier for version in versions), f"{wanted}: run envs/lock"


def test_each_run_time_library_is_used_outside_the_tests():
    code = "".join(path.read_text("utf-8") for top in ("src", "scripts") for path in (HOME / top).rglob("*.py"))
    providers = packages_distributions()
    imported = re.findall(r"^ *(?:from|import) (\w+)", code, re.MULTILINE)
    used = {canonicalize_name(library) for module in imported for library in providers.get(module, ())}
    wanted = [Requirement(line) for line in PROJECT["dependencies"]]
    unused = {canonicalize_name(line.name) for line in wanted if not line.marker or line.marker.evaluate()} - used
    assert [name for name in unused if not name.startswith(FROM_THE_WORKFLOWS_PYTHON)] == []


@pytest.mark.parametrize(("name", "extra"), [("wordkin", []), ("neural", PROJECT["optional-dependencies"]["neural"])])
def test_a_conda_environment_has_the_steps_libraries(name, extra):
    *from_conda, from_pip = yaml.safe_load((HOME / f"envs/{name}.yaml").read_bytes())["dependencies"]
    listed = {re.sub(r"^[\w-]+", lambda name: PYPI_NAMES.get(name[0], name[0]), line) for line in from_conda}
    lines = [line.partition(";")[0] for line in PROJECT["dependencies"] + extra]
    wanted = {line for line in lines if not line.startswith(FROM_THE_WORKFLOWS_PYTHON)}
    assert wanted - listed == set(from_pip["pip"])
