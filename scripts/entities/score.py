"""Score every method on every corpus, beside the paper's figures."""

from typing import Any

import polars as pl

from wordkin.entities.scoring.clusterings import RECOMMENDED, Method
from wordkin.entities.scoring.tables import CLASS_COLUMNS, SCORE_COLUMNS, best_nodes, score_each
from wordkin.formats.scores import write_draws
from wordkin.formats.tsv import read_tsv, write_tsv
from wordkin.resampling import Draws
from wordkin.running.job import running

snakemake: Any

with running(snakemake) as job:
    rows, class_rows = [], []
    draws: dict[tuple[str, ...], Draws] = {}
    for place, corpus in enumerate(job.params.corpora):
        gold, clusters = read_tsv(job.input.gold[place], mentions=int), read_tsv(job.input.recommended[place], leaf=int)
        others = [read_tsv(path) for path in job.input.others if path.is_relative_to(job.input.gold[place].parent)]
        ours = clusters.select("name", "cluster", method=pl.lit(RECOMMENDED.method))
        in_tree = {RECOMMENDED.method: best_nodes(clusters, read_tsv(job.input.trees[place], parent=int), gold)}
        for method, scored in score_each(pl.concat([ours, *others], how="diagonal"), gold):
            key = {"corpus": corpus} | method
            rows.append(key | scored.row)
            best = in_tree.get(method["method"], {})
            class_rows += [key | row | {"best_node_f1": best.get(row["class"])} for row in scored.classes]
            draws |= {(*key.values(), metric): values for metric, values in scored.draws.items()}

    key_columns = dict.fromkeys(("corpus", *Method._fields), str)
    published = read_tsv(job.input.published, paper_ari=float)
    table = pl.DataFrame(rows, key_columns | SCORE_COLUMNS).join(
        published, Method._fields, "left", nulls_equal=True, maintain_order="left"
    )
    after_papers = ["ci_low", "ci_high", "mean_bcubed_f", "matched_f1"]
    write_tsv(table.select(pl.exclude(after_papers), *after_papers), job.output.table, decimals=2)
    by_class = pl.DataFrame(class_rows, key_columns | CLASS_COLUMNS | {"best_node_f1": float})
    write_tsv(by_class, job.output.classes, decimals=2)
    write_draws(draws, (*key_columns, "metric"), job.output.draws)
