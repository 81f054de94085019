"""Stamp files, which turn every reason to redo a step into one changed input file.

A stamp holds a step's settings, its inputs and a hash of its code, and is rewritten only when they differ.
"""

import ast
import json
import uuid
from collections.abc import Iterable, Mapping
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from wordkin.errors import WordkinError

_LIBRARY_PARENT = Path(__file__).parents[2]


def refresh_stamp(path: Path, script: Path, settings: Mapping[str, Any], inputs: Mapping[str, Any]) -> None:
    stamp = {"code": code_hash(script), "settings": settings, "inputs": inputs}
    content = json.dumps(stamp, indent=1, sort_keys=True, default=str).encode()
    if path.exists() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}")
    draft.write_bytes(content)
    draft.replace(path)


def check_stamp(path: Path, settings: Mapping[str, Any]) -> None:
    """Refuse to finish a step whose stamp another command, such as a dry run, has rewritten meanwhile."""
    if json.loads(path.read_bytes())["settings"] != json.loads(json.dumps(settings, default=str)):
        raise WordkinError("another command changed this folder's settings during the run; run it again")


def fingerprint(path: Path) -> list[tuple[str, int, int]]:
    """Names, sizes and times: unlike "newer than the result", they also tell of an older file put in place."""
    return [
        (str(file.relative_to(path)), (status := file.stat()).st_size, status.st_mtime_ns)
        for file in (sorted(path.rglob("[!.]*")) if path.is_dir() else [path])
        if file.is_file()
    ]


@cache
def code_hash(script: Path) -> str:
    """A hash of the script and of all the library that it imports, blind to comments and layout."""
    modules, pending = {script}, [script]
    while pending:
        imported = _read_module(pending.pop())[1] - modules
        modules |= imported
        pending += imported
    return sha256("".join(sorted(_read_module(module)[0] for module in modules)).encode()).hexdigest()


@cache
def _read_module(path: Path) -> tuple[str, set[Path]]:
    tree = ast.parse(path.read_bytes())
    stems = [_LIBRARY_PARENT.joinpath(*name.split(".")) for name in _library_imports(tree)]
    files = {file for stem in stems for file in (stem.with_suffix(".py"), stem / "__init__.py")}
    return sha256(ast.unparse(tree).encode()).hexdigest(), {file for file in files if file.is_file()}


def _library_imports(tree: ast.Module) -> Iterable[str]:
    names: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names += [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
    return [name for name in names if name.partition(".")[0] == "wordkin"]
