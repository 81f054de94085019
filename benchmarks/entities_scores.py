"""Score the recommended method for names on each corpus and its parts: entities_scores.py RUN_FOLDER

Each is clustered with the shipped weights that left it and its sisters out. A cell is ARI / matched F1, in %.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score

from wordkin.entities.paper.graphs import PaperVectors
from wordkin.entities.paper.similarity import BEST_CELL
from wordkin.entities.recommended.evidence import Evidence
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.recommended.weights import weights_for
from wordkin.entities.scoring.scores import best_node_f1, matched_f1
from wordkin.entities.training.corpora import WHOLE, Labelled, read_run
from wordkin.graph.mcl import mcl


def scores(labelled: Labelled) -> Iterator[tuple[str, float | None, float]]:
    corpus, observed, of_name = labelled.corpus, labelled.observed, labelled.entities.of_name
    assert labelled.name not in weights_for(corpus.names).trained_on
    scored = np.isin(corpus.names, list(labelled.gold))
    classes = np.array([labelled.gold[name] for name in np.array(corpus.names)[scored]])

    def both(clusters: np.ndarray) -> tuple[float, float]:
        return adjusted_rand_score(classes, clusters[scored]), matched_f1(classes, clusters[scored])

    yield "paper's best cell", *both(mcl(PaperVectors(corpus).graph(*BEST_CELL, p=5, q=3), inflation=1.5))
    views = Evidence(observed.counts, {}, observed.lists).tf_idf
    words = sparse.hstack([views[view] for view in ("word before", "word after", "words")], "csr")
    words.indices, words.indptr = sparse.safely_cast_index_arrays(words)
    for tier, plain, encoded in (("default", words, None), ("encoder", observed.encoded, labelled.encoded)):
        if plain is not None:
            k_means = KMeans(len(set(classes)), n_init=1, random_state=0)
            yield f"{tier}: k-means, told k", *both(k_means.fit_predict(plain)[of_name])
            tree = fit_classes(corpus, labelled.entities, encoded)
            for method, count in ((tier, None), (f"{tier}, told k", len(set(classes)))):
                yield method, *both(tree.cut(count).clusters.sort("name")["cluster"].to_numpy())
            leaves, parents = tree.names["leaf"].to_numpy()[scored], tree.nodes["parent"].fill_null(0).to_numpy()
            yield f"{tier}: best node", None, best_node_f1(classes, leaves, parents).mean()


rows = [
    (one.name, one.kind, one.family, len(one.corpus.names), *score)
    for one in read_run(Path(sys.argv[1]))
    for score in scores(one)
]
table = pl.DataFrame(rows, ["corpus", "kind", "family", "names", "method", "ari", "f1"], orient="row")
wholes, parts = table.filter(kind=WHOLE), table.filter(pl.col("kind") != WHOLE)
groups = {f"`{name}`": own for (name,), own in wholes.group_by("corpus", maintain_order=True)} | {"**mean**": wholes}
groups |= {f"{kind}s": own for (kind,), own in parts.group_by("kind", maintain_order=True)}
groups["football's dominated parts"] = parts.filter(family="football", kind=parts["kind"][-1])
print("| corpus | names |", " | ".join(methods := table["method"].unique(maintain_order=True)), "|")
print("|---" * (len(methods) + 2) + "|")
for title, own in groups.items():
    means = own.group_by("method", maintain_order=True).agg(pl.mean("ari", "f1") * 100)
    cells = [f"{f1:.0f}" if ari is None else f"{ari:.0f} / {f1:.0f}" for _, ari, f1 in means.iter_rows()]
    print(f"| {title} | {own['names'].mean():,.0f} |", " | ".join(cells), "|")
by_method = table.with_columns(place=pl.int_range(pl.len()) // len(methods)).pivot(
    "method", index="place", values="ari"
)
for tier in {"default", "encoder"}.intersection(methods):
    print(
        f"{tier}: under the paper's best cell on {(by_method[tier] < by_method[methods[0]]).sum()} of {len(by_method)}"
    )
