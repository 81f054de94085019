"""The few scores that head the page and close a run."""

import fnmatch
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from wordkin.report.plain import counted, printable
from wordkin.report.scores import first_row, papers_best_cell, read_scores
from wordkin.report.wording import Row, credited, gold_name, interval, number

PAGE, ARI_TABLE, ONTOLOGY_TABLE = "results/report.html", "results/ari_table.tsv", "results/ontology_eval.tsv"
_WORTH_OPENING = {
    PAGE: "open this in a browser",
    ARI_TABLE: "the names' scores",
    "results/entities/*/clusters.tsv": "the clusters of names",
    ONTOLOGY_TABLE: "the wordnet's scores",
    "results/ontology/wordnet.xml": "the wordnet",
}
# The subject, its stage, its metric and the metric's name, and the paper's methods, of which the better is shown.
_STAGES = (
    ("Concepts", "concepts", "pairwise_f1", "pairwise F1", ("paper",)),
    ("Hypernyms", "projection", "mrr", "MRR", ("paper",)),
    ("Is-a links", "relations", "precision", "precision", ("paper-pairs", "paper-projection")),
)


@dataclass(frozen=True)
class Headline:
    """The recommended method's score, or a count where there is nothing to score against."""

    subject: str
    measure: str
    value: str
    data: str
    interval: str = ""
    papers_method: str = ""
    is_count: bool = False

    def __str__(self) -> str:
        spread = f" ({self.interval})" if self.interval else ""
        score = f"{self.value} {self.measure}" if self.is_count else f"{self.measure} {self.value}{spread}"
        rival = f", the paper's method {self.papers_method}" if self.papers_method else ""
        return printable(f"{self.subject + ':':<12}{score}{rival}; {self.data}")


def headlines(ari: pl.DataFrame | None, evaluation: pl.DataFrame | None, sources: Sequence[Row]) -> list[Headline]:
    corpora = [source for source in sources if source["role"] == "corpus"]
    gold = next((source for source in sources if source["role"] == "gold"), None)
    names = [] if ari is None else [_of_names(ari.filter(corpus=corpus["name"]), corpus) for corpus in corpora]
    return names + ([] if evaluation is None else list(_of_wordnet(evaluation, gold)))


def closing_lines(current: Collection[str], sources: Sequence[Row]) -> list[str]:
    """`current` has the files that the run made or found up to date. No other is read."""
    ari, evaluation = (read_scores(Path(path)) if path in current else None for path in (ARI_TABLE, ONTOLOGY_TABLE))
    lines = [str(headline) for headline in headlines(ari, evaluation, sources)]
    files = [(path, what) for form, what in _WORTH_OPENING.items() for path in sorted(fnmatch.filter(current, form))]
    if files and PAGE not in current:
        state = "from an earlier run; ask for it again" if Path(PAGE).exists() else "not made; ask for it"
        files.append((PAGE, f"{state} to browse these results"))
    width = max((len(path) for path, _ in files), default=0)
    return lines + [f"  {path:<{width}}  {what}" for path, what in files]


def _of_names(ari: pl.DataFrame, corpus: Row) -> Headline:
    ours = ari.filter(method="recommended").row(0, named=True)
    if ours["ari"] is None:
        count, noun = counted(ours["clusters"], "cluster").split()
        return Headline(
            "Names", noun, count, f"in {corpus['name']}, which has no classes to score against", is_count=True
        )
    value, rival = (f"{number(row['ari'], 1)}%" for row in (ours, papers_best_cell(ari)))
    return Headline("Names", "ARI", value, f"on {credited(corpus)}", interval(ours, 1), rival)


def _of_wordnet(evaluation: pl.DataFrame, gold: Row | None) -> Iterator[Headline]:
    for subject, stage, metric, measure, papers_methods in _STAGES:
        scores = evaluation.filter(stage=stage)
        if ours := first_row(scores, method="recommended", metric=metric):
            if stage == "relations" and not scores.filter(method="recommended", metric="matched")["value"].sum():
                continue  # a precision of no links says nothing
            rival = max(scores.filter(pl.col("method").is_in(papers_methods), metric=metric)["value"], default=None)
            data = f"on {gold_name(gold)}" if gold and stage != "projection" else "on unseen words' is-a pairs"
            yield Headline(subject, measure, number(ours["value"], 3), data, interval(ours, 3), number(rival, 3))
        elif count := first_row(scores, method="recommended", metric="concepts"):
            cause = f"{gold_name(gold)}: too few words in common to score" if gold else "no gold to score against"
            yield Headline(subject, "with synonyms", number(count["value"], 0), cause, is_count=True)
