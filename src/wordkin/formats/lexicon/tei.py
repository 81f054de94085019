"""Dictionaries in TEI, as TEI Lex-0 and FreeDict write them."""

from collections.abc import Iterator
from typing import NamedTuple

from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.glosses import short_glosses
from wordkin.formats.lexicon.pos import is_proper, part_of_speech
from wordkin.formats.lexicon.relations import Relation, relation_named
from wordkin.formats.records import Sense, Source
from wordkin.formats.safe_xml import XML_ID, Node, read_elements
from wordkin.spelling import language_code

_INFLECTED = ("infl", "inflected", "paradigm", "pl")
_TRANSLATION = ("trans", "translation", "translationEquivalent")
_SEE_ALSO = ("", "see", "related")


class _Context(NamedTuple):
    """What a sense takes over from the entry and the senses around it."""

    words: tuple[str, ...] = ()  # the headword and its variants
    language: str | None = None
    grammar: str = ""
    labels: tuple[str, ...] = ()
    translations: tuple[str, ...] = ()


def read(source: Source, lexicon: LexiconBuilder) -> None:
    for element in read_elements(source.path, ("entry", "teiHeader"), outermost=True):
        if element.tag == "entry":
            _add_entry(element, _Context(), lexicon)


def _add_entry(entry: Node, outer: _Context, lexicon: LexiconBuilder) -> None:
    """An entry inside another is a phrase or a derivative if it has a form, and else a homonym."""
    spellings = list(_spellings(entry))
    if spellings:
        outer = _Context(tuple(text for orth in spellings for text in orth.texts(".")), spellings[0].language)
    if entry.get("type") in _INFLECTED:
        lexicon.notes.add("inflected forms skipped", "".join(outer.words[:1]))
        return
    if not outer.words and not entry.below("entry"):
        lexicon.notes.lose("entries with no headword skipped", f"line {entry.line}")
        return
    context = _within(entry, outer, lexicon)
    inner = [node for path in ("entry", "hom", "re", ".//sense/entry", ".//sense/re") for node in entry.below(path)]
    senses = [sense for node in entry.below("sense") for sense in _senses(node, context, lexicon)]
    if not senses and (not inner or entry.texts("def") or context.translations):
        senses = [(entry, context)]
    for node, own in senses:
        _add_sense(node, own, [node] if len(senses) > 1 or node is entry else [node, entry], lexicon)
    if len(senses) > 1:
        pos = part_of_speech(context.grammar)
        lexicon.add_related(context.words[0], list(_related([entry], lexicon)), pos, entry.line)
    for node in inner:
        _add_entry(node, context._replace(translations=()), lexicon)


def _senses(node: Node, outer: _Context, lexicon: LexiconBuilder) -> Iterator[tuple[Node, _Context]]:
    """A sense with others inside it only groups them, unless it has a definition or relations of its own."""
    context, inner = _within(node, outer, lexicon), node.below("sense")
    if not inner or node.texts("def") or node.below("xr"):
        yield node, context
        context = context._replace(translations=())
    for sense in inner:
        yield from _senses(sense, context, lexicon)


def _add_sense(node: Node, context: _Context, holders: list[Node], lexicon: LexiconBuilder) -> None:
    definitions = node.below("def") or node.below("gloss")
    translations = context.translations
    for definition in definitions:
        languages = {language_code(tag) for tag in (definition.language, context.language) if tag}
        if len(languages) > 1 and lexicon.keeps_translations(definition.language):
            translations += short_glosses("".join(definition.texts(".")))
    related = list(_related(holders, lexicon))
    word, *variants = context.words
    sense = Sense(
        word,
        "; ".join(text for definition in definitions for text in definition.texts(".")),
        examples=node.texts("cit[@type='example']/quote"),
        labels=context.labels,
        id=node.get(XML_ID) or holders[-1].get(XML_ID, ""),
        synonyms=(*variants, *(other for relation, other in related if relation == "synonym")),
        hypernyms=tuple(other for relation, other in related if relation == "broader"),
        translations=tuple(dict.fromkeys(translations)),
        proper=is_proper(context.grammar),
    )
    pos = part_of_speech(context.grammar)
    lexicon.add_sense(sense, pos, line=node.line)
    lexicon.add_related(word, [pair for pair in related if pair[0] == "narrower"], pos, node.line)


def _within(node: Node, outer: _Context, lexicon: LexiconBuilder) -> _Context:
    tags = (f"{place}gramGrp/{tag}" for place in ("", "form/") for tag in ("pos", "gram[@type='pos']"))
    names = [name for path in tags for tag in node.below(path) for name in (tag.get("norm"), *tag.texts(".")) if name]
    labels = [
        text
        for usg in node.below("usg") + node.below("form/usg")
        if usg.get("type") != "hint"
        for text in usg.texts(".")
    ]
    translations = [
        text
        for cit in node.below("cit")
        if cit.get("type") in _TRANSLATION
        for quote in cit.below("quote") + cit.below("form/orth")
        # FreeDict's translations may state no language, or only inherit the headword's.
        if lexicon.keeps_translations(quote.language if quote.language != node.language else None)
        for text in quote.texts(".")
    ]
    return outer._replace(
        grammar=next(filter(part_of_speech, names), "".join(names[:1]) or outer.grammar),
        labels=(*outer.labels, *labels),
        translations=(*outer.translations, *translations),
    )


def _spellings(node: Node) -> Iterator[Node]:
    for form in node.below("form"):
        if form.get("type") not in _INFLECTED:
            yield from (orth for orth in form.below("orth") if orth.texts(".") and not orth.get("extent"))
            yield from _spellings(form)


def _related(holders: list[Node], lexicon: LexiconBuilder) -> Iterator[tuple[Relation, str]]:
    for reference in (xr for holder in holders for xr in holder.below("xr")):
        name = reference.get("type", "")
        if relation := relation_named(name):
            yield from ((relation, word) for word in reference.texts("ref"))
        elif name not in _SEE_ALSO and not name.endswith("-form"):
            lexicon.notes.warn("cross-references that are not understood skipped", name)
