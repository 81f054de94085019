"""The hierarchy after corrections: learned links follow their senses, and what a person says of links wins."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import networkx as nx
import polars as pl

from wordkin.formats.corrections import Correction
from wordkin.ontology.editing.draft import Draft
from wordkin.ontology.editing.naming import Fit
from wordkin.ontology.model import Link, Links

_ENDS = ["hyponym", "hypernym"]


@dataclass(frozen=True)
class Claim:
    """What a row says of two words, each in one or more of its senses."""

    row: Correction
    ones: Sequence[Fit]
    others: Sequence[Fit]

    def pairs(self, draft: Draft) -> Iterator[tuple[int, int]]:
        """The concepts that the senses are in by now."""
        ones, others = ([_concept_now(fit, draft) for fit in fits] for fits in (self.ones, self.others))
        return ((one, other) for one, other in product(ones, others) if one is not None and other is not None)

    def says(self, relation: str) -> str:
        return f"{self.ones[0].word!r} {relation} {self.others[0].word!r} there"


def relink(draft: Draft, asserted: Sequence[Claim], denied: Sequence[Claim]) -> Links:
    """Only the concepts above those that changed are looked at: a new cycle or a denied path can lie nowhere else."""
    links = _carried_over(draft)
    written = _written(draft, asserted, denied)
    lowers = [lower for claim in denied for lower, _ in claim.pairs(draft)]
    nearby = _at_or_above([*draft.changed_concepts(), *written, *lowers], links)
    hierarchy = nx.DiGraph()
    hierarchy.add_nodes_from([*written, *lowers])
    for link in Links(links.filter(nearby)):
        hierarchy.add_edge(link.hyponym, link.hypernym, link=link)
    confirmed = set(hierarchy.edges) & set(written.edges)
    for lower, upper in written.edges:
        learned = hierarchy.edges[lower, upper]["link"] if (lower, upper) in confirmed else Link(lower, upper, 1.0)
        evidence = ("correction", *(() if learned.inferred else learned.evidence))
        hierarchy.add_edge(
            lower, upper, link=replace(learned, score=1.0, evidence=evidence, inferred=False, corrected=True)
        )

    for component in [nodes for nodes in nx.strongly_connected_components(hierarchy) if len(nodes) > 1]:
        while cycle := next(nx.simple_cycles(hierarchy.subgraph(sorted(component))), None):
            _remove_weakest(hierarchy, [*cycle, cycle[0]])
    for lower, upper in (pair for claim in denied for pair in claim.pairs(draft)):
        while path := _path(hierarchy, lower, upper):
            _remove_weakest(hierarchy, path)
    _remove_implied(hierarchy, [lower for lower, _ in written.edges])
    changed = Links.of(link for *_, link in hierarchy.edges(data="link"))
    return Links(pl.concat([links.filter(~nearby), changed.frame]).sort(_ENDS))


def without_words(links: Links, dropped: Collection[str]) -> Links:
    """A dropped word leaves the evidence too, which reads `HYPONYM → HYPERNYM (… NEIGHBOUR)`."""
    if not dropped:
        return links
    word = "(?:" + "|".join(map(pl.escape_regex, sorted(dropped))) + ")"
    item = pl.element().str.replace(f"^{word} →", "… →").str.replace(rf"→ {word} \(", "→ … (")
    return Links(links.frame.with_columns(pl.col("evidence").list.eval(item.str.replace(rf" {word}\)$", " …)"))))


def _concept_now(fit: Fit, draft: Draft) -> int | None:
    home = None if fit.whole else draft.home(fit.senses[0])
    return draft.heir(fit.concept) if home is None else home


def _carried_over(draft: Draft) -> pl.DataFrame:
    """An end follows the sense that the link rests on, or else its concept's heir.

    A link goes if its ends are now one concept, or of different parts of speech. Of twins, the better stays.
    """
    heirs = {concept: draft.heir(concept) for concept in draft.heirs}
    homes = {sense: home for sense, home in draft.homes.items() if home is not None}
    moved = draft.learned.links.frame.with_columns(
        pl.coalesce(
            pl.col(f"{end}_sense").replace_strict(homes, default=None, return_dtype=pl.Int64),
            pl.col(end).replace_strict(heirs, default=pl.col(end), return_dtype=pl.Int64),
        ).alias(end)
        for end in _ENDS
    )
    changed = {number: draft.concept(number).pos for number in draft.changed_concepts()}
    learned = dict(draft.learned.concepts.frame.select("number", "pos").iter_rows())
    lower, upper = (moved[end].replace_strict(learned | changed, return_dtype=pl.String) for end in _ENDS)
    sound = moved.filter(pl.col("hyponym") != pl.col("hypernym"), (lower == upper).fill_null(True))
    best_first = sound.sort("inferred", -pl.col("score"), maintain_order=True)
    return best_first.unique(_ENDS, keep="first", maintain_order=True)


def _written(draft: Draft, asserted: Sequence[Claim], denied: Sequence[Claim]) -> nx.DiGraph:
    """The links of the `isa` rows, if they agree with one another and with the `not-isa` rows."""
    written = nx.DiGraph()

    def lines(start: int, end: int) -> list[int]:
        return [written.edges[link]["line"] for link in pairwise(_path(written, start, end))]

    for claim in asserted:
        for lower, upper in claim.pairs(draft):
            if against := lines(upper, lower):
                raise claim.row.conflict(against, Claim(claim.row, claim.others, claim.ones).says("is a kind of"))
            if lower != upper:
                written.add_edge(lower, upper, line=claim.row.line)
    for claim in denied:
        for lower, upper in claim.pairs(draft):
            if against := lines(lower, upper):
                raise claim.row.conflict(against, claim.says("is a kind of"))
    return written


def _at_or_above(concepts: list[int], links: pl.DataFrame) -> pl.Series:
    """Which links lead up from these concepts, in any number of steps."""
    found, front = pl.repeat(False, len(links), eager=True), pl.Series(concepts, dtype=pl.Int64)
    while (step := links["hyponym"].is_in(front.implode()) & ~found).any():
        found, front = found | step, links["hypernym"].filter(step)
    return found


def _path(graph: nx.DiGraph, start: int, end: int) -> list[int]:
    """Searched upwards only, where there are few concepts."""
    return list(nx.single_source_shortest_path(graph, start).get(end, [])) if start in graph and start != end else []


def _remove_weakest(hierarchy: nx.DiGraph, path: list[int]) -> None:
    """Of equals the lowest goes, which is the one that the fewest words lie under."""
    links: list[Link] = [hierarchy.edges[ends]["link"] for ends in pairwise(path)]
    weakest = min(links, key=lambda link: (link.corrected, not link.inferred, link.score))
    hierarchy.remove_edge(weakest.hyponym, weakest.hypernym)


def _remove_implied(hierarchy: nx.DiGraph, lowers: list[int]) -> None:
    """A learned link goes if a written one leads to the same concept by a longer path."""
    for lower in lowers:
        links: list[Link] = [edge["link"] for edge in hierarchy[lower].values()]
        implied = {above for link in links if link.corrected for above in nx.descendants(hierarchy, link.hypernym)}
        hierarchy.remove_edges_from(
            (lower, link.hypernym) for link in links if link.hypernym in implied and not link.corrected
        )
