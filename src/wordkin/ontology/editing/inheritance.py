"""What a wordnet takes over from its earlier export: ids, and what a person typed there. And what has changed since."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

import polars as pl

from wordkin.formats.exports import Export
from wordkin.formats.notes import warn
from wordkin.ontology.editing.identity import Descent
from wordkin.ontology.model import Concepts

_CHANGES = dict.fromkeys(("change", "concept", "previous", "words", "previous_words"), str)


def inherit(export: Export, before: pl.DataFrame, descent: Descent, settled: Mapping[str, Collection[str]]) -> Export:
    """`settled` has, for `definition` and `ili`, the ids of the concepts in which a correction set it. That wins."""
    concepts, origins = export.wordnet.concepts.frame, descent.unchanged | descent.changed
    places = pl.repeat(None, len(concepts), dtype=pl.Int64, eager=True)
    places = places.scatter(pl.Series(list(origins), dtype=pl.Int64), pl.Series(list(origins.values()), dtype=pl.Int64))
    concepts = concepts.with_columns(inherited=before["id"].gather(places))
    typed = {}
    for field in ("definition", "ili"):
        column, own = f"typed_{field}", concepts["id"].is_in(settled[field])
        sources = places.clone()
        for old, heir in descent.merged.items():
            if before[column][old] is not None and (sources[heir] is None or before[column][sources[heir]] is None):
                sources[heir] = old
        sources = sources.set(own, None)
        _warn_of_loss(
            field, before.with_row_index("place").filter(~pl.col("place").is_in(sources.drop_nulls().implode()))
        )
        values = before[column].gather(sources)
        typed[field] = values.is_not_null()
        concepts = concepts.with_columns(pl.coalesce(values, field).replace("", None).alias(field))
    concepts = concepts.with_columns(
        pl.when(~typed["definition"]).then(pl.col("definition_source", "definition_language")),
        id=pl.coalesce("inherited", "id"),
        ili_score=pl.when(typed["ili"]).then(pl.when(pl.col("ili").is_not_null()).then(1.0)).otherwise("ili_score"),
        corrected=pl.col("corrected") | typed["definition"] | typed["ili"],
    )
    definitions, ilis = (frozenset(concepts["id"].filter(mask)) for mask in typed.values())
    wordnet = replace(export.wordnet, concepts=Concepts(concepts))
    return replace(export, wordnet=wordnet, typed_definitions=definitions, typed_ilis=ilis)


def changes(export: Export, before: pl.DataFrame, descent: Descent) -> pl.DataFrame:
    """A row for each concept that is not as it was."""
    concepts, inherited = export.wordnet.concepts.frame, descent.unchanged | descent.changed
    others = set(range(len(concepts))).difference(inherited, descent.split)
    retired = set(range(len(before))).difference(inherited.values(), descent.merged)
    kinds: dict[str, Iterable[tuple[int | None, int | None]]] = {
        "changed": descent.changed.items(),
        "merged": ((heir, old) for old, heir in descent.merged.items()),
        "new": ((own, None) for own in others),
        "retired": ((None, old) for old in retired),
        "split": descent.split.items(),
    }
    listed = [(kind, *pair) for kind, pairs in kinds.items() for pair in pairs]
    rows = pl.DataFrame(listed, {"change": str, "own": int, "old": int}, orient="row").sort(pl.all())
    members = export.senses.filter(pl.col("concept").is_in(rows["own"].implode()), pl.col("member").is_first_distinct())
    words = members.group_by(own="concept").agg(words=pl.col("spelling").str.join(" | "))
    return rows.join(words, "own", "left", maintain_order="left").select(
        "change",
        concept=concepts["id"].gather(rows["own"]),
        previous=before["id"].gather(rows["old"]),
        words="words",
        previous_words=before["words"].gather(rows["old"]).list.join(" | "),
    )


def no_changes() -> pl.DataFrame:
    return pl.DataFrame(schema=_CHANGES)


def _warn_of_loss(field: str, unused: pl.DataFrame) -> None:
    for own, words, value in unused.select("id", "words", f"typed_{field}").drop_nulls().iter_rows():
        cause = "no concept has its meaning now, or a correction sets another"
        warn(f"the {field} {value!r}, typed for {own} ({', '.join(words)}), is not kept: {cause}")
