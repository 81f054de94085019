"""The models that tag raw text: spaCy's, or Natasha's for Russian. They stand in for the paper's TreeTagger."""

from importlib.metadata import distribution
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc

from wordkin.errors import WordkinError

# The languages for which spaCy publishes a model, and those that one of them serves.
_WEB_MODELS = {"en", "zh"}
_NEWS_MODELS = set("ca da de el es fi fr hr it ja ko lt mk nb nl pl pt ro ru sl sv uk".split())  # noqa: SIM905
_SERVED_BY = {"no": "nb", "nn": "nb"}


def spacy_language(language: str) -> str:
    return _SERVED_BY.get(language, language)


def load_tagger(language: str, model: str | None, lemmas: bool) -> Language:
    """The named model; or else Natasha's for Russian, and spaCy's medium one for another language."""
    language = spacy_language(language)
    if model is None and language == "ru":
        return _natasha(lemmas)
    if model is None and language not in _WEB_MODELS | _NEWS_MODELS:
        raise WordkinError(
            f"finding names in unmarked text, and lemmas, need a model, and spaCy has none for {language!r}: list the "
            "names in the corpus's `labels`, or name a model as its `tagger`, such as the multilingual xx_ent_wiki_sm"
        )
    model = model or f"{language}_core_{'web' if language in _WEB_MODELS else 'news'}_md"
    if not (spacy.util.is_package(model) or Path(model).is_dir()):
        raise WordkinError(
            f"finding names in unmarked text, and lemmas, need the spaCy model {model}: run "
            f"`python -m spacy download {model}`, or name another model as the corpus's `tagger`"
        )
    return spacy.load(model, exclude=["parser"] if lemmas else ["parser", "lemmatizer"])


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
