"""`wordkin init`: write the settings for a user's own files."""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from wordkin.cli import SETTINGS_FILE
from wordkin.commands.preview import format_of, preview
from wordkin.errors import InputError, WordkinError
from wordkin.formats.records import Source
from wordkin.running.registry import Entry, existing, patterns_inside, resolve

_NEEDS = {"labels": "corpus", "hypernyms": "dictionary", "vectors": "dictionary", "gold": "dictionary"}


def configure(parser: argparse.ArgumentParser) -> None:
    several: dict[str, Any] = {"action": "extend", "nargs": "+", "default": [], "metavar": "PATH"}
    parser.add_argument("--language", type=_language, metavar="CODE", help="of the files, such as fr")
    parser.add_argument("--corpus", **several, help="a file or a folder of texts whose names are to be clustered")
    parser.add_argument("--labels", metavar="FILE", help="the names to look for, with or without their classes")
    parser.add_argument("--dictionary", **several, help="synonyms to build a wordnet from")
    parser.add_argument("--hypernyms", **several, help="is-a pairs")
    parser.add_argument("--vectors", metavar="PATH", help="word vectors")
    parser.add_argument("--gold", metavar="PATH", help="a wordnet to score against")


def main(arguments: argparse.Namespace) -> None:
    for option, needed in _NEEDS.items():
        if getattr(arguments, option) and not getattr(arguments, needed):
            raise WordkinError(f"--{option} needs a --{needed}")
    has_files = arguments.corpus or arguments.dictionary
    if has_files and not arguments.language:
        raise WordkinError("say which language the files are in, as in --language fr")
    if Path(SETTINGS_FILE).exists():
        raise WordkinError(f"there is a {SETTINGS_FILE} here already; edit it, or remove it first")
    lines = ["# Your settings, over wordkin's defaults. `wordkin run` reads this file.", ""]
    lines += [*_entities(arguments), "", *_ontology(arguments), ""]
    with Path(SETTINGS_FILE).open("x", encoding="utf-8") as file:
        file.write("\n".join(lines))
    print(
        f"Wrote {SETTINGS_FILE}. "
        + ("Put right there whatever was misunderstood, then" if has_files else "Name your files in it, then")
        + ": wordkin run"
    )


def _entities(arguments: argparse.Namespace) -> Iterator[str]:
    corpora = [entry | {"language": arguments.language} for entry in _entries("corpus", arguments.corpus, arguments)]
    if arguments.labels:
        labels = _understood(arguments.labels, "labels", arguments)
        corpora = [entry | {"labels": labels} for entry in corpora]
    yield "entities:"
    yield from _listed("corpora", corpora, "texts whose names are clustered; [] turns this pipeline off")
    if not corpora:
        yield "  # corpora: [{path: articles/, language: fr}]"
    elif not arguments.labels:
        yield "  # A corpus with no marks needs `labels: FILE`, a list of its names, or a spaCy model to find them."


def _ontology(arguments: argparse.Namespace) -> Iterator[str]:
    """Every Russian default is set here, so that none comes back when a dictionary is added later."""
    dictionaries, hypernyms, vectors, gold = (
        _entries(role, _paths(arguments, role), arguments) for role in ("dictionary", "hypernyms", "vectors", "gold")
    )
    holds_out = not gold and len(dictionaries) > 1
    yield "ontology:"
    yield f"  language: {_yaml(arguments.language or 'und')} # a code such as fr"
    yield from _listed("dictionaries", dictionaries, "synonyms to build a wordnet from; [] turns this pipeline off")
    if not dictionaries:
        yield "  # dictionaries: [{path: synonyms.csv}]"
    yield from _listed("hypernyms", hypernyms, "is-a pairs: a word, then a broader one")
    yield f"  vectors: {_yaml(vectors[0] if vectors else None)} # word vectors, as {{path: FILE}}, or null"
    scoring = gold[0] if gold else "holdout" if holds_out else None
    yield f"  gold: {_yaml(scoring)} # what to score against: {{path: FILE}}, holdout or null"
    if holds_out:
        holdout = {"source": dictionaries[0]["name"], "share": 0.5}
        yield f"  holdout: {_yaml(holdout)} # the scores come from hiding this share of this dictionary's words"
    yield "  lexicon: {id: my-wordnet, name: My wordnet, licence: not stated} # how the exports name themselves"


def _entries(role: str, paths: list[str], arguments: argparse.Namespace) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for path in dict.fromkeys(paths):
        name = resolve({"path": path}, role, f"--{role}")["name"]
        name = name if name not in entries else f"{name}-{len(entries) + 1}"
        entries[name] = {"name": name} | _understood(path, role, arguments)
    return list(entries.values())


def _understood(path: str, role: str, arguments: argparse.Namespace) -> Entry:
    """The file's entry, with all that a run would otherwise have to work out. Shows what was understood."""
    others = [
        path for option in (*_NEEDS, "corpus", "dictionary") if option != role for path in _paths(arguments, option)
    ]
    source = Source(
        Path(existing(path, f"--{role}")), language=arguments.language, exclude=patterns_inside(path, others)
    )
    entry: Entry = {"path": path}
    try:
        if name := format_of(source, role):
            entry["format"] = name
        settings, items, remarks = preview(replace(source, format=name), role)
    except InputError as error:
        print(f"wordkin: to put right in {SETTINGS_FILE}: {error}", file=sys.stderr)
        return entry
    entry |= settings
    stated = ", ".join(f"{key}: {_yaml(value)}" for key, value in entry.items() if key != "path")
    print(f"{path} ({stated})", *(f"  {line}" for line in (*items, remarks) if line), "", sep="\n")
    return entry


def _paths(arguments: argparse.Namespace, option: str) -> list[str]:
    given = getattr(arguments, option) or []
    return [given] if isinstance(given, str) else given


def _listed(key: str, entries: list[Entry], comment: str) -> list[str]:
    return [f"  {key}:{'' if entries else ' []'} # {comment}", *(f"    - {_yaml(entry)}" for entry in entries)]


def _yaml(value: object) -> str:
    """On one line, and quoted where YAML would take it for something else, as it takes `no` for false."""
    listed = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, sort_keys=False, width=sys.maxsize)
    return listed.strip()[1:-1]


def _language(code: str) -> str:
    """`pt-BR` is `pt`."""
    match = re.fullmatch(r"([a-z]{2,3})([-_]\w+)?", code.lower())
    if match is None:
        raise argparse.ArgumentTypeError(f"{code!r} is not a language code such as fr")
    return match[1]
