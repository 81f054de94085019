"""The settings of a run: the defaults, the user's changes over them, checked, with every source resolved."""

import copy
import difflib
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from wordkin.errors import WordkinError
from wordkin.formats.files import ending
from wordkin.formats.table import TABLE_ENDINGS
from wordkin.plugins import plugin_file
from wordkin.running.home import HOME
from wordkin.running.leaks import check_gold
from wordkin.running.registry import Entry, existing, file_entry, patterns_inside, registry, resolve

Settings = dict[str, Any]


def load_settings(changes: Mapping[str, Any]) -> Settings:
    settings: Settings = _as_meant(_overlaid(yaml.safe_load((HOME / "config.yaml").read_bytes()), changes))
    _validate(settings)
    entities, ontology = settings["entities"], settings["ontology"]
    entities["corpora"] = _resolved_list(entities["corpora"], "corpus", "entities.corpora")
    entities["methods"] = _own_methods(entities["methods"], "entities.methods")
    _resolve_ontology(ontology)
    _keep_apart(settings)
    return settings


def _overlaid(default: Any, change: Any) -> Any:
    """Mappings are merged, and all else is replaced."""
    if isinstance(default, dict) and isinstance(change, Mapping):
        return default | {key: _overlaid(default.get(key), value) for key, value in change.items()}
    # `--config` hands every nested value over as text.
    if isinstance(default, list) and default and isinstance(change, list):
        return [_overlaid(default[0], item) for item in change]
    if change == "null" or (isinstance(change, str) and isinstance(default, int | float)):
        return yaml.safe_load(change)
    return copy.deepcopy(change)


def _as_meant(value: Any, key: object = None) -> Any:
    """Undo YAML's reading of Norwegian's `no` as false and of a sheet `2024` as a number, and `--config`'s as text."""
    if isinstance(value, dict):
        return {name: _as_meant(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_as_meant(item) for item in value]
    if key in ("language", "translated_into") and value in (False, "False"):
        return "no"
    if key in ("sheet", "name", "path") and type(value) is int:
        return str(value)
    if key in ("header", "skip_broken", "classes") and isinstance(value, str):
        return yaml.safe_load(value)
    return value


def _validate(settings: Settings) -> None:
    schema = yaml.safe_load((HOME / "workflow/schemas/config.schema.yaml").read_bytes())
    error = next(jsonschema.Draft202012Validator(schema).iter_errors(settings), None)
    if error is None:
        return
    path = [str(part) for part in error.absolute_path]
    if error.validator == "additionalProperties":
        known = list(error.schema["properties"])
        unknown = str(next(key for key in error.instance if key not in known))
        similar = difflib.get_close_matches(unknown.lower(), known, n=1)
        hint = f"did you mean {similar[0]!r}?" if similar else f"the settings here are {', '.join(known)}"
        raise WordkinError(f"{'.'.join([*path, unknown])}: there is no such setting; {hint}")
    raise WordkinError(f"{'.'.join(path)}: {error.schema.get('message', error.message)}")


def _resolve_ontology(ontology: Settings) -> None:
    language = ontology["language"]
    for key, role in (("dictionaries", "dictionary"), ("hypernyms", "hypernyms")):
        ontology[key] = _resolved_list(ontology[key], role, f"ontology.{key}", language)
    for key in ("vectors", "gold"):
        if ontology[key] not in (None, "holdout"):
            ontology[key] = resolve(ontology[key], key, f"ontology.{key}", language)
    for key in ("corrections", "previous"):
        ontology[key] = ontology[key] and _kept_by_user(ontology[key], f"ontology.{key}", language)
    _resolve_pivot(ontology)
    ontology["methods"] = _own_methods(ontology["methods"], "ontology.methods")
    for method in ontology["methods"]:
        if method["name"] in ("paper", "recommended", *ontology["baselines"]):
            raise WordkinError(f"ontology.methods: {method['name']!r} is one of wordkin's own; choose another name")
    if ontology["dictionaries"] and ontology["gold"] == "holdout":
        ontology["gold"] = _held_out_source(ontology)
    else:
        ontology["gold"] = None if ontology["gold"] == "holdout" else ontology["gold"]
        ontology["holdout"] = None
    if ontology["dictionaries"] and ontology["gold"]:
        check_gold(ontology["gold"], ontology["holdout"])


def _resolve_pivot(ontology: Settings) -> None:
    """A pivot is English unless it says otherwise, and a bilingual list leads from our language into the pivot's."""
    if not ontology["pivot"]:
        if needless := [key for key in ("translations", "expand", "encoder", "pivot_gold") if ontology[key]]:
            raise WordkinError(f"ontology.{needless[0]}: this needs ontology.pivot, such as wordnet-3.0")
        return
    pivot = ontology["pivot"] = resolve(ontology["pivot"], "pivot", "ontology.pivot")
    targets = [entry["translated_into"] for entry in ontology["dictionaries"] if "translated_into" in entry]
    pivot["language"] = pivot["language"] or (targets[0] if len(set(targets)) == 1 else "en")
    own, theirs = ontology["language"], pivot["language"]
    ontology["translations"] = _resolved_list(ontology["translations"], "translations", "ontology.translations")
    for entry in ontology["translations"]:
        entry["language"] = entry["language"] or (theirs if entry.get("translated_into") == own else own)
        entry.setdefault("translated_into", own if entry["language"] == theirs else theirs)
        if {entry["language"], entry["translated_into"]} != {own, theirs}:
            raise WordkinError(
                f"ontology.translations: {entry['name']} leads from {entry['language']!r} into "
                f"{entry['translated_into']!r}, but ontology.language is {own!r} and the pivot's is {theirs!r}"
            )
    if ontology["pivot_gold"]:
        ontology["pivot_gold"] = resolve(ontology["pivot_gold"], "pivot_gold", "ontology.pivot_gold", own)


def _keep_apart(settings: Settings) -> None:
    """A file that has one role, such as a list of names, is not also read as part of a folder that has another."""
    entities, ontology = settings["entities"], settings["ontology"]
    corpora, dictionaries, hypernyms = entities["corpora"], ontology["dictionaries"], ontology["hypernyms"]
    single = [ontology.get(key) for key in ("vectors", "corrections", "previous", "pivot", "pivot_gold")]
    single += ontology["translations"]
    single += [None if ontology["holdout"] else ontology["gold"]]
    single += [corpus.get(key) for corpus in corpora for key in ("labels", "seeds")]
    never = [entry["path"] for entry in single if entry] + ([settings["mirror"]] if settings["mirror"] else [])
    never += [method["file"] for method in (*entities["methods"], *ontology["methods"])]
    for entries, others in (
        (corpora, dictionaries + hypernyms),
        (dictionaries, corpora + hypernyms),
        (hypernyms, corpora + dictionaries),
    ):
        # A wordnet or a thesaurus gives both synonyms and is-a pairs, but a table gives one or the other.
        apart = [
            other["path"]
            for other in others
            if corpora is entries or other in corpora or ending(Path(other["path"])) in (*TABLE_ENDINGS, ".txt")
        ]
        for entry in entries:
            if patterns := patterns_inside(entry["path"], never + apart):
                entry["exclude"] = [*entry.get("exclude", ()), *patterns]


def _held_out_source(ontology: Settings) -> Entry:
    """One of the dictionaries or, failing that, a registered one in the same language."""
    name, own = ontology["holdout"]["source"], {entry["name"]: entry for entry in ontology["dictionaries"]}
    if name not in own and registry().get(name, {}).get("language") != ontology["language"]:
        raise WordkinError(
            f"ontology.holdout.source: {name!r} is not one of the dictionaries ({', '.join(own)}); "
            "name one of them, or set ontology.gold to null"
        )
    return own.get(name) or resolve(name, "dictionary", "ontology.holdout.source")


def _kept_by_user(entry: str | Entry, key: str, language: str) -> Entry:
    path = entry if isinstance(entry, str) else entry["path"]
    if Path(path).resolve().is_relative_to(Path("results").resolve()):
        raise WordkinError(f"{key}: runs overwrite what is in results/; copy {path} out of it, and name the copy")
    return file_entry(entry, key, language)


def _resolved_list(entries: list[Any], role: str, key: str, language: str | None = None) -> list[Entry]:
    return _distinct([resolve(entry, role, key, language) for entry in entries], key)


def _own_methods(methods: list[Entry], key: str) -> list[Entry]:
    """Each method gains `file`: the code or the clusters whose change makes it stale."""
    return [_own_method(method, f"{key}.{method['name']}") for method in _distinct(methods, key)]


def _own_method(method: Entry, key: str) -> Entry:
    if "clusters" in method:
        clusters = file_entry(method["clusters"], key)
        return method | {"clusters": clusters, "file": clusters["path"]}
    return method | {"file": existing(plugin_file(method.get("similarity") or method["clustering"]), key)}


def _distinct(entries: list[Entry], key: str) -> list[Entry]:
    for name, count in Counter(entry["name"] for entry in entries).items():
        if count > 1:
            raise WordkinError(f"{key}: {count} entries are called {name!r}; give each a `name` of its own")
    return entries
