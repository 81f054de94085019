"""`induce_wordnet`: the recommended method from end to end, by the steps that the workflow's rules call."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import polars as pl
from numpy.typing import NDArray

from wordkin.formats.corrections import read_corrections
from wordkin.formats.previous import read_previous
from wordkin.ontology.arguments import Input, Inputs, VectorsInput, resolved
from wordkin.ontology.editing.release import Release, release
from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.align import align
from wordkin.ontology.recommended.cluster import cluster
from wordkin.ontology.recommended.hypernyms.choice import LinkModel
from wordkin.ontology.recommended.inventory import take_inventory
from wordkin.ontology.recommended.link import link
from wordkin.ontology.recommended.pivot import link_to_pivot, score_synsets, with_definitions
from wordkin.ontology.recommended.pivoting.doubts import Doubts
from wordkin.ontology.recommended.pivoting.model import PivotModel
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import SynonymModel, find_synonyms
from wordkin.ontology.words.embeddings import analyse, look_up
from wordkin.ontology.words.lexicon import Dictionary, Sources
from wordkin.running.home import HOME


def induce_wordnet(
    dictionaries: Inputs,
    *,
    language: str,
    hypernyms: Inputs = (),
    vectors: VectorsInput | None = None,
    infer: bool = True,
    link_threshold: float | None = None,
    pivot: Input | None = None,
    translations: Inputs = (),
    expand: bool = False,
    encoder: str | Path | None = None,
    corrections: Input | None = None,
    previous: Input | None = None,
    lexicon: Mapping[str, str] | None = None,
    mirror: str | Path | None = None,
) -> Release:
    """Build a wordnet from dictionaries. The parameters are the settings of the same names under `ontology`.

    A source is a path, an entry such as `{"path": ..., "format": ...}`, or the name of a registered source. Give one, a
    list of them, or a mapping from names to them. In a mapping, a source may also be a data frame or a list of rows.

    >>> wordnet = induce_wordnet({"mine": [("big", "large"), ("large", "huge"), ("big", "huge")]}, language="en")
    >>> [sorted(wordnet.words(concept)) for concept in wordnet.lookup("big")]
    [['big', 'huge', 'large']]
    """
    lists = {"dictionaries": dictionaries, "hypernyms": hypernyms, "translations": translations}
    files = {"vectors": vectors, "pivot": pivot, "corrections": corrections, "previous": previous}
    options = {"language": language, "infer": infer, "link_threshold": link_threshold, "lexicon": lexicon}
    options |= {"expand": expand, "encoder": encoder and str(encoder)}
    with resolved(lists, files, options, mirror) as given:
        sources = Sources.read(given.dictionaries, given.hypernyms)
        analyses = analyse(sources, language)
        word_vectors = look_up(analyses, given.vectors)
        pivots = [Pivot(name, one.language, Dictionary.read(one, "dictionary")) for name, one in given.pivot.items()]
        bilingual = {
            name: (one.language, Dictionary.read(one, "dictionary")) for name, one in given.translations.items()
        }
        edits = read_corrections(given.corrections) if given.corrections else []
        earlier = read_previous(given.previous.path) if given.previous else None

    inventory = take_inventory(sources, analyses, language)
    alignments = align(inventory.senses, language)
    evidence = Evidence(inventory, analyses, word_vectors, language)
    synonyms = find_synonyms(evidence, SynonymModel.load(HOME / "resources/synonym_model.json"))
    unlinked = cluster(evidence, alignments, synonyms, infer)
    link_model = LinkModel.load(HOME / "resources/link_model.json")
    linking = link(unlinked, inventory.links, word_vectors, link_model, infer=infer, threshold=given.link_threshold)
    wordnet = Wordnet(language, unlinked.senses, unlinked.concepts, linking.links)
    for target in pivots:
        translated_into = {name: source.translated_into for name, source in given.dictionaries.items()}
        translated, pivot_model = Translations.of(wordnet, target, bilingual, translated_into), PivotModel.load()
        candidates = score_synsets(translated, pivot_model, infer=infer)
        if encoder:
            doubts = Doubts.of(candidates.frame, wordnet, target)
            candidates = with_definitions(candidates, doubts, _encoded(doubts.texts, encoder), pivot_model)
        wordnet, _ = link_to_pivot(translated, candidates, expand=expand, threshold=given.link_threshold)
    return release(wordnet, given.about, given.credits, edits, earlier)


def _encoded(texts: pl.Series, encoder: str | Path) -> NDArray[np.float16]:
    from wordkin.ontology.words.sentences import SentenceEncoder, save_sentence_encoder  # needs the `neural` extra

    with TemporaryDirectory() as folder:
        save_sentence_encoder(str(Path(encoder).expanduser()), Path(folder))
        return SentenceEncoder(Path(folder)).encode(texts)
