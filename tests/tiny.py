"""A small made-up world for whole runs: a wordnet in an invented language, noisy sources on it, and a corpus."""

import random
from itertools import combinations

import numpy as np

from wordkin.formats.exports import Export
from wordkin.formats.lmf import write_lmf

CLASSES, KINDS, SYNONYMS = 8, 12, 3

CONFIG = {
    "entities": {
        "corpora": [{"name": "reports", "path": "reports", "format": "marked", "language": "en"}],
        "sweep": {"p": [1, 5], "q": [3], "inflation": [1.5, 2]},
    },
    "ontology": {
        "language": "xx",
        "dictionaries": [{"path": "first.tsv"}, {"path": "second.txt", "format": "synsets"}],
        "hypernyms": [{"path": "is-a.tsv"}],
        "vectors": {"path": "words.vec"},
        "gold": {"path": "gold.xml"},
        "baselines": ["cw-top", "maxmax"],
        "seeds": 2,
        "projection": {"clusters": [1, 2]},
    },
}


def _invent():
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    words = list(dict.fromkeys("".join(chance.sample(syllables, 3)) for _ in range(999)))
    return [tuple(words[SYNONYMS * place :][:SYNONYMS]) for place in range(CLASSES + CLASSES * KINDS)]


# The first CLASSES synsets are the roots, and each of the others is under one of them.
SYNSETS = _invent()
PARENTS = {place: place % CLASSES for place in range(CLASSES, len(SYNSETS))}


def write(folder):
    """Writes the files that CONFIG names into `folder`, and returns CONFIG."""
    _write_lexicons(folder)
    _write_vectors(folder / "words.vec")
    _write_reports(folder / "reports")
    return CONFIG


def _write_lexicons(folder):
    pairs = [pair for synset in SYNSETS for pair in combinations(synset, 2)]
    wrong_pairs = [(SYNSETS[place][0], SYNSETS[place + 1][1]) for place in range(20, 40, 4)]
    _write_rows(folder / "first.tsv", pairs + wrong_pairs)
    _write_rows(folder / "second.txt", SYNSETS[: 3 * len(SYNSETS) // 4])
    known = {lower: upper for lower, upper in PARENTS.items() if lower % 5}
    _write_rows(folder / "is-a.tsv", [(word, SYNSETS[known[lower]][0]) for lower in known for word in SYNSETS[lower]])
    concepts = {f"c{place}": synset for place, synset in enumerate(SYNSETS)}
    links = [(f"c{lower}", f"c{upper}") for lower, upper in PARENTS.items()]
    about = {"id": "gold", "name": "Gold", "version": "1", "licence": "MIT", "email": ""}
    write_lmf(Export.of_synsets(concepts, links, "xx", about), folder / "gold.xml")


def _write_vectors(path):
    noise = np.random.default_rng(0).normal
    meanings = noise(size=(len(SYNSETS), 24))
    for lower, upper in PARENTS.items():
        meanings[lower] = meanings[upper] + 0.7 * meanings[lower]
    rows = [
        (word, *(meaning + 0.15 * noise(size=24)).round(3))
        for synset, meaning in zip(SYNSETS, meanings, strict=True)
        for word in synset
    ]
    _write_rows(path, [(len(rows), 24), *rows], " ")


def _write_reports(folder):
    chance = random.Random(0)
    names = {
        "player": ["Okafor", "Moreau", "Lindqvist", "Tanaka", "Novak", "Silva", "Brandt", "Keane"],
        "town": ["Leeds", "York", "Derby", "Bath", "Hull", "Ely"],
    }
    sentences = {
        "player": ["A fine pass from {} finds the winger.", "The ball falls to {} inside the box."],
        "town": ["The supporters came from {} by train today.", "It rained all day in {} before the match."],
    }
    folder.mkdir()
    for number in range(3):
        marked = [(label, f"[{name}]({label})") for label in names for name in names[label]]
        lines = [[chance.choice(sentences[label]).format(name)] for label, name in marked]
        _write_rows(folder / f"match{number}.txt", lines)


def _write_rows(path, rows, separator="\t"):
    path.write_text("".join(separator.join(map(str, row)) + "\n" for row in rows), "utf-8")
