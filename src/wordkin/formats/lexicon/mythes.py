"""MyThes, the thesauri of LibreOffice: a line `headword|N`, then N lines `(label)|synonym|synonym (label)`."""

import codecs
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.files import first_bytes, read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import is_grammar, part_of_speech
from wordkin.formats.lexicon.relations import Relation, relation_named
from wordkin.formats.lexicon.usage import REFLEXIVES, listed_labels, register_of
from wordkin.formats.notes import Notes, quoted, warn
from wordkin.formats.records import Sense, Source

_HEADWORD = re.compile(r"([^|]*)\|\s*(\d{1,9})")
_LINE_LABEL = re.compile(r"[(\[](.*)[)\]]([^()]*)")
_WHOLLY_BRACKETED = re.compile(r"\([^()]*\)")  # a remark or an example in the place of a term
_GLOSSED = re.compile(r"((?:\w{1,5}\.)+) +(.+)")  # `s.m. Cibo a base di agnello`
# A label recurs if it stands twice, and on this share of the synonyms.
_RECURRING = 0.0005
_LABELS_SHOWN = 8
_OFTEN = 0.1  # a share of the lines
_LAST_OF_GROUP = "related term"

_Related = defaultdict[Relation, list[Sense]]


class _Meaning(NamedTuple):
    line: int
    label: str
    terms: list[str]


class _Label(NamedTuple):
    """What the first field of a line says."""

    pos: str | None = None
    gloss: str = ""
    labels: tuple[str, ...] = ()
    named_after: str = ""  # the word that follows the brackets


class _Thesaurus:
    """A whole file, since how one line is read depends on the others."""

    def __init__(self, source: Source, lexicon: LexiconBuilder) -> None:
        self.entries = list(_entries(source, lexicon.notes))
        self.term = cache(lexicon.labelled)
        self._refused = {label.lower().strip("()[]") for label in source.not_synonyms}
        self._relation = cache(self._relation_of)
        self._by_index = dict(self.entries)
        lines = [(index_word, meaning.terms) for index_word, meanings in self.entries for meaning in meanings]
        words = {self.term(written).word for _, terms in lines for written in terms}
        self._capitalised = {word.lower(): word for word in sorted(words) if word.lower() not in words}
        self._repeats_headwords = sum(index_word in terms for index_word, terms in lines) > _OFTEN * len(lines)

    def headword(self, index_word: str, meanings: list[_Meaning]) -> Sense:
        """An index word takes capitals if the lines only ever spell it so."""
        headword = self.term(index_word)
        terms = (self.term(written).word for meaning in meanings for written in meaning.terms)
        # Where lines repeat only a headword that is spelled otherwise, as `China` for `china`, the rest are as indexed.
        if not self._repeats_headwords and any(_spells(word, headword.word) for word in terms):
            return headword
        return headword._replace(word=self._capitalised.get(headword.word, headword.word))

    def related(self, index_word: str, label: _Label, meaning: _Meaning) -> _Related:
        terms = [sense for sense in map(self.term, meaning.terms) if not _WHOLLY_BRACKETED.fullmatch(sense.word)]
        # The English thesauri label only the last of a group of related terms. A synonym lists the headword back.
        is_doubtful = any(_LAST_OF_GROUP in sense.labels for sense in terms)
        related: _Related = defaultdict(list)
        for sense in terms:
            is_stray = is_doubtful and not sense.labels and not self._lists(sense.word.lower(), index_word)
            related["other" if is_stray else self._relation(label.labels + sense.labels)].append(sense)
        return related

    def _lists(self, index_word: str, word: str) -> bool:
        listed = (written.lower() for meaning in self._by_index.get(index_word, ()) for written in meaning.terms)
        return word == index_word or word in listed

    def _relation_of(self, labels: tuple[str, ...]) -> Relation:
        named = ("other" if label.lower() in self._refused else relation_named(label) for label in labels)
        return next((found for found in named if found not in (None, "synonym")), None) or "synonym"


def read(source: Source, lexicon: LexiconBuilder) -> None:
    thesaurus, line_label = _Thesaurus(source, lexicon), cache(_line_label)
    labels: Counter[tuple[str, ...]] = Counter()
    seen = set()
    for index_word, meanings in thesaurus.entries:
        headword = thesaurus.headword(index_word, meanings)
        for meaning in meanings:
            label = line_label(meaning.label)
            related = thesaurus.related(index_word, label, meaning)
            head = _head(headword, label, related["synonym"])
            if lexicon.role == "hypernyms":
                _link(head.word, label.pos, related, meaning.line, lexicon)
                continue
            skipped = len(related["narrower"]) + len(related["other"])
            lexicon.notes.add("antonyms, narrower and related terms skipped", count=skipped)
            # An index may list one line several times, and under several keys.
            if (key := (head, label, *related["synonym"], *related["broader"])) not in seen:
                seen.add(key)
                labels.update(label.labels + sense.labels for sense in related["synonym"])
                _add(head, label, related, meaning.line, lexicon)
    _report_unknown(labels, source)


def _link(word: str, pos: str | None, related: _Related, line: int, lexicon: LexiconBuilder) -> None:
    for broader in related["broader"]:
        lexicon.link_words(word, broader.word, pos, line)
    for narrower in related["narrower"]:
        lexicon.link_words(narrower.word, word, pos, line)


def _add(head: Sense, label: _Label, related: _Related, line: int, lexicon: LexiconBuilder) -> None:
    if related["synonym"] or not any(relation_named(name) == "other" for name in label.labels):
        usage = head.labels + tuple(name for name in label.labels if not relation_named(name))
        broader = tuple(sense.word for sense in related["broader"])
        senses = [Sense(head.word, label.gloss, labels=usage, hypernyms=broader), *related["synonym"]]
        words = [sense if sense.labels or sense.definition or sense.hypernyms else sense.word for sense in senses]
        lexicon.add(words, label.pos, line=line, headed=True, kind="sense" if label.gloss else "list")


def _head(headword: Sense, label: _Label, synonyms: list[Sense]) -> Sense:
    """The headword as the line itself spells and labels it: indexes are in lower case, and drop `sich`."""
    exact = (sense for sense in synonyms if sense.word == headword.word)
    own = next(exact, None) or next((sense for sense in synonyms if _spells(sense.word, headword.word)), None)
    if own and label.named_after == synonyms[0].word:
        return synonyms[0]  # the line is that word's entry, repeated under each of its synonyms
    return own or headword


def _spells(word: str, index_word: str) -> bool:
    first, _, rest = (lowered := word.lower()).partition(" ")
    return index_word in (word, lowered) or (first in REFLEXIVES and rest == index_word)


def _line_label(written: str) -> _Label:
    text, named_after = bracketed.groups() if (bracketed := _LINE_LABEL.fullmatch(written)) else (written, "")
    if (glossed := _GLOSSED.fullmatch(text)) and not is_grammar(text) and (pos := part_of_speech(glossed[1])):
        is_usage = register_of((glossed[2],)) and " " not in glossed[2]
        return _Label(pos, labels=(glossed[2],)) if is_usage else _Label(pos, glossed[2])
    if is_grammar(text):
        return _Label(part_of_speech(text))
    return _Label(labels=listed_labels(text.strip("-? ")), named_after=named_after.strip())


def _report_unknown(synonyms: Counter[tuple[str, ...]], source: Source) -> None:
    """A label that is not understood may name another relation. `synonyms` counts them by their labels."""
    unknown: Counter[str] = Counter()
    for labels, count in synonyms.items():
        for label in labels:
            if not (relation_named(label) or register_of((label,)) or is_grammar(label)):
                unknown[label] += count
    fewest = max(2, _RECURRING * synonyms.total())
    if recurring := [f"{quoted(label)} {count:,}" for label, count in unknown.most_common() if count >= fewest]:
        shown = ", ".join(recurring[:_LABELS_SHOWN]) + (", …" if recurring[_LABELS_SHOWN:] else "")
        fix = "list those that name another relation under `not_synonyms`"
        warn(f"{source.path}: terms with labels that are not understood were read as synonyms ({shown}); {fix}")


def _entries(source: Source, notes: Notes) -> Iterator[tuple[str, list[_Meaning]]]:
    lines = read_lines(replace(source, encoding=source.encoding or _declared_encoding(source)))
    next(lines, None)
    headword, left, number = "", 0, 1
    meanings: list[_Meaning] = []
    for number, line in lines:
        if not line.strip():
            continue
        if left:
            label, *terms = (field.strip() for field in line.split("|"))
            meanings.append(_Meaning(number, label, [sys.intern(term) for term in terms if term]))
            left -= 1
            if not left:
                yield headword, meanings
        elif entry := _HEADWORD.fullmatch(line.strip()):
            headword, left, meanings = entry[1].strip(), int(entry[2]), []
        else:
            notes.skip_broken(source, number, f"{quoted(line.strip())} is not a line such as 'word|2'")
    if left:
        notes.skip_broken(source, number, f"ends inside the entry of {quoted(headword)}")


def _declared_encoding(source: Source) -> str | None:
    start = first_bytes(source.path, 64)
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return None
    first = next(iter(start.decode("utf-8-sig", "replace").splitlines()), "").strip()
    try:
        return codecs.lookup(first.lower().removeprefix("microsoft-")).name
    except (LookupError, ValueError):
        cause = f"a MyThes file starts with the name of its encoding, not {quoted(first)}; correct it or set `encoding`"
        raise InputError(source.path, 1, cause) from None
