"""The model that a run saves: its gazetteer for the names that it saw, and a classifier for all others."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import polars as pl
from scipy.special import softmax

from wordkin.entities.annotating.classifier import Classifier, fit_classifier, mention_features
from wordkin.entities.annotating.documents import Verdict, annotated
from wordkin.entities.groups import membership
from wordkin.entities.text import russian
from wordkin.entities.text.corpus import Corpus
from wordkin.entities.text.documents import Texts, documents_of
from wordkin.entities.text.surnames import Key
from wordkin.entities.text.taggers import missing_tagger
from wordkin.entities.text.tokens import Tokenizer
from wordkin.entities.text.variants import spelling_key
from wordkin.errors import InputError
from wordkin.formats.annotations import Annotated, write_annotations
from wordkin.formats.notes import warn
from wordkin.progress import progress

FORMAT_VERSION = 1
_MENTIONS_LEARNED = 10  # of each name
_PREDICTED = {"document": str, "start": int, "end": int, "name": str, "entity": str, "label": str, "confidence": float}


@dataclass(frozen=True)
class Annotator:
    language: str
    tagger: str | None  # None: the language's default
    found_by_tagger: bool  # else the run's names were marked or listed
    gazetteer: dict[str, Verdict]  # by name
    labels: list[str]  # the classifier's classes
    classifier: Classifier

    @classmethod
    def fit(cls, corpus: Corpus, gazetteer: pl.DataFrame, tagger: str | None = None) -> "Annotator":
        """`gazetteer` has `name, entity, label, confidence` for each of the corpus's names."""
        rows = gazetteer.select("name", "entity", "label", "confidence").iter_rows()
        verdicts = {name: Verdict(*verdict) for name, *verdict in rows}
        labels, classes = np.unique([verdicts[name].label for name in corpus.names], return_inverse=True)
        mentions = pl.DataFrame({"position": corpus.positions, "name": corpus.owners})
        mentions = mentions.group_by("name").head(_MENTIONS_LEARNED).sort("position")
        owners = mentions["name"].to_numpy()
        features = mention_features(corpus.tokens, mentions["position"].to_list())
        classifier = fit_classifier(features, classes[owners], 1 / np.bincount(owners)[owners])
        return cls(corpus.language, tagger, corpus.tokens["tag"].count() > 0, verdicts, labels.tolist(), classifier)

    def save(self, path: str | Path) -> None:
        """NumPy's archive of plain arrays, one of which is JSON. Nothing in it is code."""
        about = {field.name: getattr(self, field.name) for field in fields(self) if field.name != "classifier"}
        header = json.dumps({"version": FORMAT_VERSION, **about}, ensure_ascii=False).encode()
        with Path(path).open("wb") as file:
            np.savez_compressed(file, header=np.frombuffer(header, np.uint8), **self.classifier._asdict())

    @classmethod
    def load(cls, path: str | Path) -> "Annotator":
        try:
            with np.load(path, allow_pickle=False) as arrays:
                about = json.loads(arrays["header"].tobytes())
                if (version := about.pop("version")) == FORMAT_VERSION:
                    about["gazetteer"] = {name: Verdict(*verdict) for name, verdict in about["gazetteer"].items()}
                    return cls(**about, classifier=Classifier(*(arrays[field] for field in Classifier._fields)))
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise InputError(path, None, "is not a model that wordkin saved, or is damaged") from error
        raise InputError(path, None, f"has format {version}, and this wordkin reads format {FORMAT_VERSION}; upgrade")

    def annotate(self, texts: Texts, known_only: bool = False) -> Iterator[Annotated]:
        """Each document as soon as it is read. What is said of one does not depend on the others."""
        listed = self.gazetteer if known_only or not self.found_by_tagger else None
        if listed and not known_only and (remedy := missing_tagger(self.language, self.tagger)):
            warn(f"in unmarked text only the run's own names are found; others need {remedy}")
            known_only = True
        tokenizer = Tokenizer(self.language, listed, self.tagger, adds_tagged=not known_only)
        for document in progress(documents_of(texts, self.language), "Annotating"):
            tokens = tokenizer.tokens_of(document)
            yield annotated(document, tokens, self._verdicts(tokens), tokenizer)

    def predict(self, texts: Texts, known_only: bool = False) -> pl.DataFrame:
        """`document, start, end, name, entity, label, confidence` for each mention, in the text as it was given."""
        rows = [(one.name, *mention) for one in self.annotate(texts, known_only) for mention in one.mentions]
        return pl.DataFrame(rows, _PREDICTED, orient="row")

    def export(self, texts: Texts, path: str | Path, format: str, known_only: bool = False) -> None:
        """What `wordkin annotate` does."""
        write_annotations(self.annotate(texts, known_only), path, format)

    def _verdicts(self, tokens: pl.DataFrame) -> list[Verdict]:
        """For each mention in one document. An unseen name is judged on all its mentions there."""
        names, positions = tokens["name"].drop_nulls().to_list(), tokens["name"].is_not_null().arg_true().to_list()
        verdicts = {name: self._known(name) for name in set(names)}
        unseen = [place for place, name in enumerate(names) if verdicts[name] is None]
        guesses = self._guesses(tokens, [positions[place] for place in unseen], [names[place] for place in unseen])
        return [verdicts[name] or guesses[name] for name in names]

    def _known(self, name: str) -> Verdict | None:
        return self.gazetteer.get(name) or self._by_key.get(spelling_key(self._base(name), self.language))

    def _guesses(self, tokens: pl.DataFrame, positions: list[int], names: list[str]) -> dict[str, Verdict]:
        if not names:
            return {}
        bases, owners = np.unique([self._base(name) for name in names], return_inverse=True)
        log_odds = membership(owners) @ self.classifier.log_odds(mention_features(tokens, positions))
        shares = softmax(log_odds / np.bincount(owners)[:, None], axis=1)
        best, confidence = shares.argmax(axis=1), shares.max(axis=1).round(3).tolist()
        return {
            name: Verdict(str(bases[owner]), self.labels[best[owner]], confidence[owner])
            for name, owner in zip(names, owners, strict=True)
        }

    def _base(self, name: str) -> str:
        return russian.nominative(name) if self.language == "ru" else name

    @cached_property
    def _by_key(self) -> dict[Key, Verdict]:
        """Other spellings of the known names, and of their entities' own."""
        named = [*((verdict.entity, verdict) for verdict in self.gazetteer.values()), *self.gazetteer.items()]
        return {spelling_key(name, self.language): verdict for name, verdict in named}
