"""The wordnet with one concept for each linked synset."""

import polars as pl

from wordkin.ontology.model import Concepts, Links, Senses, Wordnet
from wordkin.ontology.recommended.pivoting.synsets import Pivot


def regroup(wordnet: Wordnet, matched: pl.DataFrame, more: pl.DataFrame, pivot: Pivot) -> tuple[Wordnet, pl.DataFrame]:
    """Merges the `matched` concepts of each synset, and adds `more` senses. Also gives `concept, synset, score`."""
    old = wordnet.concepts.frame
    copies = wordnet.senses.frame.select("word", "lemma", "lexeme", "proper")[more["number"].to_numpy()]
    copies = copies.with_columns(
        more["synset"].alias("meant"),
        more["score"],
        number=len(wordnet.senses) + pl.int_range(pl.len()),
        source=pl.lit(pivot.name),
        pos=pivot.synsets["pos"].gather(more["synset"]),
        inferred=True,
    )
    added = Concepts(copies.with_columns(senses=pl.concat_list("number"), head="lemma")).frame.with_columns(
        more["synset"], more["score"], number=len(old) + pl.int_range(pl.len()), stated=False
    )
    places = matched.select("synset", "score", "stated", number="concept").with_row_index("place")
    parts = pl.concat([old.join(places, "number", "left").sort("place", "number").drop("place"), added], how="diagonal")
    # The surest part of a synset leads it, and the others are as likely to belong as both are to be right.
    leader = pl.when(pl.col("synset").is_null()).then("number").otherwise(pl.col("number").first().over("synset"))
    parts = parts.with_columns(leader=leader).with_columns(
        concept=pl.col("leader").rank("dense").cast(int) - 1,
        belongs=pl.when(pl.col("number") != pl.col("leader"), ~pl.col("stated")).then(
            pl.col("score") * pl.col("score").first().over("leader")
        ),
    )
    merged = parts.group_by("concept").agg(
        pl.col("senses").explode(empty_as_null=False),
        pl.col("head", "synset", "score").first(),
        pl.col("pos", "definition", "ili", "ili_score").drop_nulls().first(),
    )
    merged = merged.sort("concept")
    senses = pl.concat([wordnet.senses.frame, Senses(copies).frame])
    belongs = parts.select("senses", "belongs").explode("senses", empty_as_null=False).sort("senses")["belongs"]
    senses = senses.with_columns(
        score=pl.min_horizontal("score", belongs.round(4)), inferred=pl.col("inferred") | belongs.is_not_null()
    )
    links = _renumbered(wordnet.links, parts.sort("number")["concept"])
    regrouped = Wordnet(wordnet.language, Senses(senses), _described(merged, pivot), links)
    return regrouped, merged.select("concept", "synset", "score").drop_nulls()


def _described(concepts: pl.DataFrame, pivot: Pivot) -> Concepts:
    """With the synset's id, and its part of speech and definition where the concept has none."""
    theirs = pivot.synsets.select("synset", their_pos="pos", gloss="definition", their_ili="ili")
    borrows = pl.col("definition").is_null() & pl.col("gloss").is_not_null()
    described = concepts.join(theirs, "synset", "left", maintain_order="left").with_columns(
        number="concept",
        pos=pl.coalesce("pos", "their_pos"),
        definition=pl.coalesce("definition", "gloss"),
        definition_source=pl.when(borrows).then(pl.lit(pivot.name)),
        definition_language=pl.when(borrows).then(pl.lit(pivot.language)),
        ili=pl.coalesce("their_ili", "ili"),
        ili_score=pl.when(pl.col("their_ili").is_not_null()).then("score").otherwise("ili_score"),
    )
    return Concepts(described)


def _renumbered(links: Links, numbers: pl.Series) -> Links:
    moved = links.frame.with_columns(numbers.gather(links.frame[end]).alias(end) for end in ("hyponym", "hypernym"))
    return distinct(moved.filter(pl.col("hyponym") != pl.col("hypernym")))


def distinct(links: pl.DataFrame) -> Links:
    """One link for each pair of concepts, with all its evidence."""
    ordered = links.sort("inferred", -pl.col("score"), maintain_order=True)
    grouped = ordered.group_by("hyponym", "hypernym", maintain_order=True)
    evidence = pl.col("evidence").explode(empty_as_null=False).unique(maintain_order=True)
    return Links(grouped.agg(pl.exclude("evidence", "score").first(), pl.col("score").max(), evidence))
