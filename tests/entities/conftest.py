from functools import cache

import numpy as np
import polars as pl
import pytest
from entities.reports import terse_report

from wordkin.entities.scoring.gold import gold_classes, marked_classes
from wordkin.entities.scoring.tables import score_each
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.tokens import Tokenizer
from wordkin.formats.corpora import read_corpus
from wordkin.formats.labels import read_labels
from wordkin.formats.records import Source


@pytest.fixture(scope="session")
def terse_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("terse")
    for match in range(4):
        (folder / f"match{match}.txt").write_text(terse_report(match))
    return folder


@pytest.fixture(scope="session")
def labelled():
    """Reads a corpus, and gives it with a function from labels to their scores."""

    @cache
    def read(path, format, language, labels=None):
        documents, listed = (
            list(read_corpus(Source(path, format, language))),
            read_labels(Source(labels)) if labels else {},
        )
        corpus = Corpus(Tokenizer(language, listed or None).tokenize(documents), language)
        gold = gold_classes(corpus, marked_classes(documents), listed)

        def scores(clusters):
            table = pl.DataFrame({"method": "any", "name": corpus.names, "cluster": np.asarray(clusters)})
            return next(score_each(table, gold))[1].row

        return corpus, scores

    return read
