"""`wordkin score`: any tool's clusters against a gold, by the workflow's own measures."""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from wordkin.entities.scoring.gold import UNSCORED
from wordkin.entities.scoring.scores import adjusted_rand_index, mean_bcubed_f
from wordkin.errors import WordkinError
from wordkin.formats.clusters import read_clusters
from wordkin.formats.files import ending
from wordkin.formats.labels import read_labels
from wordkin.formats.lexicons import FORMATS, lexicon_format, read_lexicon
from wordkin.formats.records import Source
from wordkin.formats.table import TABLE_ENDINGS, TITLE_ROWS, read_rows
from wordkin.ontology.scoring.concept_scores import ConceptScorer, concept_counts
from wordkin.ontology.words.lexicon import named_concepts
from wordkin.ontology.words.phrases import match_phrases
from wordkin.resampling import Draws, exactly, interval, resample_weights, share_or_count_interval
from wordkin.spelling import fold

Groups = list[list[str]]

_LARGEST_CONCEPT = 300


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Prints a table with 95% intervals. ARI and B-cubed F, in %, are given if no clusters overlap."
    add = parser.add_argument
    add("clusters", type=Path, help="a cluster a line, a `word, cluster` table, or watset-java's output")
    add("gold", type=Path, help="the same, a `name, class` table, or a wordnet")
    add(
        "--gold-format",
        choices=["clusters", "lines", "labels", *FORMATS],
        help="(default: by its ending and its header)",
    )
    add("--words", type=Path, metavar="FILE", help="the tool's input, such as its edges, so that lost words count")
    add("--language", metavar="CODE", help="ru ignores ё and stress marks (default: ru with a Russian wordnet)")
    add("--encoding", help="of the files (default: UTF-8)")
    add("--gold-encoding", help="of the gold, if it is another")
    add("--format", choices=["lines"], help="the clusters are one a line, whatever they look like")
    for option, file in (("", "the clusters"), ("gold-", "the gold")):
        add(f"--{option}columns", nargs=2, type=_column, default=(), metavar=("WORD", "GROUP"), help=f"of {file}")
        add(f"--{option}header", action=argparse.BooleanOptionalAction, help=f"whether the table of {file} has one")
        add(f"--{option}sheet", help=f"of the workbook of {file}")
    add(
        "--largest-concept",
        type=int,
        metavar="N",
        help=f"larger clusters are left out (default: {_LARGEST_CONCEPT} against a wordnet, else none)",
    )


def main(arguments: argparse.Namespace) -> None:
    source = Source(arguments.gold, language=arguments.language or "und", encoding=arguments.encoding)
    tool = replace(source, path=arguments.clusters, format=arguments.format, **_table_options(arguments, ""))
    source = replace(source, encoding=arguments.gold_encoding or tool.encoding, **_table_options(arguments, "gold_"))
    gold_format = arguments.gold_format or _format_of(source)
    language = arguments.language or ("ru" if gold_format in ("ruwordnet", "ruthes") else "und")
    clusters = read_clusters(tool)
    given = read_clusters(Source(arguments.words, "lines", encoding=tool.encoding)) if arguments.words else clusters
    gold = _read_gold(source, gold_format, given, language)

    concepts, synsets = named_concepts(clusters, language), named_concepts(gold, language).rename({"concept": "synset"})
    largest = arguments.largest_concept or _default_limit(gold, gold_format, clusters)
    scorer = ConceptScorer(synsets, named_concepts(given, language)["word"], largest)
    if len(scorer.words) < 2:
        shared = "no word in common" if scorer.words.is_empty() else "one word in common, and a score needs two"
        raise WordkinError(f"{arguments.words or arguments.clusters} and {arguments.gold} have {shared}")
    counts = concept_counts(concepts, largest) | {"scored_words": len(scorer.words)}
    scores = {metric: exactly(count) for metric, count in counts.items()} | scorer(concepts)
    print("metric", "value", "ci_low", "ci_high", sep="\t")
    rows = [(metric, draws[0], *share_or_count_interval(draws)) for metric, draws in scores.items()]
    for metric, draws, lowest in _partition_scores(clusters, gold, language):
        rows.append((metric, draws[0], *interval(draws, lowest, 100)))
    for metric, *values in rows:
        print(metric, *(f"{round(value, 4):.10g}" for value in values), sep="\t")


def _default_limit(gold: Groups, gold_format: str, clusters: Groups) -> int:
    """A class of names can be of any size, so a large cluster is no fault there."""
    is_wordnet = gold_format in FORMATS and max(map(len, gold)) <= _LARGEST_CONCEPT
    return _LARGEST_CONCEPT if is_wordnet else max(map(len, clusters), default=0)


def _column(text: str) -> str | int:
    return int(text) if text.isdecimal() else text


def _table_options(arguments: argparse.Namespace, prefix: str) -> dict[str, Any]:
    return {key: getattr(arguments, prefix + key) for key in ("columns", "header", "sheet")}


def _format_of(source: Source) -> str:
    if ending(source.path) not in (*TABLE_ENDINGS, ".txt"):
        return lexicon_format(source)
    headers = ({cell.lower() for cell in row.cells} for row in read_rows(source)[:TITLE_ROWS])
    return "labels" if any(cells >= {"name", "class"} for cells in headers) else "clusters"


def _read_gold(source: Source, gold_format: str, given: Groups, language: str) -> Groups:
    if gold_format in ("clusters", "lines"):
        return read_clusters(replace(source, format=gold_format))
    if gold_format == "labels":
        labels = read_labels(source)
        classes = sorted({label for label in labels.values() if label and label != UNSCORED})
        return [[name for name in labels if labels[name] == label] for label in classes]
    lexicon = read_lexicon(replace(source, format=gold_format), "gold")
    matched = match_phrases(lexicon, (word for group in given for word in group), language)
    return [list(synset.words) for synset in matched.synsets]


def _partition_scores(clusters: Groups, gold: Groups, language: str) -> Iterator[tuple[str, Draws, float]]:
    """Each with the lowest value that it can have.

    Names that differ in case are different items here, and match the gold as spelled if they can.
    """
    if any(max(Counter(name for group in groups for name in group).values()) > 1 for groups in (clusters, gold)):
        return
    spelled = {name: number for number, group in enumerate(gold) for name in group}
    folded = {fold(name, language): number for name, number in spelled.items()}
    items = [
        (name, spelled.get(name, folded[key]), number)
        for number, cluster in enumerate(clusters)
        for name in cluster
        if (key := fold(name, language)) in folded
    ]
    if len(items) > 1:
        names, classes, numbers = zip(*items, strict=True)
        labelled = np.array(classes), np.array(numbers), resample_weights(names).astype(float)
        yield "ari", 100 * adjusted_rand_index(*labelled), -100
        yield "mean_bcubed_f", 100 * mean_bcubed_f(*labelled), 0
