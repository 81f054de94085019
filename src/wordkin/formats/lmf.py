"""Our wordnet in WN-LMF 1.3: written, and read back. Other people's wordnets are read by `lexicon/lmf.py`."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from xml.etree.ElementTree import Element
from xml.sax.saxutils import escape

from wordkin.errors import InputError
from wordkin.formats.exports import FORMAT_VERSION, credit_line, links_by_concept, writable
from wordkin.formats.records import Concept, Link, Wordnet
from wordkin.formats.safe_xml import read_elements

_DC = "https://globalwordnet.github.io/schemas/dc/"
_PROLOGUE = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE LexicalResource SYSTEM "https://globalwordnet.github.io/schemas/WN-LMF-1.3.dtd">
<LexicalResource xmlns:dc="{_DC}">
"""
# The keys of `Wordnet.about`, and their attributes.
_ABOUT = {
    "id": "id",
    "name": "label",
    "language": "language",
    "email": "email",
    "licence": "license",
    "version": "version",
}
_UNKNOWN_POS = "u"
_CORRECTED = "corrected"
_RETIRED = "retired:"
_ESCAPES = {'"': "&quot;", "'": "&apos;", "\n": "&#10;", "\r": "&#13;", "\t": "&#9;"}


def write_lmf(wordnet: Wordnet, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.write(_PROLOGUE + _lexicon_tag(wordnet))
        file.writelines(_entries(wordnet))
        file.writelines(_synsets(wordnet))
        file.write("  </Lexicon>\n</LexicalResource>\n")


def read_wordnet(path: Path) -> Wordnet:
    """An earlier export, whole."""
    lemmas: dict[str, str] = {}
    synsets = []
    lexicon = None
    try:
        for element in read_elements(path, ("LexicalEntry", "Synset", "Lexicon")):
            if element.tag == "LexicalEntry":
                for lemma in element.iter("Lemma"):
                    lemmas |= {sense.attrib["id"]: lemma.attrib["writtenForm"] for sense in element.iter("Sense")}
            elif element.tag == "Synset":
                upwards = [link.attrib for link in element if link.get("relType") == "hypernym"]
                synsets.append((dict(element.attrib), upwards))
            else:
                _check_version(element, path)
                lexicon = dict(element.attrib)
        if lexicon is None:
            raise InputError(path, None, "is not WN-LMF: it has no <Lexicon>")
        return _wordnet(lexicon, synsets, lemmas)
    except InputError:
        raise
    except (KeyError, ValueError) as error:
        raise InputError(path, None, f"is not as wordkin wrote it: {error} is missing or wrong") from None


def _lexicon_tag(wordnet: Wordnet) -> str:
    attributes = {name: wordnet.about[key] for key, name in _ABOUT.items()} | {
        "dc:format": f"wordkin {FORMAT_VERSION}",
        "dc:description": "; ".join(["Induced by wordkin", *(f"uses {credit_line(item)}" for item in wordnet.sources)]),
        "dc:source": json.dumps([dict(source) for source in wordnet.sources], ensure_ascii=False, sort_keys=True),
    }
    if wordnet.retired:
        attributes["note"] = " ".join([_RETIRED, *wordnet.retired])
    return "  <Lexicon" + "".join(f"\n    {name}={_quoted(value)}" for name, value in attributes.items()) + ">\n"


def _entries(wordnet: Wordnet) -> Iterator[str]:
    lexicon = wordnet.about["id"]
    senses = defaultdict(list)
    for concept in wordnet.concepts:
        for word in concept.words:
            senses[word, concept.pos or _UNKNOWN_POS].append(concept.id)
    for (word, pos), concepts in sorted(senses.items()):
        key = _word_key(word)
        yield f'    <LexicalEntry id="{lexicon}-{key}-{pos}">\n'
        yield f'      <Lemma writtenForm={_quoted(word)} partOfSpeech="{pos}"/>\n'
        for concept_id in concepts:
            yield f'      <Sense id="{lexicon}-{concept_id}-{key}" synset="{lexicon}-{concept_id}"/>\n'
        yield "    </LexicalEntry>\n"


def _synsets(wordnet: Wordnet) -> Iterator[str]:
    lexicon = wordnet.about["id"]
    upwards, downwards = links_by_concept(wordnet)
    for concept in wordnet.concepts:
        synset = f"{lexicon}-{concept.id}"
        members = " ".join(f"{synset}-{_word_key(word)}" for word in concept.words)
        pos = concept.pos or _UNKNOWN_POS
        yield f'    <Synset id="{synset}" ili="" partOfSpeech="{pos}" members="{members}"{_status(concept)}>\n'
        yield from (_relation("hypernym", f"{lexicon}-{link.hypernym}", link) for link in upwards[concept.id])
        yield from (_relation("hyponym", f"{lexicon}-{link.hyponym}", link) for link in downwards[concept.id])
        yield "    </Synset>\n"


def _relation(kind: str, target: str, link: Link) -> str:
    marks = f'confidenceScore="{float(link.score)}" dc:source={_quoted("; ".join(link.evidence))}{_status(link)}'
    return f'      <SynsetRelation relType="{kind}" target="{target}" {marks}/>\n'


def _word_key(word: str) -> str:
    """An XML id cannot hold every character of a word. A hash can, and stays the same from export to export."""
    return f"w{sha256(word.encode()).hexdigest()[:14]}"


def _status(item: Concept | Link) -> str:
    return f' status="{_CORRECTED}"' if item.corrected else ""


def _quoted(text: str) -> str:
    return f'"{escape(writable(text), _ESCAPES)}"'


def _check_version(lexicon: Element, path: Path) -> None:
    version = re.fullmatch(r"wordkin (\d+)", lexicon.get(f"{{{_DC}}}format", ""))
    if version is None:
        raise InputError(path, None, "was not written by wordkin; name the wordnet.xml of an earlier run")
    if int(version[1]) > FORMAT_VERSION:
        cause = f"has format version {version[1]}, and this wordkin reads up to {FORMAT_VERSION}; upgrade wordkin"
        raise InputError(path, None, cause)


def _wordnet(
    lexicon: dict[str, str], synsets: list[tuple[dict[str, str], list[dict[str, str]]]], lemmas: dict[str, str]
) -> Wordnet:
    prefix = f"{lexicon['id']}-"
    concepts, links = [], []
    for synset, upwards in synsets:
        concept_id = synset["id"].removeprefix(prefix)
        words = tuple(lemmas[sense] for sense in synset["members"].split())
        pos = None if synset["partOfSpeech"] == _UNKNOWN_POS else synset["partOfSpeech"]
        concepts.append(Concept(concept_id, words, pos, synset.get("status") == _CORRECTED))
        for link in upwards:
            evidence = tuple(filter(None, link.get(f"{{{_DC}}}source", "").split("; ")))
            hypernym, score = link["target"].removeprefix(prefix), float(link["confidenceScore"])
            links.append(Link(concept_id, hypernym, score, evidence, link.get("status") == _CORRECTED))
    return Wordnet(
        about={key: lexicon[name] for key, name in _ABOUT.items()},
        sources=json.loads(lexicon[f"{{{_DC}}}source"]),
        concepts=concepts,
        links=links,
        retired=tuple(lexicon.get("note", "").removeprefix(_RETIRED).split()),
    )
