"""The weights that `wordkin.entities.training` fits, and their files. They are numbers and hashes, with no text."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wordkin.entities.vectors import Vectors
from wordkin.running.home import HOME

WEIGHTS_FOLDER = HOME / "resources/entity_weights"
ALL = "all"  # the weights for which no corpus was left out


class Linear(NamedTuple):
    matrix: Vectors
    offset: Vectors

    def __call__(self, rows: Vectors | sparse.csr_array) -> Vectors:
        return np.asarray(rows @ self.matrix + self.offset, np.float32)


class Transfer(NamedTuple):
    """What carries knowledge of names from the training corpora to a new one."""

    standardise: Linear  # the descriptors
    text_types: Linear  # from the hashed features and the standardised descriptors to the types' logits
    discriminants: Linear  # from the vectors of the encoder that was used in training
    encoder_types: Linear  # from the discriminants to the types' logits
    encoder_mean: Vectors  # by which that encoder is recognised


@dataclass(frozen=True)
class Tier:
    """The weights of the terms, by name, for one choice of encoder."""

    types: list[dict[str, float]]  # for each round of adaptation
    mixture: dict[str, float]
    affinity: dict[str, float]


@dataclass(frozen=True)
class Weights:
    trained_on: list[str]
    transfer: Transfer
    tiers: dict[str, Tier]
    left_out_names: NDArray[np.uint32]  # `name_hashes` of the corpora that were left out

    def save(self, stem: Path) -> None:
        named = {"trained_on": self.trained_on, "tiers": {name: asdict(tier) for name, tier in self.tiers.items()}}
        stem.with_suffix(".json").write_text(json.dumps(named, indent=1) + "\n")
        arrays: dict[str, Any] = {"left_out_names": self.left_out_names, "encoder_mean": self.transfer.encoder_mean}
        for name, linear in zip(Transfer._fields, self.transfer[:-1], strict=False):
            step = np.abs(linear.matrix).max(axis=0, initial=1e-6) / 127  # a byte for each weight keeps the files small
            arrays |= {name: np.round(linear.matrix / step).astype(np.int8), f"{name}_step": step}
            arrays[f"{name}_offset"] = linear.offset
        np.savez_compressed(stem.with_suffix(".npz"), **arrays)

    @classmethod
    def load(cls, stem: Path) -> "Weights":
        named = json.loads(stem.with_suffix(".json").read_text())
        with np.load(stem.with_suffix(".npz")) as file:
            maps = [Linear(file[name] * file[f"{name}_step"], file[f"{name}_offset"]) for name in Transfer._fields[:-1]]
            transfer, left_out_names = Transfer._make([*maps, file["encoder_mean"]]), file["left_out_names"]
        tiers = {name: Tier(**tier) for name, tier in named["tiers"].items()}
        return cls(named["trained_on"], transfer, tiers, left_out_names)


def weights_for(names: Iterable[str], folder: Path = WEIGHTS_FOLDER) -> Weights:
    """If most of these names are a training corpus's, the weights that never saw it; else those fitted on all."""
    hashes, known = name_hashes(names), {}
    for path in sorted(folder.glob("*.npz")):
        with np.load(path) as file:
            known[path.stem] = np.isin(hashes, file["left_out_names"]).mean()
    nearest = max(known, key=lambda stem: known[stem])
    return Weights.load(folder / (nearest if known[nearest] > 0.5 else ALL))


def name_hashes(names: Iterable[str]) -> NDArray[np.uint32]:
    return np.unique(np.array([crc32(name.encode()) for name in names], np.uint32))
