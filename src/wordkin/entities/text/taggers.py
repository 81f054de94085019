"""The models that tag raw text: spaCy's, or Natasha's for Russian. They stand in for the paper's TreeTagger."""

from importlib.metadata import distribution
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from wordkin.errors import WordkinError

# The languages for which spaCy publishes a model, and those that one of them serves.
_WEB_MODELS = {"en", "zh"}
_NEWS_MODELS = set("ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro sl sv uk".split())  # noqa: SIM905
_SERVED_BY = {"no": "nb", "nn": "nb"}


def spacy_language(language: str) -> str:
    return _SERVED_BY.get(language, language)


def load_tagger(language: str, model: str | None, lemmas: bool) -> Language:
    """The named model; or else Natasha's for Russian, and spaCy's medium one for another language."""
    if remedy := missing_tagger(language, model):
        raise WordkinError(f"finding names in unmarked text, and lemmas, need {remedy}")
    if model := model or _default_model(language):
        return spacy.load(model, exclude=["parser"] if lemmas else ["parser", "lemmatizer"])
    return _natasha(lemmas)


def missing_tagger(language: str, model: str | None) -> str | None:
    """What is missing and how to get it, if the tagger cannot be loaded."""
    if model is None and language == "ru":
        return None
    if not (model := model or _default_model(language)):
        return (
            f"a model, and spaCy has none for {language!r}: list the names in the corpus's `labels`, "
            "or name a model as its `tagger`, such as the multilingual xx_ent_wiki_sm"
        )
    if spacy.util.is_package(model) or Path(model).is_dir():
        return None
    remedy = f"run `python -m spacy download {model}`, or name another model as the corpus's `tagger`"
    return f"the spaCy model {model}: {remedy}"


def _default_model(language: str) -> str | None:
    language = spacy_language(language)
    kind = "web" if language in _WEB_MODELS else "news" if language in _NEWS_MODELS else None
    return kind and f"{language}_core_{kind}_md"


def _natasha(lemmas: bool) -> Language:
    pipeline = spacy.blank("ru")
    pipeline.add_pipe("wordkin_natasha")
    if lemmas:
        pipeline.add_pipe("lemmatizer", config={"mode": "pymorphy3_lookup"})
    return pipeline


@Language.factory("wordkin_natasha")
class NatashaEntities:
    """Natasha's entity model as a spaCy component. Importing natasha would need pymorphy2, so slovnet runs it."""

    def __init__(self, nlp: Language, name: str) -> None:
        from navec import Navec
        from slovnet import NER

        data = Path(str(distribution("natasha").locate_file("natasha/data")))
        vectors = Navec.load(data / "emb/navec_news_v1_1B_250K_300d_100q.tar")
        self._model = NER.load(data / "model/slovnet_ner_news_v1.tar").navec(vectors)

    def __call__(self, doc: Doc) -> Doc:
        marks = self._model(doc.text).spans if doc.text.strip() else ()
        spans = (doc.char_span(mark.start, mark.stop, mark.type, alignment_mode="expand") for mark in marks)
        doc.set_ents(spacy.util.filter_spans([span for span in spans if span]))
        return doc
