"""RuWordNet's XML: synsets.*.xml, synset_relations.*.xml and, for the true spelling of phrases, senses.*.xml."""

from collections.abc import Sequence

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.records import Sense, Source
from wordkin.formats.safe_xml import Node, read_elements
from wordkin.spelling import tidy


def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
    lexicon.links_name_senses = True
    spellings: dict[str, str] = {}  # by sense id
    for source in sorted(sources, key=lambda source: not source.path.name.startswith("senses.")):
        if source.path.name.startswith("senses."):
            spellings |= {
                sense.required("id"): sense.get("name", "") for sense in read_elements(source.path, ["sense"])
            }
        elif source.path.name.startswith(("composed_of", "derived_from", "ili.")):
            lexicon.notes.add("files that hold no synsets skipped", source.path.name)
        else:
            for element in read_elements(source.path, ("synset", "relation")):
                if element.tag == "synset":
                    _add_synset(element, spellings, lexicon)
                else:
                    _add_relation(element, lexicon)


def _add_synset(synset: Node, spellings: dict[str, str], lexicon: LexiconBuilder) -> None:
    name, definition = synset.required("id"), tidy(synset.get("definition", ""))
    senses = []
    for sense in synset.below("sense"):
        spelling = spellings.get(sense.get("id", ""))
        lexicon.lemmatised_phrases |= not spelling
        # The files are in capitals throughout.
        senses.append(Sense((spelling or sense.text or "").strip().lower(), definition, id=sense.get("id", "")))
    lexicon.add(
        senses, part_of_speech(synset.get("part_of_speech")), line=synset.line, key=name, kind="synset", id=name
    )


def _add_relation(relation: Node, lexicon: LexiconBuilder) -> None:
    """Its name says what the child is to the parent."""
    kind, _, name = relation.get("name", "").rpartition(" ")
    if name in ("hypernym", "hyponym"):
        parent, child = relation.required("parent_id"), relation.required("child_id")
        lexicon.link(*((parent, child) if name == "hypernym" else (child, parent)), instance=kind == "instance")
