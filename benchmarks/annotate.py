"""How well and how fast a run's model annotates other documents. Prints the table of docs/annotate.md.

    python benchmarks/annotate.py fr:winer-fr-2016 en:litbank ru:factrueval

Each argument is a language and a corpus with marks. Four documents in five are clustered, and each cluster is taken
for its commonest gold class. The fifth is annotated: with its marks for the accuracy, and raw for the speed.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time

import polars as pl
from timing import markdown

from wordkin.entities.annotating.annotator import Annotator
from wordkin.entities.annotating.gazetteer import gazetteer_of
from wordkin.entities.recommended.method import fit_classes
from wordkin.entities.scoring.gold import gold_classes, marked_classes
from wordkin.entities.seeding.steering import steer
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.taggers import load_tagger
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import find_entities
from wordkin.formats.corpora import read_corpus
from wordkin.formats.records import Source


def seconds(work: Callable[[], object]) -> float:
    start = process_time()
    work()
    return process_time() - start


def measure(language: str, path: Path) -> dict[str, str]:
    documents = list(read_corpus(Source(path, language=language)))
    old, new = [document for place, document in enumerate(documents) if place % 5], documents[::5]
    corpus = Corpus(Tokenizer(language).tokenize(old), language)
    gazetteer = gazetteer_of(corpus, steer(fit_classes(corpus, find_entities(corpus))))
    annotator = Annotator.fit(corpus, gazetteer)

    own = gazetteer.join(gold_classes(corpus, marked_classes(old), {}), on="name")
    meant = own.group_by("label").agg(meant=pl.col("class").mode().min())
    mentions = annotator.predict(new).with_columns(marked_classes(new)["class"])
    unseen = mentions.filter(~pl.col("name").is_in(corpus.names)).unique("name", keep="first")

    def accuracy(table: pl.DataFrame) -> str:
        return f"{100 * table.join(meant, on='label').select(pl.col('class') == pl.col('meant')).mean().item():.0f}"

    texts = [document.text for document in new]
    lines = [line for text in texts for line in text.splitlines()]
    tagging = seconds(lambda: list(load_tagger(language, None, False).pipe(lines, batch_size=64)))
    return {
        "corpus": f"{path.name} ({language})",
        "the run's own names": accuracy(own),
        "unseen names": accuracy(unseen),
        "the largest class": f"{100 * unseen['class'].unique_counts().max() / len(unseen):.0f}",
        "all new mentions": accuracy(mentions),
        "speed, of the tagger's": f"{100 * tagging / seconds(lambda: annotator.predict(texts)):.0f}",
    }


if __name__ == "__main__":
    corpora = [corpus.split(":", 1) for corpus in sys.argv[1:]]
    print(markdown([measure(language, Path(path)) for language, path in corpora]))
