"""RuWordNet's XML: synsets.*.xml and synset_relations.*.xml."""

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.records import Source
from wordkin.formats.safe_xml import attribute, read_elements

_OTHER_FILES = ("senses.", "composed_of", "derived_from", "ili.")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    if source.path.name.startswith(_OTHER_FILES):
        lexicon.notes.add("files that hold no synsets skipped", source.path.name)
        return
    for element in read_elements(source.path, ("synset", "relation")):
        if element.tag == "synset":
            words = [(sense.text or "").strip() for sense in element.iter("sense")]
            lexicon.add(words, part_of_speech(element.get("part_of_speech")), key=attribute(element, "id", source.path))
        elif (relation := element.get("name")) in ("hypernym", "hyponym"):
            # The name says what the child is to the parent.
            parent, child = (attribute(element, end, source.path) for end in ("parent_id", "child_id"))
            lexicon.link(*((parent, child) if relation == "hypernym" else (child, parent)))
