"""RuThes-lite's XML: text_entry.xml, synonyms.xml and relations.xml, in one folder or joined in one file."""

from collections import defaultdict

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Source
from wordkin.formats.safe_xml import attribute, read_elements

_RECORDS = ("concept", "entry", "entry_rel", "rel")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    concepts = defaultdict(list)
    for element in read_elements(source.path, _RECORDS):
        if element.tag == "entry_rel":
            concepts[attribute(element, "concept_id", source.path)].append(attribute(element, "entry_id", source.path))
        elif (relation := element.get("name")) in ("ВЫШЕ", "НИЖЕ"):
            # The name says where the second concept is: above the first, or below it.
            first, second = (attribute(element, end, source.path) for end in ("from", "to"))
            lexicon.link(*((first, second) if relation == "ВЫШЕ" else (second, first)))
    if concepts:
        words = _text_entries(source)
        for concept, entries in concepts.items():
            lexicon.add([words.get(entry, "") for entry in entries], key=concept)


def _text_entries(source: Source) -> dict[str, str]:
    path = next(source.path.parent.glob("text_entry.xml*"), source.path)
    entries = (element for element in read_elements(path, _RECORDS) if element.tag == "entry")
    return {attribute(entry, "id", path): entry.findtext("name", "").strip() for entry in entries}
