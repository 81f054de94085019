"""Whole runs from raw text, beside the tagger's own types. Prints the table of docs/raw-text.md.

    python benchmarks/raw_text.py fr:winer-fr-2016 en:litbank ru:factrueval [--encoder MODEL] [--cache FOLDER]

Each argument is a language and a corpus with marks. The marks are hidden from the run. A name that the tagger finds
is scored under the commonest class of the marks that its mentions overlap, and not at all if they overlap none.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import polars as pl
from timing import markdown

from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.recommended.weights import weights_for
from wordkin.entities.scoring.detection import detection_scores
from wordkin.entities.scoring.gold import gold_classes
from wordkin.entities.scoring.tables import score_each
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Document, Source
from wordkin.formats.tsv import write_tsv


def tagged(documents: list[Document], language: str, cache: Path | None) -> Corpus:
    if cache and cache.exists():
        return Corpus.read([cache], language)
    tokens = Tokenizer(language).tokenize(replace(document, spans=None) for document in documents)
    if cache:
        cache.parent.mkdir(parents=True, exist_ok=True)
        write_tsv(tokens, cache)
    return Corpus(tokens, language)


def overlapped_classes(corpus: Corpus, documents: list[Document]) -> pl.DataFrame:
    """`name, class` for each mention that overlaps a mark."""
    rows = [(document.name, span.start, span.end, span.label) for document in documents for span in document.spans]
    marks = pl.DataFrame(rows, ["document", "from", "to", "class"], orient="row")
    pairs = corpus.tokens.drop_nulls("name").join(marks, on="document")
    return pairs.filter(pl.col("from") < pl.col("end"), pl.col("to") > pl.col("start")).select("name", "class")


def tagger_types(corpus: Corpus) -> pl.DataFrame:
    """`name, cluster`: each name's commonest type, with the untyped names together."""
    counts = corpus.tokens.drop_nulls("name").group_by("name", "tag").len()
    counts = counts.sort(pl.col("tag").is_null(), -pl.col("len").cast(int), "tag")
    return counts.unique("name", keep="first").select("name", cluster=pl.col("tag").fill_null(""))


def cell(clusters: pl.DataFrame, gold: pl.DataFrame) -> str:
    row = next(score_each(clusters.select("name", "cluster", method=pl.lit("any")), gold))[1].row
    return f"{row['ari']:.0f} / {row['matched_f1']:.0f} ({row['clusters']})"


def measure(language: str, path: Path, encoder: str | None, cache: Path | None) -> dict[str, str]:
    documents = list(read_corpus(Source(path, language=language)))
    corpus = tagged(documents, language, cache and cache / path.name / "tokens.tsv")
    marked = Corpus(Tokenizer(language).tokenize(documents), language)
    found = detection_scores(corpus, marked)[0]
    gold, entities = gold_classes(corpus, overlapped_classes(corpus, documents), {}), find_entities(corpus)
    weights = weights_for(marked.names)  # those for which this corpus was left out
    row = {
        "corpus": f"{path.name} ({language})",
        "mentions: precision / recall": f"{found['precision']:.0f} / {found['recall']:.0f}",
        "names scored": f"{len(gold):,} of {len(corpus.names):,}",
        "the tagger's types": cell(tagger_types(corpus), gold),
        "wordkin": cell(fit_classes(corpus, entities, weights=weights).cut().clusters, gold),
    }
    if encoder:
        from wordkin.entities.text.encoder import Encoder

        tree = fit_classes(corpus, entities, Encoder(encoder).encode(corpus), weights=weights)
        row["with the encoder"] = cell(tree.cut().clusters, gold)
    return row


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("corpora", nargs="+", metavar="LANGUAGE:PATH")
    parser.add_argument("--encoder")
    parser.add_argument("--cache", type=Path, help="keeps the tagged tokens for another run")
    given = parser.parse_args()
    corpora = [corpus.split(":", 1) for corpus in given.corpora]
    print(markdown([measure(language, Path(path), given.encoder, given.cache) for language, path in corpora]))
