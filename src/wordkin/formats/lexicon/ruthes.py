"""RuThes-lite's XML: text_entry.xml, synonyms.xml, relations.xml and concepts.xml, in a folder or joined in a file."""

from collections import defaultdict
from collections.abc import Sequence

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.records import Sense, Source
from wordkin.formats.safe_xml import read_elements

_RECORDS = ("concept", "entry", "entry_rel", "rel")


def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
    lexicon.links_name_senses = True
    members, words, glosses = defaultdict(list), {}, {}
    for element in (node for source in sources for node in read_elements(source.path, _RECORDS)):
        if element.tag == "entry_rel":
            members[element.required("concept_id")].append(element.required("entry_id"))
        elif element.tag == "entry":
            words[element.required("id")] = "".join(element.texts("name")).lower()  # in capitals throughout
        elif element.tag == "concept":
            glosses[element.required("id")] = "".join(element.texts("gloss"))
        elif (relation := element.get("name")) in ("ВЫШЕ", "НИЖЕ"):
            # The name says where the second concept is: above the first, or below it.
            first, second = element.required("from"), element.required("to")
            lexicon.link(*((first, second) if relation == "ВЫШЕ" else (second, first)))
    for concept, entries in members.items():
        senses = [Sense(words[entry], glosses.get(concept, "")) for entry in entries if entry in words]
        fix = "name the folder that holds text_entry.xml too"
        lexicon.notes.lose("members with no text entry skipped", count=len(entries) - len(senses), fix=fix)
        lexicon.add(senses, key=concept, kind="synset", id=concept)
