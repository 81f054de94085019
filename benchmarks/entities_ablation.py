"""What each part of the recommended method for names is worth. Prints the ablation of docs/entities.md.

    python benchmarks/entities_ablation.py FOLDER

FOLDER holds a run with `--configfile config/names.yaml`; if that run had an encoder, its tier is measured too.
Only the tuning corpora are read. A cell is ARI / mean B-cubed F, averaged over single starts, with no vote.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import polars as pl
from timing import markdown

from wordkin.entities.recommended.design import DEFAULT, WITH_ENCODER
from wordkin.entities.recommended.embedding import embed, starting_points
from wordkin.entities.recommended.evidence import gather_evidence
from wordkin.entities.recommended.method import one_start
from wordkin.entities.recommended.spellings import join_variants
from wordkin.entities.scoring.scores import adjusted_rand_index, mean_bcubed_f
from wordkin.entities.text.corpus import Corpus
from wordkin.formats.tsv import read_tsv

# Each corpus's language and number of starts: scores on a small corpus vary more.
CORPORA = {"sample": ("fr", 12), "echoes": ("fr", 12), "crossner-music": ("en", 4)}
EVIDENCE = {
    "the words before": {"word before", "second word before", "two words before"},
    "the word after": {"word after"},
    "the words nearby": {"words nearby"},
    "the name's words": {"words", "first word", "last word", "ending"},
    "the name's form": {"case", "shape", "common words"},
    "frequency": {"frequency"},
    "lists": {"lists"},
    "like spellings": {"spelling"},
    "the encoded word before": {"encoded word before"},
}


def variants(design):
    yield "all", design
    for title, kinds in EVIDENCE.items():
        if kinds & design.kinds:
            fields = ("starting_weights", "fitting_weights", "merging_weights")
            kept = {field: {k: w for k, w in getattr(design, field).items() if k not in kinds} for field in fields}
            yield f"without {title}", replace(design, **kept)
    yield "without joining variants", replace(design, joins_variants=False)
    yield "without merging close clusters", replace(design, merging_distance=-np.inf)
    yield "without merging by phrases", replace(design, phrase_overlap=np.inf)
    still = replace(design.after_merging, rounds=0)
    yield "without reassigning", replace(design, before_merging=still, after_merging=still)


class Scorer:
    def __init__(self, folder, language, starts):
        shards = sorted(folder.glob("shards/*/"))
        self.corpus, self.starts = Corpus.read([shard / "tokens.tsv" for shard in shards], language), starts
        encoded = shards[0].parents[1] / "encoded.npy"
        self.encoded = np.load(encoded) if encoded.exists() else None
        gold = read_tsv(folder / "gold.tsv").join(pl.DataFrame({"name": self.corpus.names}).with_row_index(), "name")
        self.scored, self.classes = gold["index"].to_numpy(), gold["class"].rank("dense").to_numpy()

    def __call__(self, design):
        names = self.corpus.names
        entities = join_variants(names) if design.joins_variants else np.arange(len(names))
        encoded = self.encoded if "encoded name" in design.kinds else None
        evidence = gather_evidence(self.corpus, entities, design.kinds, encoded)
        points, weights = starting_points(embed(evidence, design), design), np.ones((len(self.scored), 1))
        results = [one_start(points, evidence, design, seed)[entities][self.scored] for seed in range(self.starts)]
        return " / ".join(
            f"{100 * np.mean([measure(self.classes, labels, weights) for labels in results]):.1f}"
            for measure in (adjusted_rand_index, mean_bcubed_f)
        )


if __name__ == "__main__":
    scorers = {name: Scorer(Path(sys.argv[1], "results/entities", name), *setup) for name, setup in CORPORA.items()}
    for tier, whole in (("default", DEFAULT), ("with the encoder", WITH_ENCODER)):
        if whole is DEFAULT or scorers["sample"].encoded is not None:
            rows = [
                {tier: title} | {name: scorer(design) for name, scorer in scorers.items()}
                for title, design in variants(whole)
            ]
            print(f"{markdown(rows)}\n", flush=True)
