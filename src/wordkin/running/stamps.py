"""A job's stamp says what its outputs were made from. Only the job writes it, when it has succeeded."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordkin.running.digests import Digests, of_value, read_json, write_json
from wordkin.running.software import is_unchanged

KEPT_MARK = "wordkin: kept: "


@dataclass(frozen=True)
class Step:
    """One job as the workflow describes it now. `folder` is its own, `RESULTS/stamps/RULE/WILDCARD/…`."""

    folder: Path
    settings: Mapping[str, Any]
    inputs: Mapping[str, Sequence[Path]]
    outputs: Sequence[Path]

    @property
    def stamp(self) -> Path:
        return self.folder / "stamp.json"

    def origin(self, digests: Digests) -> dict[str, Any]:
        inputs = {name: of_value([*map(digests.of_files, paths)]) for name, paths in self.inputs.items()}
        return {"settings": json.loads(json.dumps(self.settings, default=str)), "inputs": inputs}

    def output_digests(self, digests: Digests) -> dict[str, str]:
        return {file: digest for path in self.outputs for file, digest in digests.of_files(path).items()}

    def is_current(self, digests: Digests) -> bool:
        stamp = read_json(self.stamp)
        return (
            stamp.get("outputs") == self.output_digests(digests)
            and all(path.exists() for path in self.outputs)
            and stamp["origin"] == self.origin(digests)
            and is_unchanged(stamp["software"], digests)
        )

    def make_due(self) -> None:
        """Date the folder after the outputs. Snakemake then runs the job, of which the folder is an input."""
        self.folder.mkdir(parents=True, exist_ok=True)
        due = max([time.time(), *(path.stat().st_mtime + 2 for path in self.outputs if path.exists())])
        os.utime(self.folder, (due, due))

    def write_stamp(self, origin: Mapping[str, Any], software: Mapping[str, Any], outputs: Mapping[str, str]) -> None:
        """To be written before the outputs take their names. If a kill comes between, `replaced` knows the old ones."""
        replaced = read_json(self.stamp).get("outputs", {})
        stamp = {"origin": origin, "outputs": outputs, "replaced": replaced, "software": software}
        write_json(stamp, self.stamp, indent=1)

    def keep_edits(self, digests: Digests, coming: Mapping[str, str] | None = None) -> Iterator[str]:
        """Copy each output that is not as its job left it, and say where to.

        With no stamp there is no telling, so a file is copied if it differs from the one that is `coming`.
        """
        stamp, results = read_json(self.stamp), results_folder(self.folder)
        if "outputs" not in stamp and coming is None:
            return
        cause = "was edited" if "outputs" in stamp else "has no stamp, so it may have been edited"
        made = [stamp.get("outputs", {}), stamp.get("replaced", {}), coming or {}]
        for name, digest in self.output_digests(digests).items():
            if all(digest != record.get(name) for record in made):
                file = Path(name)
                copy = results / "edited" / file.relative_to(results).with_stem(f"{file.stem}.{digest[:8]}")
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy)
                yield f"{KEPT_MARK}{file} {cause}; that version is now {copy}"


def results_folder(stamp_folder: Path) -> Path:
    return next(up.parent for up in reversed(stamp_folder.parents) if up.parts[-2:] == ("results", "stamps"))


def stamp_digests(results: Path) -> Digests:
    return Digests(results / "stamps/digests.json")
