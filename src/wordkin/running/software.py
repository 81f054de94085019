"""The code that a step has run: wordkin's modules and the user's by their digests, and libraries by their versions."""

import os
import sys
import sysconfig
from collections.abc import Mapping
from functools import cache
from importlib.metadata import distributions, packages_distributions
from pathlib import Path
from typing import Any

from wordkin.running.digests import Digests, status
from wordkin.running.home import HOME, PACKAGE

# The Snakefile puts its `sys.prefix` here, so a step can tell that it runs in an environment of its own.
WORKFLOW_PREFIX = "WORDKIN_WORKFLOW_PREFIX"

_SITES = {"site-packages", "dist-packages"}
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def loaded_software(digests: Digests, started_ns: int) -> dict[str, Any]:
    """What this process has imported. A module that changed after the step's start gets no digest."""
    modules, packages = set(), set()
    for name, module in list(sys.modules.items()):
        if not isinstance(location := getattr(module, "__dict__", {}).get("__file__"), str):
            continue
        file = Path(location).absolute()
        if file.is_relative_to(PACKAGE):
            modules.add(file)
        elif _SITES & set(file.parts):
            packages.add(name.partition(".")[0])
        elif not file.is_relative_to(_STANDARD_LIBRARY) and file.is_file():
            modules.add(file)
    sites = [path for path in map(Path, sys.path) if path.name in _SITES and path.is_dir()]
    providers = digests.remembered(f"packages {sys.prefix}", sites, packages_distributions)
    libraries = {library for package in packages for library in providers.get(package, ())}
    search_path = None if os.environ.get(WORKFLOW_PREFIX) == sys.prefix else tuple(sys.path)
    return {
        "modules": {
            _portable(file): digests.of_code(file) if status(file)[-1] <= started_ns else "edited meanwhile"
            for file in sorted(modules)
        },
        # Snakemake starts the step, but has no part in its result.
        "libraries": {name: _version(name, search_path) for name in sorted(libraries) if "snakemake" not in name},
        "search_path": search_path,
    }


def is_unchanged(software: Mapping[str, Any], digests: Digests) -> bool:
    search_path = software["search_path"] and tuple(software["search_path"])
    return all(digests.of_code(_located(name)) == digest for name, digest in software["modules"].items()) and all(
        _version(name, search_path) == version for name, version in software["libraries"].items()
    )


def _roots() -> dict[str, Path]:
    """Moving wordkin or a run's folder changes no code."""
    return {"<wordkin>": PACKAGE, "<scripts>": HOME / "scripts", ".": Path.cwd()}


def _portable(file: Path) -> str:
    inside = (f"{name}/{file.relative_to(root)}" for name, root in _roots().items() if file.is_relative_to(root))
    return next(inside, str(file))


@cache
def _located(name: str) -> Path:
    root, _, rest = name.partition("/")
    return _roots()[root] / rest if root else Path(name)


@cache
def _version(library: str, search_path: tuple[str, ...] | None) -> str | None:
    return next((found.version for found in distributions(name=library, path=list(search_path or sys.path))), None)
