"""Cuts a fitted tree under a user's seeds. Nothing of the corpus is read again, so a new seed takes seconds."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import polars as pl
from threadpoolctl import threadpool_limits

from wordkin.entities.groups import by_size
from wordkin.entities.model import Classes, ClassTree
from wordkin.entities.seeding.classifier import LEAST_CONFIDENCE, guess_classes
from wordkin.entities.seeding.matching import seeded_places
from wordkin.errors import WordkinError
from wordkin.formats.notes import quoted, warn
from wordkin.formats.seeds import Seed


def steer(tree: ClassTree, classes: int | None = None, seeds: Iterable[Seed] = ()) -> Classes:
    """The cut, with each name's `class` and `confidence`. Each seeded class is one cluster."""
    seeds = list(seeds)
    placed = seeded_places(tree.names["name"].to_list(), tree.names["entity"].to_list(), seeds)
    if absent := sorted({seed.name for seed in seeds} - {seed.name for seed in placed.values()}):
        warn(f"{len(absent):,} of the {len(seeds):,} seeds, such as {quoted(absent[0])}, are no name of the corpus")
    tree = _with_entities(tree, {place: seed.entity for place, seed in placed.items() if seed.entity})
    cut = tree.cut(classes)
    names = cut.clusters.sort("name")
    labelled = {place: seed for place, seed in placed.items() if seed.label}
    names = names.hstack(_classes(tree, names, labelled))

    # A seeded class's number follows those of the discovered clusters, until all are numbered by size.
    groups = names.select(pl.coalesce(pl.col("class").rank("dense") + pl.max("cluster"), "cluster")).to_series()
    names = names.with_columns(discovered="cluster", cluster=by_size(groups.to_numpy()))
    kept = dict(names.filter(pl.col("class").is_null()).select("discovered", "cluster").iter_rows())
    nodes = cut.tree.with_columns(pl.col("cluster").replace_strict(kept, default=None, return_dtype=pl.Int64))
    return Classes(names.drop("discovered").sort("cluster", "name"), nodes)


def _with_entities(tree: ClassTree, given: dict[int, str]) -> ClassTree:
    """A name that joins an entity also takes the leaf and the vector of one of that entity's names."""
    if not given:
        return tree
    entities = [given.get(place, entity) for place, entity in enumerate(tree.names["entity"])]
    heads = {entities[place]: place for place in sorted(range(len(entities)), key=lambda place: place not in given)}
    sources = np.arange(len(entities))
    sources[list(given)] = [heads[entity] for entity in given.values()]
    names = tree.names.with_columns(entity=pl.Series(entities), leaf=pl.col("leaf").gather(sources))
    sizes, parents = np.bincount(names["leaf"], minlength=len(tree.nodes)), tree.nodes["parent"].to_list()
    for node in range(len(sizes) - 1, 0, -1):
        sizes[parents[node]] += sizes[node]
    return replace(tree, names=names, nodes=tree.nodes.with_columns(names=sizes), vectors=tree.vectors[sources])


def _classes(tree: ClassTree, names: pl.DataFrame, seeds: dict[int, Seed]) -> pl.DataFrame:
    """A name's own seed prevails, then its entity's, then its cluster's, and only then the guess."""
    labels: list[str | None] = [None] * len(names)
    confidence: list[float | None] = [None] * len(names)
    if examples := {place: seed.label for place, seed in seeds.items() if not seed.names_cluster}:
        known, classes = np.unique(np.array(list(examples.values()), str), return_inverse=True)
        with threadpool_limits(1):
            default = tree.cut().clusters.sort("name")["cluster"].to_numpy()
            guesses = guess_classes(tree.vectors, default, np.array(list(examples)), classes)
        chances = guesses.confidence().round(2).clip(max=0.99)
        for place in np.flatnonzero(chances >= LEAST_CONFIDENCE).tolist():
            labels[place], confidence[place] = str(known[guesses.classes[place]]), float(chances[place])

    clusters, entities = names["cluster"].to_list(), names["entity"].to_list()
    of_cluster: dict[int, Seed] = {}
    for place, seed in seeds.items():
        if seed.names_cluster and (first := of_cluster.setdefault(clusters[place], seed)).label != seed.label:
            both = f"{quoted(first.name)} and {quoted(seed.name)}"
            raise WordkinError(f"the seeds {both} give one cluster two classes; raise `classes`, or drop their `scope`")
    of_entity = {entities[place]: seed for place, seed in reversed(seeds.items())}
    for place in range(len(names)):
        if given := seeds.get(place) or of_entity.get(entities[place]) or of_cluster.get(clusters[place]):
            labels[place], confidence[place] = given.label, 1.0
    return pl.DataFrame({"class": labels, "confidence": confidence}, {"class": str, "confidence": float})
