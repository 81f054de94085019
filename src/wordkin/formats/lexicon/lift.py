"""LIFT, the XML that FieldWorks and WeSay export, versions 0.13 to 0.15."""

import re
from collections import defaultdict
from collections.abc import Iterator

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.glosses import short_glosses
from wordkin.formats.lexicon.pos import is_proper, part_of_speech
from wordkin.formats.lexicon.relations import Relation, relation_named
from wordkin.formats.records import Sense, Source
from wordkin.formats.safe_xml import Node, read_elements
from wordkin.spelling import language_code

_DATE = re.compile(r"\d{4}-")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    """Relations name their targets by id, so the file is read twice."""
    lexicon.links_name_senses = True
    words: dict[str | None, str] = {}
    sense_ids = set()
    for entry, word, _ in _entries(source):
        own = {sense.get("id") for sense, _ in _senses(entry, "")} - {None}
        words |= dict.fromkeys((own | {entry.get("id"), entry.get("guid")}) - {None}, word)
        sense_ids |= own
    for entry, word, language in _entries(source):
        if not word:
            lexicon.notes.lose("entries with no headword skipped", entry.get("id", ""))
            continue
        morpheme = "".join(trait.get("value", "") for trait in entry.below("trait[@name='morph-type']"))
        senses = list(_senses(entry, ""))
        for node, grammar in senses:
            pos, key = part_of_speech(morpheme) or part_of_speech(grammar), node.get("id")
            related = defaultdict(list)
            for relation, target in _relations([node, entry] if len(senses) == 1 else [node], words, lexicon):
                if relation != "synonym" and key and target in sense_ids:
                    lexicon.link(*((key, target) if relation == "broader" else (target, key)))
                else:
                    related[relation].append(words[target])
            sense = _sense(node, word, language, lexicon)._replace(
                synonyms=tuple(related["synonym"]), hypernyms=tuple(related["broader"]), proper=is_proper(grammar)
            )
            lexicon.add_sense(sense, pos, line=node.line, key=key)
            for hyponym in related["narrower"]:
                lexicon.link_words(hyponym, word, pos, node.line)
        if len(senses) != 1:
            loose = [(relation, words[target]) for relation, target in _relations([entry], words, lexicon)]
            lexicon.add_related(word, loose, None, entry.line)
        if not senses:
            lexicon.add([word], line=entry.line)


def _entries(source: Source) -> Iterator[tuple[Node, str, str]]:
    """Each entry that is not deleted, with its headword and the language of that."""
    for entry in read_elements(source.path, ("entry", "range", "header")):
        if entry.tag == "entry" and not _DATE.match(entry.get("dateDeleted", "")):
            lexemes, citations = _forms(entry, "lexical-unit/form"), _forms(entry, "citation/form")
            written = [*lexemes, *citations]
            # The first writing system, unless another is exactly the source's: the rest are often phonetic.
            system = source.language if source.language in written else next(iter(written), "")
            yield entry, (citations.get(system) or lexemes.get(system) or [""])[0], system


def _senses(parent: Node, grammar: str) -> Iterator[tuple[Node, str]]:
    """The senses and their subsenses, each with its part of speech as written."""
    for sense in parent.below("sense") + parent.below("subsense"):
        own = next((info.get("value", "") for info in sense.below("grammatical-info")), "") or grammar
        if len(sense) or sense.get("id"):
            yield sense, own
            yield from _senses(sense, own)


def _sense(node: Node, word: str, language: str, lexicon: LexiconBuilder) -> Sense:
    definitions, glosses = _forms(node, "definition/form"), _forms(node, "gloss")
    translations: list[str] = []
    wanted = []
    for system, texts in (definitions | glosses).items():
        if language_code(system) != language_code(language) and lexicon.keeps_translations(system):
            wanted.append(system)
            translations += short_glosses("; ".join(texts + _forms(node, "reversal/form").get(system, [])))
    # As in FieldWorks's own dictionaries, the gloss stands in for a missing definition.
    texts_by_system = definitions or glosses
    chosen = next((system for system in (language, *wanted, *texts_by_system) if system in texts_by_system), "")
    return Sense(
        word,
        "; ".join(texts_by_system.get(chosen, ())),
        examples=tuple(text for example in node.below("example") for text in example.texts("form/text")[:1]),
        labels=tuple(filter(None, (trait.get("value") for trait in node.below("trait[@name='usage-type']")))),
        id=node.get("id", ""),
        translations=tuple(dict.fromkeys(translations)),
    )


def _relations(
    nodes: list[Node], words: dict[str | None, str], lexicon: LexiconBuilder
) -> Iterator[tuple[Relation, str]]:
    for element in (element for node in nodes for element in node.below("relation[@ref]")):
        name, target = element.get("type", ""), element.attrib["ref"]
        relation = relation_named(name)
        if relation is None and not name.startswith("_"):  # FieldWorks's own, for the parts of compounds
            lexicon.notes.warn("relations that are not understood skipped", name)
        elif relation and relation != "other":
            if words.get(target):
                yield relation, target
            else:
                lexicon.notes.warn("relations to absent entries skipped", target)


def _forms(node: Node, path: str) -> dict[str, list[str]]:
    """The texts by their writing systems."""
    forms: dict[str, list[str]] = {}
    for form in node.below(path):
        for text in form.texts("text"):
            forms.setdefault(form.get("lang", ""), []).append(text)
    return forms
