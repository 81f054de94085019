"""An earlier export of ours, of any format version: its ids, what they stood for, and what a person typed into it."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.exports import FORMAT_VERSION, EarlierConcept, EarlierConcepts, checksum
from wordkin.formats.lmf import DC, RETIRED
from wordkin.formats.safe_xml import Node, read_elements

_ID = re.compile(r"\w([\w.-]*[\w-])?", re.ASCII)  # what both XML and Turtle take for a name


def read_previous(path: Path) -> EarlierConcepts:
    words: defaultdict[str, list[str]] = defaultdict(list)
    synsets: list[EarlierConcept] = []
    lexicon: dict[str, str] = {}
    for element in read_elements(path, ("LexicalEntry", "Synset", "Lexicon")):
        if element.tag == "LexicalEntry":
            lemmas = [lemma.required("writtenForm") for lemma in element.below("Lemma")]
            for sense in element.below("Sense"):
                words[sense.required("synset")] += lemmas
        elif element.tag == "Synset":
            synsets.append(_synset(element, words))
        else:
            lexicon = dict(element.attrib)
    _check_version(lexicon, path)
    return EarlierConcepts.of([*_without_prefix(synsets, lexicon.get("id", ""), path), *_remembered(lexicon, path)])


def _synset(synset: Node, words: Mapping[str, list[str]]) -> EarlierConcept:
    """Beside each definition wordkin writes its checksum, and beside the `ili` a copy. What differs was typed."""
    own, given, overwritten, typed = synset.required("id"), [], [], []
    for definition in synset.iter("Definition"):
        text = " ".join((definition.text or "").split()).removesuffix(f" ({definition.get(f'{{{DC}}}title')})")
        written = definition.get(f"{{{DC}}}identifier")
        if text and written != checksum(text):
            typed.append(text)
        if written and "sourceSense" in definition.attrib:
            given += [text] if written == checksum(text) else []
            overwritten += [] if written == checksum(text) else [written]
    ili, pos = synset.get("ili", "").strip(), synset.get("partOfSpeech", "u")
    return EarlierConcept(
        own,
        None if pos == "u" else pos,
        tuple(words.get(own, ())),
        tuple(given),
        tuple(overwritten),
        typed_definition="; ".join(dict.fromkeys(typed)) or None,
        typed_ili=None if ili == synset.get(f"{{{DC}}}relation", "") else ili,
    )


def _without_prefix(synsets: list[EarlierConcept], lexicon: str, path: Path) -> Iterator[EarlierConcept]:
    seen = set()
    for synset in synsets:
        own = synset.id.removeprefix(f"{lexicon}-")
        if own in seen:
            raise InputError(path, None, f"two synsets have the id {synset.id!r}")
        if not _ID.fullmatch(own):
            raise InputError(path, None, f"the id {synset.id!r} may hold only ASCII letters, digits, `_`, `-` and `.`")
        seen.add(own)
        yield replace(synset, id=own)


def _remembered(lexicon: Mapping[str, str], path: Path) -> list[EarlierConcept]:
    retired = [EarlierConcept(own, status="retired") for own in lexicon.get("note", "").partition(RETIRED)[2].split()]
    try:
        return retired + [EarlierConcept(**named) for named in json.loads(lexicon.get(f"{{{DC}}}relation", "[]"))]
    except (TypeError, ValueError):
        raise InputError(path, None, "the lexicon's dc:relation is not as wordkin wrote it") from None


def _check_version(lexicon: Mapping[str, str], path: Path) -> None:
    if not lexicon:
        raise InputError(path, None, "is not WN-LMF: it has no <Lexicon>")
    version = re.fullmatch(r"wordkin (\d+)", lexicon.get(f"{{{DC}}}format", ""))
    if version is None:
        raise InputError(path, None, "was not written by wordkin; name the wordnet.xml of an earlier run")
    if int(version[1]) > FORMAT_VERSION:
        cause = f"has format version {version[1]}, and this wordkin reads up to {FORMAT_VERSION}; upgrade wordkin"
        raise InputError(path, None, cause)
