"""`wordkin init`: write the settings for a user's own files."""

import argparse
import re
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

from wordkin.cli import SETTINGS_FILE
from wordkin.errors import InputError, WordkinError
from wordkin.formats.corpora import corpus_format
from wordkin.formats.lexicons import lexicon_format
from wordkin.formats.records import Source
from wordkin.formats.vectors import vector_format
from wordkin.running.registry import Entry, existing, resolve

_FORMAT_OF: dict[str, Callable[[Source], str]] = {
    "corpus": corpus_format,
    "dictionary": lexicon_format,
    "hypernyms": lexicon_format,
    "gold": lexicon_format,
    "vectors": vector_format,
}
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
    lines = ["# Your settings, over wordkin's defaults. `wordkin run` reads this file.", ""]
    lines += [*_entities(arguments), "", *_ontology(arguments), ""]
    try:
        with Path(SETTINGS_FILE).open("x", encoding="utf-8") as file:
            file.write("\n".join(lines))
    except FileExistsError:
        raise WordkinError(f"there is a {SETTINGS_FILE} here already; edit it, or remove it first") from None
    print(f"Wrote {SETTINGS_FILE}. " + ("Next" if has_files else "Name your files in it, then") + ": wordkin run")


def _entities(arguments: argparse.Namespace) -> Iterator[str]:
    shared = {"language": arguments.language}
    if arguments.labels:
        shared["labels"] = existing(arguments.labels, "--labels")
    corpora = [entry | shared for entry in _entries("corpus", arguments.corpus)]
    yield "entities:"
    yield from _listed("corpora", corpora, "texts whose names are clustered; [] turns this pipeline off")
    if not corpora:
        yield "  # corpora: [{path: articles/, language: fr}]"
    elif not arguments.labels:
        yield "  # A corpus with no marks needs `labels: FILE`, a list of its names, or a spaCy model to find them."


def _ontology(arguments: argparse.Namespace) -> Iterator[str]:
    """Every Russian default is set here, so that none comes back when a dictionary is added later."""
    dictionaries = _entries("dictionary", arguments.dictionary)
    vectors, gold = (
        _entries(role, [path] if path else [])
        for role, path in [("vectors", arguments.vectors), ("gold", arguments.gold)]
    )
    holds_out = not gold and len(dictionaries) > 1
    yield "ontology:"
    yield f"  language: {_yaml(arguments.language or 'und')} # a code such as fr"
    yield from _listed("dictionaries", dictionaries, "synonyms to build a wordnet from; [] turns this pipeline off")
    if not dictionaries:
        yield "  # dictionaries: [{path: synonyms.csv}]"
    yield from _listed(
        "hypernyms", _entries("hypernyms", arguments.hypernyms), "is-a pairs: a word, then a broader one"
    )
    yield f"  vectors: {_yaml(vectors[0] if vectors else None)} # word vectors, as {{path: FILE}}, or null"
    scoring = gold[0] if gold else "holdout" if holds_out else None
    yield f"  gold: {_yaml(scoring)} # what to score against: {{path: FILE}}, holdout or null"
    if holds_out:
        holdout = {"source": dictionaries[0]["name"], "share": 0.5}
        yield f"  holdout: {_yaml(holdout)} # the scores come from hiding this share of this dictionary's words"
    yield "  lexicon: {id: my-wordnet, name: My wordnet, licence: not stated} # how the exports name themselves"


def _entries(role: str, paths: list[str]) -> list[Entry]:
    entries: dict[str, Entry] = {}
    for path in dict.fromkeys(paths):
        resolved = resolve({"path": path}, role, f"--{role}")
        name = resolved["name"] if resolved["name"] not in entries else f"{resolved['name']}-{len(entries) + 1}"
        entries[name] = {"name": name, "path": path}
        try:
            entries[name]["format"] = _FORMAT_OF[role](Source(Path(resolved["path"])))
        except InputError as error:
            print(f"wordkin: to put right in {SETTINGS_FILE}: {error}", file=sys.stderr)
    return list(entries.values())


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
