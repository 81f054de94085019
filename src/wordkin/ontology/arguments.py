"""The arguments of `induce_wordnet` as settings, so that they are checked and read just as a run's are."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from os import PathLike, fspath
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol

from wordkin.errors import WordkinError
from wordkin.formats.records import Source
from wordkin.running.obtain import obtain
from wordkin.running.registry import Entry, credit, registry
from wordkin.running.settings import load_settings


class DataFrame(Protocol):
    """Of pandas or of polars."""

    @property
    def columns(self) -> Iterable[Any]: ...

    def __getitem__(self, column: Any, /) -> Any: ...


Rows = DataFrame | Iterable[Mapping[str, Any]] | Iterable[Sequence[str]]
Input = str | PathLike[str] | Mapping[str, Any] | Rows
Inputs = Input | Sequence[Input] | Mapping[str, Input]
VectorsInput = str | PathLike[str] | Mapping[str, Any]  # an entry, or each word's vector


@dataclass(frozen=True)
class Arguments:
    dictionaries: dict[str, Source]
    hypernyms: dict[str, Source]
    translations: dict[str, Source]
    pivot: dict[str, Source]  # one, or none
    vectors: Source | None
    corrections: Source | None
    previous: Source | None
    link_threshold: float
    about: dict[str, str]
    credits: list[dict[str, str]]


@contextmanager
def resolved(
    lists: Mapping[str, Inputs],
    files: Mapping[str, Input | None],
    options: Mapping[str, object],
    mirror: str | Path | None,
) -> Iterator[Arguments]:
    """Objects and registered sources become files, which last as long as the context."""
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        lists = dict.fromkeys(("hypernyms", "translations"), ()) | dict(lists)
        files = dict.fromkeys(("vectors", "corrections", "previous")) | dict(files)
        changes = {key: value for key, value in options.items() if value is not None} | {"gold": None}
        changes |= {key: given if given is None else _entry(given, key, folder) for key, given in files.items()}
        changes |= {key: _entries(given, key, folder) for key, given in lists.items()}
        if not changes["dictionaries"]:
            raise WordkinError("dictionaries: give at least one")
        settings = load_settings({"entities": {"corpora": []}, "ontology": changes})["ontology"]

        def source(entry: Entry) -> Source:
            if not entry.get("registered"):
                return Source.from_entry(entry)
            if not (path := folder / "sources" / entry["name"]).exists():
                obtain(entry["name"], registry()[entry["name"]]["files"], Path(mirror) if mirror else None, path)
            return Source.from_entry(entry | {"path": path})

        settings["pivot"] = [settings["pivot"]] if settings["pivot"] else []
        credited = [*settings["dictionaries"], *settings["hypernyms"], *filter(None, [settings["vectors"]])]
        credited += [*settings["pivot"], *settings["translations"]]
        sources: dict[str, Any] = {key: settings[key] and source(settings[key]) for key in files if key != "pivot"}
        sources |= {key: {entry["name"]: source(entry) for entry in settings[key]} for key in (*lists, "pivot")}
        yield Arguments(
            **sources,
            link_threshold=settings["link_threshold"],
            about=settings["lexicon"] | {"language": settings["language"]},
            credits=list({entry["name"]: credit(entry) for entry in credited}.values()),
        )


def _entries(given: Any, key: str, folder: Path) -> list[str | Entry]:
    if _names_a_file(given) or hasattr(given, "columns"):
        return [_entry(given, key, folder)]
    if isinstance(given, Mapping):
        entries = {name: _entry(one, key, folder / str(place)) for place, (name, one) in enumerate(given.items())}
        return [entry if isinstance(entry, str) else entry | {"name": name} for name, entry in entries.items()]
    listed = list(given)
    return (
        [_entry(one, key, folder) for one in listed]
        if all(map(_names_a_file, listed))
        else [_entry(listed, key, folder)]
    )


def _names_a_file(given: object) -> bool:
    return isinstance(given, str | PathLike) or (
        isinstance(given, Mapping) and isinstance(given.get("path"), str | PathLike)
    )


def _entry(given: Any, key: str, folder: Path) -> str | Entry:
    if isinstance(given, str) and given in registry() and key not in ("corrections", "previous"):
        return given
    if isinstance(given, str | PathLike):
        return {"path": fspath(given)}
    if _names_a_file(given):
        return {**given, "path": fspath(given["path"])}
    folder.mkdir(exist_ok=True)
    if key == "vectors":
        return _write_vectors(given, folder / "vectors.vec")
    return _write_rows(given, key, folder / f"{key}.tsv")


def _write_vectors(vectors: Mapping[str, Iterable[float]], path: Path) -> Entry:
    lines = (" ".join([word.replace(" ", "_"), *map(str, vector)]) + "\n" for word, vector in vectors.items())
    path.write_text("".join(lines), "utf-8")
    return {"path": str(path)}


def _write_rows(given: Any, key: str, path: Path) -> Entry:
    """Rows with named fields are a table with a header. Bare rows are synsets or, among `hypernyms`, is-a pairs."""
    if hasattr(given, "columns"):
        given = [
            dict(zip(given.columns, row, strict=True))
            for row in zip(*(given[name] for name in given.columns), strict=True)
        ]
    rows, entry = list(given), {"path": str(path), "header": True}
    if any(isinstance(row, str) for row in rows):
        raise WordkinError(f"{key}: give either files or rows of words; to give both, name each in a mapping")
    if rows and isinstance(rows[0], Mapping):
        header = list(dict.fromkeys(name for row in rows for name in row))
        rows = [header, *([row.get(name) for name in header] for row in rows)]
    elif key != "corrections":
        entry |= {"header": False, "format": "synsets" if key == "dictionaries" else "pairs"}
    else:
        rows = [("action", "word", "other"), *rows]
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter="\t").writerows(map(_cell, row) for row in rows)
    return entry


def _cell(value: Any) -> str:
    if isinstance(value, Iterable) and not isinstance(value, str):
        return "|".join(value)
    return "" if value is None or (str(value) in ("<NA>", "nan") and not isinstance(value, str)) else str(value)
