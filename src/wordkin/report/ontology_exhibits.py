"""The tables and figures of the wordnet: its own first, then Ustalov's tables."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import polars as pl

from wordkin.report import charts
from wordkin.report.exhibits import Exhibit, Figure, Findings, Table
from wordkin.report.scores import first_row
from wordkin.report.wording import WORDNET_PAPER, Row, gold_name, interval, method_name, number

_CONCEPT_METRICS = {
    "words": "Words",
    "concepts": "Concepts",
    "pairwise_precision": "Precision",
    "pairwise_recall": "Recall",
    "pairwise_f1": "Pairwise F1",
    "v_measure": "V-measure",
    "synset_f1": "Synset F1",
}
_HYPERNYM_METRICS = {"hit@1": "Hit@1", "hit@10": "Hit@10", "mrr": "MRR"}
_LINK_METRICS = {
    "links": "Links",
    "matched": "Matched",
    "correct": "Correct",
    "precision": "Precision",
    "near": "Near",
    "near_precision": "Near precision",
}
_COUNTS = ("words", "concepts", "links", "matched", "correct", "near")
_FINDING_UNITS = {words: f"of {words}" for words in ("precision", "recall", "F1", "V-measure")}
_FINDING_UNITS |= {
    "oversized": "concepts",
    "loses words": "words",
    "less often": "of precision",
    "links": "links",
    "": "",
}
_SPREAD = "Lines are 95% intervals."
_JUDGING = "A link is matched if the gold has both its ends, correct if it has a path between them"


@dataclass(frozen=True)
class OntologyExhibits:
    gold: Row | None
    evaluation: pl.DataFrame
    findings: pl.DataFrame
    curve: pl.DataFrame
    overlap: pl.DataFrame
    threshold: float

    def own(self) -> Iterator[Exhibit]:
        yield from self._precision_against_coverage()
        caption = "Ranking the hypernyms of words whose is-a pairs nothing was trained on."
        yield from self._bars("hypernyms", "Hypernyms of unseen words", f"{caption} {_SPREAD}", "projection", "mrr")
        yield from self._table("hypernyms", "Ranking hypernyms", caption, "projection", _HYPERNYM_METRICS, "mrr")
        if len(self.overlap):
            yield self._overlap()

    def reproduction(self) -> Iterator[Exhibit]:
        data = f"Against {gold_name(self.gold)}." if self.gold else "There is no gold to score against."
        data += f" The paper is {WORDNET_PAPER}."
        if self.gold and len(self.findings):
            yield Findings.of(
                "ontology-findings",
                f"The findings of {WORDNET_PAPER} on {gold_name(self.gold)}",
                self.findings,
                3,
                _FINDING_UNITS,
            )
        for name, title, caption, stage, metric in (
            ("pairwise-f1", "Concepts, by pairs of words", data, "concepts", "pairwise_f1"),
            ("synset-f1", "Concepts, by whole synsets", f"{data} It lacks this measure.", "concepts", "synset_f1"),
            ("correct-links", "Correct links", f"{data} {_JUDGING}.", "relations", "correct"),
            ("link-precision", "Precision of the links", f"{data} Correct among matched.", "relations", "precision"),
        ):
            yield from self._bars(name, title, f"{caption} {_SPREAD}", stage, metric)
        caption = f"{data} Means, with ± the deviation over seeds. Published rows are on the paper's own data."
        title = f"Concepts, beside Table 1 of {WORDNET_PAPER}"
        yield from self._table("concepts", title, caption, "concepts", _CONCEPT_METRICS, "pairwise_f1")
        caption += f" {_JUDGING}, and near if that is one or two steps."
        title = f"Is-a links, beside Table 2 of {WORDNET_PAPER}"
        yield from self._table("links", title, caption, "relations", _LINK_METRICS, "precision")

    def _bars(self, name: str, title: str, caption: str, stage: str, metric: str) -> Iterator[Figure]:
        scores = self.evaluation.filter(stage=stage, metric=metric).sort("value", descending=True, maintain_order=True)
        rows = [
            charts.Bar(method_name(method), value, low, high, published, method)
            for method, value, low, high, published in scores["method", "value", "ci_low", "ci_high", "paper"].rows()
        ]
        if any(row.value for row in rows):
            measure = (_CONCEPT_METRICS | _HYPERNYM_METRICS | _LINK_METRICS)[metric]
            yield Figure(f"ontology-{name}", title, caption, charts.bars(rows, measure, _decimals(metric)))

    def _table(
        self, name: str, title: str, caption: str, stage: str, headings: Mapping[str, str], main_metric: str
    ) -> Iterator[Table]:
        """A row a method, and below it what the paper published for it. The main metric has its interval."""
        scores = self.evaluation.filter(stage=stage)
        metrics = [metric for metric in headings if metric in scores["metric"]]
        columns = [(metric, "value") for metric in metrics]
        if main_metric in metrics:
            columns.insert(metrics.index(main_metric) + 1, (main_metric, "interval"))
        rows = []
        for (method,), own in scores.group_by("method", maintain_order=True):
            cells = {metric: _cells(first_row(own, metric=metric)) for metric in metrics}
            rows.append([method_name(method), *(cells[metric].get(column, "") for metric, column in columns)])
            published = [cells[metric].get("paper", "") if column == "value" else "" for metric, column in columns]
            if any(published):
                rows.append(["… as published", *published])
        if rows:
            header = [headings[metric] if column == "value" else "95% interval" for metric, column in columns]
            yield Table(f"ontology-{name}", title, caption, ["Method", *header], rows)

    def _precision_against_coverage(self) -> Iterator[Exhibit]:
        judged = self.curve.drop_nulls("precision")
        if self.gold is None or judged.is_empty():
            return
        links = judged["links"].to_list()
        lines = {
            "a path in the gold": (links, judged["precision"].to_list()),
            "one or two steps up": (links, judged["near_precision"].to_list()),
        }
        threshold, kept = self.curve.sort((pl.col("threshold") - self.threshold).abs())["threshold", "links"].row(0)
        svg = charts.curves(lines, "Coverage: links kept", "Precision", (kept, f"score of at least {threshold:g}"))
        caption = (
            f"Candidate links as their lowest score falls, judged where {gold_name(self.gold)} has both ends. "
            f"The wordnet keeps those that score at least {self.threshold:g}, the setting ontology.link_threshold."
        )
        if self.gold["held_out"]:
            caption += " The counts are of the hold-out's own pass, which lacks the hidden pairs."
        yield Figure("ontology-precision-coverage", "Precision against coverage", caption, svg)
        rows = [
            (
                number(row["threshold"], 2) + " (this run)" * (row["threshold"] == threshold),
                *(number(row[count], 0) for count in ("links", "matched")),
                *(number(row[share], 3) for share in ("precision", "near_precision")),
            )
            for row in self.curve.iter_rows(named=True)
        ]
        header = ("ontology.link_threshold", "Links", "Judged", "Precision", "Within two steps")
        yield Table("ontology-precision-coverage", "Precision against coverage, by threshold", caption, header, rows)

    def _overlap(self) -> Table:
        rows = [
            (row["input"], row["against"], *(number(row[count], 0) for count in ("words", "their_words", "shared")))
            for row in self.overlap.iter_rows(named=True)
        ]
        header = ("Input", "Against", "Its words", "Their words", "Shared")
        caption = "Little overlap points to a wrong file or language."
        return Table(
            "ontology-overlap", "Words that the inputs share", caption, header, rows, text_columns=2, folded=True
        )


def _decimals(metric: str) -> int:
    return 0 if metric in _COUNTS else 3


def _cells(score: Row | None) -> dict[str, str]:
    if score is None:
        return {}
    decimals = _decimals(score["metric"])
    spread = f" ± {number(score['sd'], decimals)}" if round(score["sd"], decimals) else ""
    return {
        "value": number(score["value"], decimals) + spread,
        "interval": interval(score, decimals),
        "paper": number(score["paper"], decimals),
    }
