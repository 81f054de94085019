"""`induce_wordnet`: the recommended method from end to end, by the steps that the workflow's rules call."""

from collections.abc import Mapping
from pathlib import Path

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
from wordkin.ontology.recommended.synonyms.evidence import Evidence
from wordkin.ontology.recommended.synonyms.model import SynonymModel, find_synonyms
from wordkin.ontology.words.embeddings import analyse, look_up
from wordkin.ontology.words.lexicon import Sources
from wordkin.running.home import HOME


def induce_wordnet(
    dictionaries: Inputs,
    *,
    language: str,
    hypernyms: Inputs = (),
    vectors: VectorsInput | None = None,
    infer: bool = True,
    link_threshold: float | None = None,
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
    files = {"vectors": vectors, "corrections": corrections, "previous": previous}
    options = {"language": language, "infer": infer, "link_threshold": link_threshold, "lexicon": lexicon}
    with resolved(dictionaries, hypernyms, files, options, mirror) as given:
        sources = Sources.read(given.dictionaries, given.hypernyms)
        analyses = analyse(sources, language)
        word_vectors = look_up(analyses, given.vectors)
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
    return release(wordnet, given.about, given.credits, edits, earlier)
