"""Our wordnet as SKOS in Turtle. It is streamed, where rdflib would first build the whole graph in memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from wordkin.formats.exports import FORMAT_VERSION, credit_line, links_by_concept, writable
from wordkin.formats.records import Link, Wordnet

_PREFIXES = {
    "dct": "http://purl.org/dc/terms/",
    "lexinfo": "http://www.lexinfo.net/ontology/3.0/lexinfo#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "wordkin": "urn:wordkin:terms#",
}
_POS = {"n": "lexinfo:noun", "v": "lexinfo:verb", "a": "lexinfo:adjective", "r": "lexinfo:adverb"}
_ADDRESS = re.compile(r"https?://[\w./~%#?=&:+-]+", re.ASCII)


def write_skos(wordnet: Wordnet, path: Path) -> None:
    prefixes = {"": f"urn:wordkin:{wordnet.about['id']}:"} | _PREFIXES
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"@prefix {prefix}: <{address}> .\n" for prefix, address in prefixes.items())
        file.write(_scheme(wordnet))
        file.writelines(_concepts(wordnet))
        file.writelines(map(_link, wordnet.links))
        file.writelines(_resource(retired, {"owl:deprecated": ["true"]}) for retired in wordnet.retired)


def _scheme(wordnet: Wordnet) -> str:
    about = wordnet.about
    licence = about["licence"]
    properties = {
        "a": ["skos:ConceptScheme"],
        "dct:title": [_literal(about["name"])],
        "dct:language": [_literal(about["language"])],
        "dct:license": [f"<{licence}>" if _ADDRESS.fullmatch(licence) else _literal(licence)],
        "dct:source": [_literal(credit_line(source)) for source in wordnet.sources],
        "owl:versionInfo": [_literal(about["version"])],
        "wordkin:contact": [_literal(about["email"])] if about["email"] else [],
        "wordkin:formatVersion": [str(FORMAT_VERSION)],
    }
    return _resource("scheme", properties)


def _concepts(wordnet: Wordnet) -> Iterator[str]:
    upwards, downwards = links_by_concept(wordnet)
    for concept in wordnet.concepts:
        labels = [f"{_literal(word)}@{wordnet.about['language']}" for word in concept.words]
        properties = {
            "a": ["skos:Concept"],
            "skos:inScheme": [":scheme"],
            "skos:topConceptOf": [] if upwards[concept.id] else [":scheme"],
            "skos:prefLabel": labels[:1],
            "skos:altLabel": labels[1:],
            "lexinfo:partOfSpeech": [_POS[concept.pos]] if concept.pos in _POS else [],
            "skos:broader": [f":{link.hypernym}" for link in upwards[concept.id]],
            "skos:narrower": [f":{link.hyponym}" for link in downwards[concept.id]],
            "wordkin:corrected": ["true"] if concept.corrected else [],
        }
        yield _resource(concept.id, properties)


def _link(link: Link) -> str:
    """SKOS has no place for a link's score, so a statement about the link holds it."""
    properties = {
        "a": ["rdf:Statement"],
        "rdf:subject": [f":{link.hyponym}"],
        "rdf:predicate": ["skos:broader"],
        "rdf:object": [f":{link.hypernym}"],
        "wordkin:score": [f"{link.score:.4f}"],
        "wordkin:evidence": list(map(_literal, link.evidence)),
        "wordkin:corrected": ["true"] if link.corrected else [],
    }
    return _resource(f"{link.hyponym}-{link.hypernym}", properties)


def _resource(name: str, properties: dict[str, list[str]]) -> str:
    lines = (f"{predicate} {', '.join(objects)}" for predicate, objects in properties.items() if objects)
    return f"\n:{name} " + " ;\n    ".join(lines) + " .\n"


def _literal(text: str) -> str:
    """Every JSON string is a Turtle string."""
    return json.dumps(writable(text), ensure_ascii=False)
