"""A gold that the shipped model was trained on gives no fair score, under whatever name it comes."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordkin.errors import WordkinError
from wordkin.formats.files import visible_files
from wordkin.running.digests import file_sha256
from wordkin.running.home import HOME
from wordkin.running.registry import Entry, registry

# The model has not seen what a hold-out of this source hides, up to this share.
UNSEEN = {"source": "wiktionary", "share": 0.5}


def checksums(name: str) -> list[str]:
    return [file["sha256"] for file in registry()[name]["files"].values()]


def check_gold(gold: Entry, holdout: Mapping[str, Any] | None) -> None:
    model = json.loads((HOME / "resources/synonym_model.json").read_bytes())
    if gold["language"] != model["language"]:
        return
    own = (
        checksums(gold["name"]) if gold.get("registered") else list(map(file_sha256, visible_files(Path(gold["path"]))))
    )
    for name, trained_on in model["trained_on"].items():
        if set(own).isdisjoint(trained_on):
            continue
        if not holdout or name != UNSEEN["source"]:
            key = "ontology.holdout.source" if holdout else "ontology.gold"
            raise WordkinError(
                f"{key}: the shipped model of synonyms was trained on {name}, so scores against it would be too high; "
                "choose another, or set ontology.gold to null"
            )
        if holdout["share"] > UNSEEN["share"]:
            raise WordkinError(
                f"ontology.holdout.share: at most {UNSEEN['share']} of {name} can be held out, "
                "because the shipped model of synonyms was trained on the rest"
            )
