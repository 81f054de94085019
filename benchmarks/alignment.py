"""How well two dictionaries' senses are aligned. Prints the table of docs/ontology.md.

    python benchmarks/alignment.py FOLDER

FOLDER has a folder for each language, named by its code. Each holds left.tsv and right.tsv, two `senses` tables, and
exact.tsv, whose columns `word, left, right` pair the definitions that mean the same.
"""

import sys
from pathlib import Path
from statistics import mean
from unittest.mock import patch

import polars as pl
from timing import markdown

from wordkin import induce_wordnet
from wordkin.ontology.recommended import align
from wordkin.spelling import tidy


def f1(folder):
    """Of the pairs of a word's senses that end up in one concept."""
    tables = [{"path": folder / f"{side}.tsv", "format": "senses"} for side in ("left", "right")]
    senses = induce_wordnet(tables, language=folder.name).wordnet.members
    left, right = (senses.filter(source=side).select("concept", "lemma", "definition") for side in ("left", "right"))
    found = set(left.join(right, on=["concept", "lemma"]).drop("concept").rows())
    exact = pl.read_csv(folder / "exact.tsv", separator="\t", quote_char=None, infer_schema=False)
    true = {tuple(map(tidy, row)) for row in exact.rows()}
    return 2 * len(found & true) / (len(found) + len(true))


if __name__ == "__main__":
    folders, rows = sorted(path for path in Path(sys.argv[1]).iterdir() if path.is_dir()), []
    for least in (align.LEAST_SIMILARITY, 0.35, 0.5):
        with patch.object(align, "LEAST_SIMILARITY", least):
            scores = {folder.name: f1(folder) for folder in folders}
        scores["mean"] = mean(scores.values())
        rows.append({"least similarity": str(least)} | {name: f"{score:.3f}" for name, score in scores.items()})
    print(markdown(rows))
