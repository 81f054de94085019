"""PAWN's test set (Khodak et al. 2017): words with candidate synsets of WordNet 3.0, each judged right or wrong."""

import zipfile
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError


class Judgement(NamedTuple):
    word: str
    synset: str  # NLTK's name, such as `dog.n.01`
    right: bool


def read_judgements(folder: Path, language: str) -> list[Judgement]:
    path, judgements, word = folder / "testset.zip", [], ""
    with zipfile.ZipFile(path) as archive:
        names = [name for name in archive.namelist() if Path(name).name == f"{language}_matches.txt"]
        if not names:
            raise InputError(path, None, f"has no words in the language {language!r}")
        for line in archive.read(names[0]).decode().splitlines():
            mark, cell, *_ = *line.split("\t"), ""
            if mark.endswith(":"):
                word = cell.strip()
            elif mark in ("0", "1"):
                judgements.append(Judgement(word, cell, mark == "1"))
    return judgements
