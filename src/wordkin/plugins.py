"""Users' own methods, named in the config as `my.py:function`."""

import importlib.util
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordkin.errors import InputError


def plugin_file(reference: str) -> str:
    return reference.rpartition(":")[0]


def load_function(reference: str) -> Callable[..., Any]:
    path, name = Path(plugin_file(reference)), reference.rpartition(":")[2]
    specification = importlib.util.spec_from_file_location(f"wordkin_plugin_{path.stem}", path)
    if specification is None:
        raise InputError(path, None, "is not a Python file")
    module = sys.modules[specification.name] = importlib.util.module_from_spec(specification)
    sys.path.append(str(path.resolve().parent))  # for the modules beside it
    # Cached bytecode misses a same-length edit made within a second.
    sys.dont_write_bytecode = True
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    function: Callable[..., Any] | None = getattr(module, name, None)
    if not callable(function):
        raise InputError(path, None, f"defines no function {name!r}")
    return function
