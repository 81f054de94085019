"""Measure each step at two sizes into resources/costs.tsv, from which a job's memory and time are estimated.

    python benchmarks/scale.py RUN TEXTS FOLDER

The ontology's data are copies of a finished default RUN's, each copy with words of its own. TEXTS is a French corpus
without marks, which is cut or repeated to the number of words. Every step runs on one thread. The runs are kept
in FOLDER, where a stopped measurement resumes.
"""

import json
import os
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import chdir
from itertools import cycle, islice, product
from pathlib import Path

import numpy as np
import polars as pl
import yaml
from gensim.models import KeyedVectors
from shapes import copies, write_edges
from timing import PROGRAMS, Row, Setup, existing, markdown, output_of, time_process

from wordkin.formats.abc import read_graph
from wordkin.formats.corpora import read_corpus
from wordkin.formats.exports import Export
from wordkin.formats.lmf import write_lmf
from wordkin.formats.records import Source
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.running.costs import COSTS, data_mb

WORDKIN = [sys.executable, "-m", "wordkin"]
PREFIXES = ["", *map("".join, product("бвгджзклмн", "аеиоуыэюяъ"))]

CONFIG = {
    "entities": {"corpora": [{"path": "text", "format": "text", "language": "fr"}]},
    "ontology": {
        "dictionaries": [{"path": "synonyms.tsv"}],
        "hypernyms": [{"path": "isa.tsv"}],
        "vectors": {"path": "vectors.bin"},
        "gold": {"path": "gold.xml"},
        "baselines": ["watset-mcl-cw"],  # the costliest
    },
}
# Not the paper's cells or their sweep: MCL on the ten thousand names of the large text takes too long.
TARGETS = ["results/ontology_eval.tsv", "results/ontology/review.tsv", "results/ontology/search.txt"]
TARGETS += ["results/entities/text/map.tsv"]


def write_lexicons(ontology: Path, prefixes: list[str]) -> None:
    for name in ("synonyms.tsv", "isa.tsv"):
        pairs = read_tsv(ontology / "full" / name)[:, :2]
        write_edges(pl.concat(pairs.select((prefix + pl.all()).name.keep()) for prefix in prefixes), Path(name))


def write_vectors(ontology: Path, prefixes: list[str]) -> None:
    """Each copy's dimensions are rotated, so that its words are near each other alone."""
    words, matrix = read_tsv(ontology / "vectors.tsv")["word"], np.load(ontology / "vectors.npy")
    single = ~words.str.contains(" ").to_numpy()
    vectors = KeyedVectors(matrix.shape[1])
    for turn, prefix in enumerate(prefixes):
        vectors.add_vectors((prefix + words.filter(single)).to_list(), np.roll(matrix[single], turn, axis=1))
    vectors.save_word2vec_format("vectors.bin", binary=True)


def write_gold(ontology: Path, prefixes: list[str]) -> None:
    """The run's own wordnet: only its size matters."""
    members = read_tsv(ontology / "concepts.tsv").group_by("concept", maintain_order=True).agg("word").rows()
    pairs = read_tsv(ontology / "relations.tsv").select("hyponym", "hypernym").rows()
    synsets = {
        f"{concept}-{copy}": [prefix + word for word in words]
        for copy, prefix in enumerate(prefixes)
        for concept, words in members
    }
    links = [(f"{lower}-{copy}", f"{upper}-{copy}") for copy in range(len(prefixes)) for lower, upper in pairs]
    about = {"id": "gold", "name": "Gold", "version": "1", "licence": "", "email": ""}
    write_lmf(Export.of_synsets(synsets, links, "ru", about), Path("gold.xml"))


def write_text(texts: Path, words: int) -> None:
    Path("text").mkdir()
    for number, document in enumerate(cycle(read_corpus(Source(texts, language="fr")))):
        kept = list(islice(document.text.split(" "), words))
        Path(f"text/{number}.txt").write_text(" ".join(kept), "utf-8")
        if not (words := words - len(kept)):
            return


def measure(run: Path, texts: Path, folder: Path, count: int, words: int) -> pl.DataFrame:
    """One job of each step: that with the most memory for its data."""
    folder.mkdir(parents=True, exist_ok=True)
    with chdir(folder):
        if not Path("wordkin.yaml").exists():
            for write in (write_lexicons, write_vectors, write_gold):
                write(run / "results/ontology", PREFIXES[:count])
            write_text(texts, words)
            Path("wordkin.yaml").write_text(yaml.safe_dump(CONFIG))
        output_of(["env", f"PYTHONPATH={PROGRAMS / 'usage'}", *WORDKIN, "run", *TARGETS, "--max-threads", 1])
        jobs = [json.loads(line) for line in Path("usage.jsonl").read_text().splitlines()]
        table = pl.DataFrame([job | {"data_mb": data_mb(job["inputs"], Path("results"))} for job in jobs])
    table = table.filter(pl.col("data_mb") > 0).sort(pl.col("peak_mb") / pl.col("data_mb"))
    table = table.unique("step", keep="last", maintain_order=True)
    return table.select("step", "data_mb", "cpu_seconds", "peak_mb")


def hundredfold(setup: Setup) -> Iterator[Row]:
    """`wordkin cluster` on 100 disjoint copies of the word graph, on one thread."""
    graph = write_edges(copies(read_graph(existing(setup.graph)), 100), setup.scratch / "hundredfold.tsv")
    for method in ("watset", "cw"):
        usage = time_process([*WORDKIN, "cluster", graph, "--method", method, "--threads", 1, "-o", os.devnull])
        yield {"method": method, "CPU, s": f"{usage.cpu:.0f}", "peak, MB": f"{usage.megabytes:.0f}"}


JOBS = {"hundredfold": hundredfold}


def main() -> None:
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("run", type=Path, help="a folder with a finished default run")
    parser.add_argument("texts", type=Path, help="a French corpus")
    parser.add_argument("folder", type=Path, help="for the two runs")
    parser.add_argument("--copies", type=int, default=3, help="of the ontology's data, at the large size (default: 3)")
    options = parser.parse_args()
    run, texts = options.run.resolve(), options.texts.resolve()
    sizes = {"small": (1, 10_000), "large": (options.copies, 1_000_000)}
    costs = pl.concat(measure(run, texts, options.folder / name, *size) for name, size in sizes.items())
    costs = costs.filter(pl.len().over("step") == len(sizes))
    costs = costs.sort("step", "data_mb").with_columns(pl.col("data_mb").round_sig_figs(3), pl.col("peak_mb").cast(int))
    costs = costs.with_columns(pl.col("cpu_seconds").round(1))
    write_tsv(costs, COSTS)
    print(markdown(costs.cast(pl.String).to_dicts()))


if __name__ == "__main__":
    main()
