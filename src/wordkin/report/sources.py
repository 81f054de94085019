"""A run's data, each with its role and its credit."""

from typing import Any

from wordkin.running.registry import credit
from wordkin.running.settings import Settings


def sources(settings: Settings) -> list[dict[str, Any]]:
    ontology = settings["ontology"]
    entries = {"corpus": settings["entities"]["corpora"]}
    if ontology["dictionaries"]:
        entries |= {"dictionary": ontology["dictionaries"], "is-a pairs": ontology["hypernyms"]}
        entries |= {"translations": ontology["translations"]}
        entries |= {role: [ontology[role]] for role in ("vectors", "pivot", "gold") if ontology[role]}
    return [
        credit(entry)
        | {"role": role, "language": entry["language"], "held_out": role == "gold" and bool(ontology["holdout"])}
        for role, listed in entries.items()
        for entry in listed
    ]
