"""One corpus's clusters of names, with all that describes them."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import polars as pl

from wordkin.formats.corrections import unguarded
from wordkin.formats.tsv import read_tsv


@dataclass(frozen=True)
class NamedClusters:
    # By cluster, its most typical names first. `class` is the gold's, and `given` the one that follows from the seeds.
    names: pl.DataFrame  # name, cluster, mentions, entity, leaf, confidence, given, class, x, y
    neighbours: pl.DataFrame
    contexts: pl.DataFrame
    examples: pl.DataFrame
    tree: pl.DataFrame
    review: pl.Series  # the names that are worth labelling

    @classmethod
    def read(
        cls,
        names: Path,
        clusters: Path,
        tree: Path,
        review: Path,
        gold: Path,
        places: Path,
        neighbours: Path,
        contexts: Path,
        examples: Path,
    ) -> "NamedClusters":
        table = read_tsv(names, cluster=int, mentions=int)
        leaves = read_tsv(clusters, leaf=int, confidence=float).select(
            "name", "entity", "leaf", "confidence", given="class"
        )
        for more in (leaves, read_tsv(gold).select("name", "class"), read_tsv(places, x=float, y=float)):
            table = table.join(more, "name", "left", maintain_order="left")
        return cls(
            table,
            read_tsv(neighbours, similarity=float),
            read_tsv(contexts, cluster=int, names=int, names_elsewhere=int),
            read_tsv(examples).fill_null(""),
            read_tsv(tree, parent=int, names=int, cluster=int).select("parent", "label", "names", "cluster"),
            read_tsv(review)["name"],
        )

    def classes(self) -> list[str]:
        """The largest first."""
        sizes = self.names.drop_nulls("class").group_by("class").len()
        return sizes.sort("len", "class", descending=[True, False])["class"].to_list()

    def labels(self) -> dict[int, str]:
        """Each cluster's number and its two most typical names."""
        firsts = self.names.group_by("cluster", maintain_order=True).agg(pl.col("name").head(2))
        return {cluster: f"{cluster}: {', '.join(names)}" for cluster, names in firsts.iter_rows()}

    def for_page(self) -> dict[str, Any]:
        """Columns with an item a name, in which names and clusters are given by their places."""
        names = self.names["name"].to_list()
        place = {name: place for place, name in enumerate(names)}
        nearest: list[list[Any]] = [[] for _ in names]
        for name, neighbour, similarity in self.neighbours.select("name", "neighbour", "similarity").iter_rows():
            nearest[place[name]].append((place[neighbour], similarity))
        sentences: list[list[Any]] = [[] for _ in names]
        for name, *sentence in self.examples.select("name", "before", "after", "document").iter_rows():
            sentences[place[name]].append(sentence)
        contexts: list[list[Any]] = [[] for _ in range(max(self.labels()) + 1)]  # kept numbers may have gaps
        for cluster, *context in self.contexts.select("cluster", "context", "names", "names_elsewhere").iter_rows():
            contexts[cluster].append(context)
        columns: dict[str, Any] = self.names.select(
            "name", "cluster", "mentions", "entity", "leaf", "given", "confidence", "class", "x", "y"
        ).to_dict(as_series=False)
        columns["review"] = [place[name] for name in map(unguarded, self.review) if name in place]
        columns["tree"] = self.tree.to_dict(as_series=False)
        return columns | {"classes": self.classes(), "nearest": nearest, "sentences": sentences, "contexts": contexts}
