"""Any wordnet in WN-LMF, versions 1.0 to 1.4, with its extensions."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.records import Sense, Source
from wordkin.formats.safe_xml import Node, read_elements
from wordkin.spelling import language_code, tidy

_ENTRIES = ("LexicalEntry", "ExternalLexicalEntry")
_SYNSETS = ("Synset", "ExternalSynset")
_LEXICONS = ("Lexicon", "LexiconExtension")
# The first word of such a relation's target, as `slang` or `botany`, is a label.
_LABELLING = ("exemplifies", "domain_topic", "domain_region")


@dataclass(slots=True)
class _Synset:
    pos: str | None = None
    ili: str = ""
    order: list[str] = field(default_factory=list)  # of its members, by the ids of their senses or entries
    members: list[tuple[str, Sense]] = field(default_factory=list)  # entry id, sense
    definitions: dict[str | None, str] = field(default_factory=dict)  # by sense id; None: the first
    examples: tuple[str, ...] = ()
    relations: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class _Wordnet:
    lemmas: dict[str, str] = field(default_factory=dict)  # by entry id
    synsets: defaultdict[str, _Synset] = field(default_factory=lambda: defaultdict(_Synset))

    def update(self, other: "_Wordnet") -> None:
        self.lemmas |= other.lemmas
        for name, more in other.synsets.items():
            if (synset := self.synsets.setdefault(name, more)) is not more:
                synset.pos, synset.ili = synset.pos or more.pos, synset.ili or more.ili
                synset.order += more.order
                synset.members += more.members
                synset.definitions = more.definitions | synset.definitions
                synset.examples += more.examples
                synset.relations += more.relations


def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
    """The lexicons in the source's language, as one: an extension may stand in another file than its base."""
    wanted, whole, part = sources[0].language, _Wordnet(), _Wordnet()
    languages = set()
    for element in (node for source in sources for node in read_elements(source.path, _ENTRIES + _SYNSETS + _LEXICONS)):
        if element.tag in _ENTRIES:
            _read_entry(element, part)
        elif element.tag in _SYNSETS:
            _read_synset(element, part.synsets[element.required("id")])
        else:
            language = language_code(element.get("language", "und"))
            if wanted == "und" or language in (wanted, "und"):
                language = wanted
                whole.update(part)
            else:
                lexicon.notes.warn("lexicons in other languages skipped", language)
            languages.add(language)
            part = _Wordnet()
    if languages and wanted not in languages:
        raise InputError(sources[0].path, None, f"is in {', '.join(sorted(languages))}, not in {wanted}")
    lexicon.links_name_senses = True
    for name, synset in whole.synsets.items():
        _add(name, synset, whole, lexicon)


def _read_entry(entry: Node, wordnet: _Wordnet) -> None:
    name = entry.get("id") or f"{entry.path}:{len(wordnet.lemmas)}"
    lemmas = entry.below("Lemma")
    if lemmas:
        wordnet.lemmas[name] = lemmas[0].required("writtenForm")
    elif entry.tag == "LexicalEntry":
        raise InputError(entry.path, entry.line, "a <LexicalEntry> has no <Lemma>")
    for rank, sense in enumerate(entry.below("Sense"), 1):
        synset = wordnet.synsets[sense.required("synset")]
        synset.pos = synset.pos or next((wordnet_pos(lemma.get("partOfSpeech")) for lemma in lemmas), None)
        member = Sense("", examples=sense.texts("Example"), rank=rank, id=sense.get("id", ""))
        synset.members.append((name, member))


def _read_synset(element: Node, synset: _Synset) -> None:
    synset.pos = wordnet_pos(element.get("partOfSpeech")) or synset.pos
    synset.ili = ili if (ili := element.get("ili", "")) != "in" else ""  # `in` proposes a new one
    synset.order = element.get("members", "").split()
    synset.examples = element.texts("Example")
    synset.relations = [(link.get("relType", ""), link.required("target")) for link in element.below("SynsetRelation")]
    for definition in (*element.below("Definition"), *element.below("ILIDefinition")):
        for sense in (None, definition.get("sourceSense")):
            synset.definitions.setdefault(sense, tidy(definition.text or ""))


def _add(name: str, synset: _Synset, wordnet: _Wordnet, lexicon: LexiconBuilder) -> None:
    labels = tuple(
        wordnet.lemmas.get(entry, "")
        for relation, target in synset.relations
        if relation in _LABELLING and target in wordnet.synsets
        for entry, _ in _members(wordnet.synsets[target])[:1]
    )
    senses = []
    for entry, sense in _members(synset):
        if entry not in wordnet.lemmas:
            lexicon.notes.lose("senses of absent entries skipped", entry, fix="put the base lexicon in the same folder")
            continue
        definition = synset.definitions.get(sense.id) or synset.definitions.get(None, "")
        examples = sense.examples + synset.examples
        senses.append(Sense(wordnet.lemmas[entry], definition, examples, labels, rank=sense.rank, id=sense.id))
    lexicon.add(senses, synset.pos, key=name, kind="synset", id=name, ili=synset.ili)
    for relation, target in synset.relations:
        if relation in ("hypernym", "instance_hypernym"):
            lexicon.link(name, target, instance=relation != "hypernym")
        elif relation in ("hyponym", "instance_hyponym"):
            lexicon.link(target, name, instance=relation != "hyponym")


def _members(synset: _Synset) -> list[tuple[str, Sense]]:
    places = {name: place for place, name in enumerate(synset.order)}
    return sorted(synset.members, key=lambda member: places.get(member[1].id, places.get(member[0], len(places))))
