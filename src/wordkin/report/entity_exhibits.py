"""The tables and figures of one corpus: our own clusters first, then Ebadat, Claveau and Sébillot's tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import polars as pl

from wordkin.report import charts
from wordkin.report.exhibits import Exhibit, Figure, Findings, Table
from wordkin.report.named_clusters import NamedClusters
from wordkin.report.scores import first_row, papers_best_cell
from wordkin.report.wording import NAMES_PAPER, Row, credited, interval, method_name, number, similarity_name

_MOST_CLUSTERS, _MOST_CLASSES = 20, 12
_CELL = ("method", "similarity", "representation")
_CLASS_COUNTS = ("Names", "Mentions", "Published mentions")
_CLASS_SCORES = ("Precision", "Recall", "F", "Published F", "Recommended F")
_BEST_CELL = (
    f"The paper's method is the best setting in {NAMES_PAPER}: the power scalar product, "
    "summed over all pairs of mentions, with the power kernel (SSPK)."
)
_FINDING_UNITS = {"clustered class": "points of B-cubed F", "": "points of ARI"}
_REPRESENTATIONS = "BoF is a bag of features; SS and SM are sums of sums and of maxima; PK adds the power kernel."


@dataclass(frozen=True)
class CorpusExhibits:
    """The tables of scores have only this corpus's rows."""

    source: Row
    clusters: NamedClusters
    ari: pl.DataFrame
    by_class: pl.DataFrame
    findings: pl.DataFrame
    sweep: pl.DataFrame
    published_by_class: pl.DataFrame

    @property
    def scored(self) -> bool:
        return self.ari["ari"].is_not_null().any()

    def only_as_files(self) -> Iterator[Figure]:
        """The page draws these itself, to be clicked."""
        yield self._name_map()
        if self.scored:
            yield self._clusters_against_classes()

    def _name_map(self) -> Figure:
        shown, labels = self.clusters.names.drop_nulls("x"), self.clusters.labels()
        groups = shown.group_by("cluster", maintain_order=True).agg("x", "y")
        svg = charts.scatter({labels[cluster]: (x, y) for cluster, x, y in groups.iter_rows()})
        return Figure(self._file("map"), "A map of the names", "By t-SNE, coloured by cluster.", svg)

    def own(self) -> Iterator[Exhibit]:
        if self.scored:
            yield self._method_bars()
            yield self._sweep()
        yield self._method_table()

    def reproduction(self) -> Iterator[Exhibit]:
        if self.scored:
            title = f"The findings of {NAMES_PAPER} on {self._data}"
            yield Findings.of(self._file("findings"), title, self.findings, 1, _FINDING_UNITS)
            yield from self._cells()
            yield from self._classes()

    @property
    def _data(self) -> str:
        return credited(self.source)

    def _file(self, name: str) -> str:
        return f"entities-{self.source['name']}-{name}"

    def _clusters_against_classes(self) -> Figure:
        labels, classes = self.clusters.labels(), self.clusters.classes()[:_MOST_CLASSES]
        names = self.clusters.names.filter(pl.col("class").is_in(classes))
        shown = names["cluster"].unique().sort().head(_MOST_CLUSTERS)
        count = {(cluster, label): size for cluster, label, size in names.group_by("cluster", "class").len().rows()}
        counts = [[count.get((cluster, label), 0) for label in classes] for cluster in shown]
        svg = charts.heat_map(
            [[size / sum(row) for size in row] for row in counts],
            [[str(size or "") for size in row] for row in counts],
            [labels[cluster] for cluster in shown],
            classes,
        )
        caption = f"Names in the largest clusters and classes of {self._data}, shaded by their share of the cluster."
        return Figure(self._file("clusters-classes"), "Clusters against classes", caption, svg)

    def _methods(self) -> list[tuple[str, Row]]:
        """Every row but the paper's other cells."""
        rows = [papers_best_cell(self.ari), *self.ari.filter(pl.col("method") != "paper").iter_rows(named=True)]
        rows.sort(key=lambda row: row["method"] != "recommended")
        variants = [row["representation"] if row["method"] != "paper" else None for row in rows]
        return [
            (", ".join(filter(None, [method_name(row["method"]), variant])), row)
            for row, variant in zip(rows, variants, strict=True)
        ]

    def _method_bars(self) -> Figure:
        rows = [
            charts.Bar(label, row["ari"], row["ci_low"], row["ci_high"], None, row["method"])
            for label, row in self._methods()
        ]
        caption = f"On {self._data}, with 95% intervals. {_BEST_CELL}"
        return Figure(self._file("methods"), "Methods compared", caption, charts.bars(rows, "ARI by name, %", 1))

    def _method_table(self) -> Table:
        header = ["Method", "Clusters", "ARI", "95% interval", "ARI by mention", "Mean B-cubed F"]
        rows = [
            [label, number(row["clusters"], 0), number(row["ari"], 1), interval(row, 1)]
            + [number(row[column], 1) for column in ("ari_mentions", "mean_bcubed_f")]
            for label, row in self._methods()
        ]
        shown = len(header) if self.scored else 2
        caption = f"On {self._data}." + (" Scores are in %." if self.scored else " It has no classes to score against.")
        return Table(self._file("methods"), "Each method", caption, header[:shown], [row[:shown] for row in rows])

    def _sweep(self) -> Figure:
        ps, qs, inflations = (self.sweep[column].unique().sort().to_list() for column in ("p", "q", "inflation"))
        score = {row[:3]: row[3] for row in self.sweep.select("p", "q", "inflation", "ari").iter_rows()}
        settings = list(product(inflations, qs))
        grid = [[score[p, q, inflation] for p in ps] for inflation, q in settings]
        svg = charts.heat_map(
            grid,
            [[number(value, 1) for value in row] for row in grid],
            [f"inflation {inflation:g}, q = {q:g}" for inflation, q in settings],
            [f"p = {p:g}" for p in ps],
            row_height=0.22,
        )
        caption = (
            f"ARI in % of the method of {NAMES_PAPER} on {self._data}. p and q are the exponents of its similarity "
            "and its kernel, and a higher inflation makes Markov clustering (MCL) cut finer."
        )
        return Figure(self._file("sweep"), "The parameter sweep", caption, svg)

    def _cells(self) -> Iterator[Exhibit]:
        cells = self.ari.filter(method="paper")
        grid = [part.to_dicts() for part in cells.partition_by("similarity", maintain_order=True)]
        rows, columns = [similarity_name(row[0]["similarity"]) for row in grid], [c["representation"] for c in grid[0]]

        def heat_map(column: str, texts: list[list[str]]) -> str:
            return charts.heat_map([[cell[column] for cell in row] for row in grid], texts, rows, columns, 0.44)

        ours = [[f"{number(c['ari'], 1)}\n± {number((c['ci_high'] - c['ci_low']) / 2, 1)}" for c in r] for r in grid]
        caption = f"ARI in % on {self._data}, with 95% intervals. {_REPRESENTATIONS}"
        yield Figure(self._file("cells"), "Similarities: ours", caption, heat_map("ari", ours))
        theirs = [[number(cell["paper_ari"], 1) for cell in row] for row in grid]
        yield Figure(
            self._file("cells-published"),
            f"Similarities: Tables 5 and 6 of {NAMES_PAPER}",
            "ARI in % on the paper's own reports. Each of the two tables is shaded up to its own best cell.",
            heat_map("paper_ari", theirs),
        )
        yield Table(
            self._file("cells"),
            f"Similarities, beside Tables 5 and 6 of {NAMES_PAPER}",
            caption,
            ("Similarity", "Representation", "Clusters", "ARI", "95% interval", "Published ARI"),
            [
                (
                    *(similarity_name(cell["similarity"]), cell["representation"], number(cell["clusters"], 0)),
                    *(number(cell["ari"], 1), interval(cell, 1), number(cell["paper_ari"], 1)),
                )
                for cell in cells.iter_rows(named=True)
            ],
            text_columns=2,
            folded=True,
        )

    def _classes(self) -> Iterator[Exhibit]:
        best = papers_best_cell(self.ari)
        rows = []
        for ours in self.by_class.filter(**{column: best[column] for column in _CELL}).iter_rows(named=True):
            label = {"class": ours["class"]}
            published = first_row(self.published_by_class, **label) or {}
            recommended = first_row(self.by_class, method="recommended", **label) or {}
            counts = (ours["names"], ours["mentions"], published.get("mentions"))
            scores = (ours["precision"], ours["recall"], ours["f"], published.get("f"), recommended.get("f"))
            rows.append([ours["class"], *(number(n, 0) for n in counts), *(number(score, 1) for score in scores)])
        yield Table(
            self._file("classes"),
            f"Classes, beside Tables 4 and 7 of {NAMES_PAPER}",
            f"Sizes, and B-cubed scores in % of the paper's method on {self._data}. "
            "Each mention is counted under its name's commonest class.",
            ("Class", *_CLASS_COUNTS, *_CLASS_SCORES),
            rows,
        )
