"""Gathers what the page shows from a run's files, for whichever pipelines were run."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import polars as pl

from wordkin.formats.tsv import read_tsv
from wordkin.report.entity_exhibits import CorpusExhibits
from wordkin.report.exhibits import Exhibit
from wordkin.report.headlines import Headline, headlines
from wordkin.report.named_clusters import NamedClusters
from wordkin.report.ontology_exhibits import OntologyExhibits
from wordkin.report.own_tables import corrections_for_page, seeds_for_page
from wordkin.report.plain import packed
from wordkin.report.scores import read_scores
from wordkin.report.wording import Row


@dataclass(frozen=True)
class Part:
    """A corpus, or the wordnet."""

    source: Row | None  # the corpus, or the gold
    data: str  # for the page's script, packed: the user's own table, and then a line for each part of the results
    own: list[Exhibit]
    reproduction: list[Exhibit]
    only_as_files: Sequence[Exhibit] = ()


@dataclass(frozen=True)
class Contents:
    headlines: list[Headline]
    corpora: list[Part]
    wordnet: Part | None
    unapplied: Sequence[Row]  # corrections

    @classmethod
    def read(cls, files: SimpleNamespace, params: SimpleNamespace) -> "Contents":
        """From the rule `write_report`. The inputs of a pipeline that is off are empty lists."""
        sources = params.sources
        ari, evaluation = (read_scores(path) if path else None for path in (files.ari, files.evaluation))
        corpora = [source for source in sources if source["role"] == "corpus"]
        gold = next((source for source in sources if source["role"] == "gold"), None)
        return cls(
            headlines(ari, evaluation, sources),
            [_corpus(files, place, source, params.seeds[place]) for place, source in enumerate(corpora)],
            None if evaluation is None else _wordnet(files, evaluation, gold, params),
            read_tsv(files.unapplied).to_dicts() if files.unapplied else [],
        )

    def exhibits(self) -> Iterator[Exhibit]:
        for part in filter(None, [*self.corpora, self.wordnet]):
            yield from (*part.own, *part.reproduction, *part.only_as_files)


def _corpus(files: SimpleNamespace, place: int, source: Row, seeds: Row | None) -> Part:
    def own_rows(path: Path) -> pl.DataFrame:
        return read_scores(path).filter(corpus=source["name"])

    descriptions = ("names", "clusters", "trees", "reviews", "gold", "maps", "neighbours", "contexts", "examples")
    clusters = NamedClusters.read(*(getattr(files, name)[place] for name in descriptions))
    ari, by_class, findings, sweep = map(own_rows, (files.ari, files.by_class, files.entity_findings, files.sweep))
    exhibits = CorpusExhibits(source, clusters, ari, by_class, findings, sweep, read_scores(files.published_by_class))
    data = "\n".join(map(packed, [seeds_for_page(seeds), clusters.for_page() | {"language": source["language"]}]))
    return Part(source, data, list(exhibits.own()), list(exhibits.reproduction()), list(exhibits.only_as_files()))


def _wordnet(files: SimpleNamespace, evaluation: pl.DataFrame, gold: Row | None, params: SimpleNamespace) -> Part:
    findings, curve, overlap = map(read_scores, (files.ontology_findings, files.curve, files.overlap))
    exhibits = OntologyExhibits(gold, evaluation, findings, curve, overlap, params.threshold)
    data = f"{packed(corrections_for_page(params.corrections))}\n{files.search.read_text('ascii')}"
    return Part(gold, data, list(exhibits.own()), list(exhibits.reproduction()))
