"""From the learned wordnet to the one that is published: corrected, under its lasting ids, and written out."""

import logging
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import polars as pl

from wordkin.formats.corrections import Correction
from wordkin.formats.exports import EarlierConcepts, Export
from wordkin.formats.lmf import write_lmf
from wordkin.formats.notes import warn
from wordkin.formats.skos import write_skos
from wordkin.formats.tsv import write_tsv
from wordkin.ontology.editing.correcting import Editor, Unapplied
from wordkin.ontology.editing.draft import Draft
from wordkin.ontology.editing.identity import Descent, earlier_meanings, meanings, new_ids
from wordkin.ontology.editing.inheritance import changes, inherit, no_changes
from wordkin.ontology.editing.naming import Naming
from wordkin.ontology.editing.published import PublishedTables
from wordkin.ontology.model import Concept, Concepts, Links, Sense, Wordnet
from wordkin.spelling import fold

FILES = {name: f"{name}.tsv" for name in (*PublishedTables.names(), "changes", "unapplied")}
FILES |= {"lmf": "wordnet.xml", "skos": "skos.ttl"}

_MOST_WARNINGS = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Release:
    """A wordnet to query and to export."""

    export: Export
    changes: pl.DataFrame  # since the earlier export
    unapplied: list[Unapplied]  # the corrections that fit no sense, or several

    @property
    def wordnet(self) -> Wordnet:
        return self.export.wordnet

    @cached_property
    def tables(self) -> PublishedTables:
        return PublishedTables.of(self.export)

    def lookup(self, word: str) -> list[Concept]:
        """The word's concepts, in the order of its senses."""
        senses = self.export.senses.filter(word=fold(word, self.wordnet.language)).sort("order")
        return [self.wordnet.concepts[number] for number in senses["concept"].unique(maintain_order=True)]

    def senses(self, concept: Concept) -> list[Sense]:
        return [self.wordnet.senses[number] for number in concept.senses]

    def words(self, concept: Concept) -> list[str]:
        """The head word first."""
        return self.tables.words_of(concept.id or "")

    def hypernyms(self, concept: Concept) -> list[Concept]:
        """The best first."""
        return self._linked(concept, "hyponym", "hypernym")

    def hyponyms(self, concept: Concept) -> list[Concept]:
        return self._linked(concept, "hypernym", "hyponym")

    def save(self, folder: Path | str) -> None:
        """Write the tables and both exports, under the names that a run gives them."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.write({name: Path(folder, file) for name, file in FILES.items()})

    def write(self, paths: Mapping[str, Path], threads: int = 1) -> None:
        """To a path for each key of `FILES`."""
        tables = vars(self.tables) | {"changes": self.changes, "unapplied": _unapplied_table(self.unapplied)}
        with ThreadPoolExecutor(threads) as pool:
            jobs = [
                pool.submit(write_lmf, self.export, paths["lmf"]),
                pool.submit(write_skos, self.export, paths["skos"]),
            ]
            jobs += [pool.submit(write_tsv, table, paths[name]) for name, table in tables.items()]
        for job in jobs:
            job.result()

    def _linked(self, concept: Concept, own: str, other: str) -> list[Concept]:
        ids = self.wordnet.concepts.frame["id"]
        places = pl.DataFrame({other: ids}).with_row_index("place")
        linked = self.tables.links_of(own, concept.id or "").join(places, other, maintain_order="left")
        return [self.wordnet.concepts[place] for place in linked["place"]]


def release(
    learned: Wordnet,
    about: Mapping[str, str],
    sources: Sequence[Mapping[str, str]] = (),
    corrections: Sequence[Correction] = (),
    previous: EarlierConcepts | None = None,
) -> Release:
    """Ids are given before the corrections, so that a row which names one does not change it."""
    previous = EarlierConcepts.of() if previous is None else previous
    taken = set(previous.frame["id"].to_list())
    ids = pl.Series(new_ids(meanings(learned)["signature"].to_list(), taken), dtype=pl.String)
    wordnet = replace(learned, concepts=Concepts(learned.concepts.frame.with_columns(id=ids)))

    draft = Draft(wordnet, taken)
    naming = Naming(draft, previous, about["id"])
    editor = Editor(draft, naming)
    corrected, unapplied = editor.correct(corrections) if corrections else (wordnet, [])
    _report(unapplied)
    corrected = _one_concept_an_id(_with_pos_of_neighbours(corrected))
    export = Export(corrected, about, list(sources), named=tuple(naming.named))
    if not len(previous):
        return Release(export, no_changes(), unapplied)

    before = previous.frame.filter(status="current")
    descent = Descent.between(meanings(corrected), earlier_meanings(before, learned.language, editor.respelled))
    export = inherit(export, before, descent, editor.settled)
    export = replace(export, wordnet=_one_concept_an_id(export.wordnet))
    gone = previous.frame.filter(~pl.col("id").is_in(export.wordnet.concepts.frame["id"].implode()))
    export = replace(export, retired=tuple(gone["id"].unique().sort()))
    return Release(export, changes(export, before, descent), unapplied)


def _with_pos_of_neighbours(wordnet: Wordnet) -> Wordnet:
    """A concept with no part of speech takes that of its strongest link, and loses the links that then disagree."""
    links = wordnet.links.frame.sort("score", descending=True, maintain_order=True)
    ends = pl.concat([links.select(own="hyponym", other="hypernym"), links.select(own="hypernym", other="hyponym")])
    pos = wordnet.concepts.frame["pos"].clone()
    while len(ends := ends.filter(pos[ends["own"]].is_null())):
        known = ends.with_columns(pos=pos[ends["other"]]).drop_nulls().unique("own", keep="first")
        if known.is_empty():
            break
        pos = pos.scatter(known["own"], known["pos"])
    links = wordnet.links.frame
    agreeing = links.filter(links["corrected"] | pos[links["hyponym"]].eq_missing(pos[links["hypernym"]]))
    if lost := len(links) - len(agreeing):
        log.info("%d links are left out, which would join different parts of speech", lost)
    return replace(wordnet, concepts=Concepts(wordnet.concepts.frame.with_columns(pos)), links=Links(agreeing))


def _one_concept_an_id(wordnet: Wordnet) -> Wordnet:
    """An interlingual id stays with the concept that a person gave it to, or else with the likeliest."""
    concepts = wordnet.concepts.frame
    claims = concepts.drop_nulls("ili").sort(-pl.col("ili_score").fill_null(1), ~pl.col("corrected"), "number")
    lost = pl.col("number").is_in(claims.filter(~pl.col("ili").is_first_distinct())["number"].implode())
    borrowed = pl.col("definition", "definition_source", "definition_language")
    concepts = concepts.with_columns(
        pl.when(~lost).then(pl.col("ili", "ili_score")),
        pl.when(~lost | pl.col("definition_source").is_null()).then(borrowed),
    )
    return replace(wordnet, concepts=Concepts(concepts))


def _report(unapplied: list[Unapplied]) -> None:
    for failure in unapplied[:_MOST_WARNINGS]:
        warn(str(failure))
    if rest := unapplied[_MOST_WARNINGS:]:
        warn(f"{len(rest):,} more corrections do not apply; {FILES['unapplied']} has them all")


def _unapplied_table(unapplied: list[Unapplied]) -> pl.DataFrame:
    rows = [
        (one.row.line, one.row.action, one.row.word, one.row.other or None, one.cause, " | ".join(one.choices) or None)
        for one in unapplied
    ]
    return pl.DataFrame(
        rows, {"line": int} | dict.fromkeys(("action", "word", "other", "cause", "choices"), str), orient="row"
    )
