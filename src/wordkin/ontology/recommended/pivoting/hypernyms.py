"""Take from the pivot the hypernyms that the sources do not state, and mark those that it contradicts."""

import numpy as np
import polars as pl

from wordkin.ontology.model import AGAINST, Links, Wordnet
from wordkin.ontology.recommended.hypernyms.hierarchy import CAUTION, prune
from wordkin.ontology.recommended.pivoting.regrouping import distinct
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.recommended.products import cells


def with_pivot_links(wordnet: Wordnet, linked: pl.DataFrame, pivot: Pivot, threshold: float) -> Links:
    """`linked` is `concept, synset, score`.

    A link that was read off a definition yields to the pivot, unless the pivot agrees. It stays only at the foot of the
    hierarchy, and there only if it is surer than the pivot's: definitions make a poor top.
    """
    synsets = linked["synset"].to_numpy()
    linked = linked.with_columns(below=pivot.ancestors[synsets].sum(axis=0)[synsets])
    own = _with_verdicts(wordnet.links.frame, linked, pivot)
    has_stated = own.filter(~pl.col("inferred"))["hyponym"].implode()
    taken = _nearest_ancestors(wordnet, linked, pivot, threshold).filter(~pl.col("hyponym").is_in(has_stated))
    own = own.join(taken.group_by("hyponym").agg(rival=pl.col("score").max()), "hyponym", "left", maintain_order="left")
    beaten = pl.col("rival") > pl.when(pl.col("objection").is_null()).then("score").otherwise(0)
    high = pl.col("hyponym").is_in(linked.filter(pl.col("below") > 0)["concept"].implode())
    yields = pl.col("inferred") & ~pl.col("agrees").fill_null(False) & (beaten.fill_null(False) | high)
    own = own.filter(~yields).with_columns(evidence=pl.concat_list("evidence", "objection").list.drop_nulls())
    judged = prune(distinct(pl.concat([Links(own).frame, taken])).frame, threshold=0)
    return Links(judged.filter(pl.col("reason").is_null()))


def _nearest_ancestors(wordnet: Wordnet, linked: pl.DataFrame, pivot: Pivot, threshold: float) -> pl.DataFrame:
    """Each linked concept under the nearest ones above its synset that are sure enough for all that lies below."""
    score = pl.col("score")
    sure = linked.filter(score * (1 - threshold) >= (1 - score) * threshold * pl.col("below") ** CAUTION)
    targets = sure.select(upper="synset", hypernym="concept", upper_score="score")
    steps = pivot.links
    reached = linked.select("synset", "score", hyponym="concept").join(steps, left_on="synset", right_on="lower")
    found, seen = [reached.clear().join(targets, "upper")], reached.clear()
    while len(reached := reached.unique(["hyponym", "upper"]).join(seen, ["hyponym", "upper"], "anti")):
        seen = pl.concat([seen, reached])
        found.append(reached.join(targets, "upper"))
        onwards = reached.join(targets, "upper", "anti").rename({"upper": "lower"})
        reached = onwards.join(steps.drop("instance"), "lower").select(seen.columns).sort("instance")
    links = pl.concat(found).filter(pl.col("hyponym") != pl.col("hypernym")).sort("hyponym", "hypernym")
    heads, firsts = pivot.synsets["words"].list.first(), wordnet.concepts.frame["senses"].list.first()
    links = links.with_columns(low=heads.gather(links["synset"]), high=heads.gather(links["upper"]))
    links = links.with_columns(
        score=(score * pl.col("upper_score")).round(4),
        evidence=pl.concat_list(pl.format("{} → {} ({})", "low", "high", pl.lit(pivot.name))),
        inferred=True,
        hyponym_sense=firsts.gather(links["hyponym"]),
        hypernym_sense=firsts.gather(links["hypernym"]),
    )
    return Links(links.filter(score >= threshold)).frame


def _with_verdicts(links: pl.DataFrame, linked: pl.DataFrame, pivot: Pivot) -> pl.DataFrame:
    """Where both ends are linked: whether the pivot `agrees`, or its `objection`."""
    ends = links.select("hyponym", "hypernym")
    for end, name in (("hyponym", "low"), ("hypernym", "high")):
        ends = ends.join(linked.select(pl.col("concept").alias(end), pl.col("synset").alias(name)), end)
    low, high = (ends[name].to_numpy().astype(np.int32) for name in ("low", "high"))
    agrees, opposite = cells(pivot.ancestors, low, high) > 0, cells(pivot.ancestors, high, low) > 0
    heads = pivot.synsets["words"].list.first()
    placed = pivot.parents.sum(axis=1)[low] > 0  # WordNet's adjectives have no hypernyms
    verdict = pl.when(pl.Series(opposite)).then(pl.lit("is above")).otherwise(pl.lit("is not under"))
    ends = ends.with_columns(low=heads.gather(low), high=heads.gather(high), agrees=agrees)
    objection = pl.format(AGAINST + "{} {} {} ({})", "low", verdict, "high", pl.lit(pivot.name))
    ends = ends.with_columns(objection=pl.when(pl.Series(~agrees & (placed | opposite))).then(objection))
    return links.join(ends.drop("low", "high"), ["hyponym", "hypernym"], "left", maintain_order="left")
