"""Give each concept at most one synset, and each synset at most one concept."""

from collections import defaultdict
from dataclasses import dataclass, field

import polars as pl

from wordkin.ontology.model import Wordnet

LEAST_SCORE = 0.5


@dataclass
class _Group:
    """The concepts that mean one synset."""

    words: set[str] = field(default_factory=set)
    numbering: set[str] = field(default_factory=set)  # the sources whose own ids say that it is one synset
    linked: set[int] = field(default_factory=set)  # hypernyms and hyponyms

    def add(self, other: "_Group") -> None:
        self.words |= other.words
        self.numbering |= other.numbering
        self.linked |= other.linked


def match(wordnet: Wordnet, scored: pl.DataFrame) -> pl.DataFrame:
    """The rows of `scored` (`concept, synset, score, stated`) that hold, the surest first.

    Concepts that share a synset are to be merged. They never do if a source tells them apart: as two senses of a word,
    as two of its synsets, or as a hyponym and its hypernym.
    """
    ranked = scored.filter(pl.col("score") >= LEAST_SCORE)
    ranked = ranked.sort(~pl.col("stated"), -pl.col("score"), "concept", "synset")
    groups, owners, kept = _groups(wordnet, ranked["concept"]), dict[int, _Group](), []
    for row, (concept, synset, stated) in enumerate(ranked.select("concept", "synset", "stated").iter_rows()):
        if (own := groups.get(concept)) is None:
            continue
        if (owner := owners.get(synset)) is None:
            owners[synset] = own
        elif not (own.numbering & owner.numbering or concept in owner.linked) and (
            stated or not own.words & owner.words
        ):
            owner.add(own)
        else:
            continue
        del groups[concept]
        kept.append(row)
    return ranked[kept] if kept else ranked.clear()


def _groups(wordnet: Wordnet, concepts: pl.Series) -> dict[int, _Group]:
    groups: defaultdict[int, _Group] = defaultdict(_Group)
    members = wordnet.members.filter(pl.col("concept").is_in(concepts.implode()))
    for concept, word, source, own_id in members.select("concept", "word", "source", "source_id").iter_rows():
        groups[concept].words.add(word)
        if own_id:
            groups[concept].numbering.add(source)
    for low, high in wordnet.links.frame.filter(~pl.col("inferred")).select("hyponym", "hypernym").iter_rows():
        if low in groups and high in groups:
            groups[low].linked.add(high)
            groups[high].linked.add(low)
    return dict(groups)
