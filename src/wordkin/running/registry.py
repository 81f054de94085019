"""The registry of data sources, and the config entries that name a source or a user's own file."""

import glob
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from wordkin.errors import InputError, WordkinError
from wordkin.formats.files import read_text
from wordkin.formats.records import Source
from wordkin.running.home import HOME

OBTAINED = "results/sources"

# A resolved entry has `name`, `path` and `language`, and whatever else its source or its user says.
Entry = dict[str, Any]


@cache
def registry() -> dict[str, dict[str, Any]]:
    sources: dict[str, dict[str, Any]] = yaml.safe_load((HOME / "resources/sources.yaml").read_bytes())
    return sources


def resolve(entry: str | Mapping[str, Any], role: str, key: str, language: str | None = None) -> Entry:
    """The entry at the config's `key`, in full. `language` is the one that it must be in, if any."""
    resolved = _registered(entry, role, key) if isinstance(entry, str) else _own(entry, key)
    resolved.setdefault("language", language)
    if language not in (None, resolved["language"]):
        raise WordkinError(
            f"{key}: {resolved['name']} is in {resolved['language']!r}, but ontology.language is {language!r}; "
            f"set {key} to data in that language"
        )
    return resolved


def _registered(name: str, role: str, key: str) -> Entry:
    known = {name: source for name, source in registry().items() if role in source["roles"]}
    if name not in known:
        raise WordkinError(
            f"{key}: {name!r} is not a known source ({', '.join(known)}); name a file as {{path: {name}}}"
        )
    source = known[name]
    entry = {"name": name, "path": f"{OBTAINED}/{name}", "format": source["format"]}
    if "shipped" in source:
        entry["path"] = str(HOME / source["shipped"])
    if "labels" in source:
        entry["labels"] = {"path": str(HOME / source["labels"]), "language": source["language"]}
    return entry | {key: source[key] for key in ("language", "translated_into") if key in source} | {"registered": True}


def _own(entry: Mapping[str, Any], key: str) -> Entry:
    resolved = file_entry(entry, key)
    for field in ("labels", "seeds"):
        if entry.get(field):
            resolved[field] = file_entry(entry[field], f"{key}.{field}", entry.get("language"))
    if isinstance(entry.get("labels"), str) and "encoding" in entry and not _is_unicode(resolved["labels"]):
        resolved["labels"]["encoding"] = entry["encoding"]  # settings of version 0.1 had no other way to say it
    stem = Path(resolved["path"]).resolve().name.partition(".")[0]
    return {"name": re.sub(r"[^\w-]+", "-", stem) or "data", **resolved}


def file_entry(entry: str | Mapping[str, Any], key: str, language: str | None = None) -> Entry:
    """A user's file and how to read it, from an entry or from a plain path."""
    if isinstance(entry, str):
        resolved = {"path": existing(entry, key)}
    else:
        resolved = {**entry, "path": existing(entry["path"], f"{key}.path")}
    return resolved if language is None else {"language": language} | resolved


def _is_unicode(entry: Entry) -> bool:
    try:
        read_text(Source.from_entry(entry))
    except InputError:
        return False
    return True


def existing(path: str, key: str) -> str:
    """The path that the config's `key` gives, which must be there."""
    expanded = Path(path).expanduser()
    if not expanded.exists():
        raise WordkinError(f"{key}: there is no {path} (relative paths start from {Path.cwd()})")
    return checked_name(expanded, key)


def checked_name(path: Path, key: str) -> str:
    """A path that is to be a rule's input."""
    if mark := re.search(r"<[a-z][a-z0-9_]*>|[{}]", str(path)):
        raise WordkinError(f"{key}: Snakemake takes {mark[0]} in a path for a placeholder; rename {path}")
    return str(path)


def patterns_inside(folder: str, paths: Iterable[str]) -> list[str]:
    """Those of the paths that lie in the folder, as patterns for its `exclude`."""
    top, resolved = Path(folder).expanduser().resolve(), {Path(path).expanduser().resolve() for path in paths}
    return sorted(glob.escape(path.relative_to(top).as_posix()) for path in resolved if top in path.parents)


def credit(entry: Entry) -> dict[str, str]:
    """Whom to credit for an entry, and under which licence it came."""
    source = registry()[entry["name"]] if entry.get("registered") else entry
    return {"name": entry["name"]} | {field: source.get(field, "") for field in ("citation", "licence", "labelled")}
