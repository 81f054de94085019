"""Any wordnet in WN-LMF, versions 1.0 to 1.4."""

from collections import defaultdict

from wordkin.errors import InputError
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.records import Source
from wordkin.formats.safe_xml import attribute, read_elements


def read(source: Source, lexicon: LexiconBuilder) -> None:
    """The lexicons in the source's language. A lexicon lists its entries before its synsets."""
    members: defaultdict[str, list[str]] = defaultdict(list)
    synsets: list[tuple[str, str | None, list[tuple[str, str]]]] = []
    languages = set()
    for element in read_elements(source.path, ("LexicalEntry", "Synset", "Lexicon")):
        if element.tag == "LexicalEntry":
            lemmas = [attribute(lemma, "writtenForm", source.path) for lemma in element.iter("Lemma")]
            for sense in element.iter("Sense"):
                members[attribute(sense, "synset", source.path)] += lemmas
        elif element.tag == "Synset":
            relations = [(link.get("relType", ""), link.get("target", "")) for link in element.iter("SynsetRelation")]
            synsets.append((attribute(element, "id", source.path), element.get("partOfSpeech"), relations))
        else:
            language = element.get("language", "und").partition("-")[0].lower()
            languages.add(language)
            if "und" in (language, source.language) or language == source.language:
                languages.add(source.language)
                _add(synsets, members, lexicon)
            else:
                lexicon.notes.add("lexicons in other languages skipped", language)
            synsets, members = [], defaultdict(list)
    if languages and source.language not in languages:
        raise InputError(source.path, None, f"is in {', '.join(sorted(languages))}, not in {source.language}")


def _add(
    synsets: list[tuple[str, str | None, list[tuple[str, str]]]], members: dict[str, list[str]], lexicon: LexiconBuilder
) -> None:
    for synset, pos, relations in synsets:
        lexicon.add(members[synset], wordnet_pos(pos), key=synset)
        for relation, target in relations:
            if relation in ("hypernym", "instance_hypernym"):
                lexicon.link(synset, target)
            elif relation in ("hyponym", "instance_hyponym"):
                lexicon.link(target, synset)
