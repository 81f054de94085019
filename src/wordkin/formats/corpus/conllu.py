"""CoNLL-U and CoNLL-U Plus, read by the conllu package. Names are in the MISC column, or in one of their own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

from wordkin.formats.corpus.tokens import TAG, Name, Sentence, decode_tags, documents
from wordkin.formats.files import read_text
from wordkin.formats.notes import Notes
from wordkin.formats.records import Document, Source

_NAME_KEY = re.compile(r"(\w+:)?(ne|ner|name|entity|ner_?tag)", re.IGNORECASE)
_COLUMNS = re.compile(r"# *global\.columns *= *(.*)")
_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")  # CorefUD's and GUM's: (e1-person-2 … e1), or (e1-person-1)
_NUMBERED = re.compile(r"[^\W\d]+_\d+(-[^\W\d]+_\d+)*")  # NameTag's: PER_3, and ORG_4-LOC_5 where names nest
_CLASS = re.compile(r"[^\W\d]+")
_INSIDE_NAMES = ("ADP", "DET", "CCONJ", "PART", "NUM")


class _Word(NamedTuple):
    token: int  # the place of the written token that it is, or is part of
    fields: Any
    mark: str


def read(source: Source, name: str, notes: Notes) -> Iterator[Document]:
    from conllu.parser import DEFAULT_FIELDS

    text = read_text(source)
    fields = declared[1].lower().split() if (declared := _COLUMNS.match(text)) else DEFAULT_FIELDS
    lines = enumerate(text.split("\n"), 1)
    blocks = (list(block) for filled, block in groupby(lines, lambda line: bool(line[1].strip())) if filled)
    sentences = [_sentence(block, fields, source, notes) for block in blocks]
    has_names = any(sentence.names for sentence in sentences)
    notes.kept += sum(len(sentence.tokens) for sentence in sentences)
    for document in documents(name, sentences, notes):
        yield document if has_names else replace(document, spans=None)


def _sentence(block: list[tuple[int, str]], fields: Sequence[str], source: Source, notes: Notes) -> Sentence:
    """The tokens as the text has them: `du`, not the `de` and `le` that it stands for."""
    tokens: list[str] = []
    words, unspaced, covered = [], set(), 0
    for word in _parsed(block, fields, source, notes):
        first, kind, last = word["id"] if isinstance(word["id"], tuple) else (word["id"], "-", word["id"])
        misc = word.get("misc") or {}
        if kind == "-" and first > covered:
            if misc.get("SpaceAfter") == "No":
                unspaced.add(len(tokens))
            tokens.append(word["form"])
            covered = last
        if tokens:
            words.append(_Word(len(tokens) - 1, word, _mark(word, misc)))
    starts_document = any(line.startswith("# newdoc") for _, line in block)
    return Sentence(tokens, _names(words, len(tokens), notes), starts_document, unspaced)


def _mark(word: Any, misc: dict[str, str | None]) -> str:
    """What the word says of a name: under a key such as `NE`, or as a tag that stands in MISC by itself."""
    marks = [value for key, value in (*word.items(), *misc.items()) if _NAME_KEY.fullmatch(key)]
    marks += [key for key, value in misc.items() if not value and TAG.fullmatch(key)]
    return next((mark for mark in marks if mark not in (None, "", "_", "*")), "O")


def _parsed(block: list[tuple[int, str]], fields: Sequence[str], source: Source, notes: Notes) -> Iterator[Any]:
    from conllu.exceptions import ParseException
    from conllu.parser import parse_line

    for number, line in block:
        if line.lstrip().startswith("#"):
            continue
        try:
            word = parse_line(line.strip(), fields)
            if len(word) < len(fields) or word.get("id") is None or "form" not in word:
                raise ParseException(f"it needs an id, a form and {len(fields)} tab-separated columns")
        except ParseException as error:
            notes.skip_broken(source, number, f"is not a CoNLL-U line: {error}")
        else:
            yield word


def _names(words: list[_Word], length: int, notes: Notes) -> list[Name]:
    tags = ["O"] * length
    numbered: dict[str, Name] = {}
    for word in words:
        if _BRACKET.match(word.mark) or word.mark == "O":
            continue
        if _NUMBERED.fullmatch(word.mark):
            outermost = word.mark.partition("-")[0]
            name = numbered.setdefault(outermost, Name(word.token, word.token, outermost.rpartition("_")[0]))
            numbered[outermost] = name._replace(last=word.token)
        elif not (TAG.fullmatch(word.mark) or _CLASS.fullmatch(word.mark)):
            notes.lose("marks of names that are not understood", word.mark)
        elif tags[word.token] == "O":
            tags[word.token] = word.mark if TAG.fullmatch(word.mark) else f"I-{word.mark}"
    return [*decode_tags(tags), *numbered.values(), *_bracketed_names(words, notes)]


def _bracketed_names(words: list[_Word], notes: Notes) -> Iterator[Name]:
    opened: list[tuple[int, list[str]]] = []
    for place, word in enumerate(words):
        for opening, closes_at_once, closing in _BRACKET.findall(word.mark):
            if opening:
                opened.append((place, opening.split("-")))
            if not (closes_at_once or closing):
                continue
            match = next((pair for pair in reversed(opened) if _closes(closing or opening, pair[1])), None)
            if match is None:
                notes.lose("brackets of names without their pair", word.mark)
                continue
            opened.remove(match)
            start, parts = match
            mention = words[start : place + 1]
            if any(character.isdigit() for character in "".join(parts)):  # an entity's id: this is coreference
                mention = _proper_part(mention)
            if mention:
                yield Name(mention[0].token, mention[-1].token, next(filter(_CLASS.fullmatch, parts), None))
            else:
                notes.add("mentions that are not names skipped")
    notes.lose("brackets of names without their pair", count=len(opened))


def _closes(closing: str, parts: list[str]) -> bool:
    """A closing bracket repeats the opening one, or just the entity's id: its first part with a digit."""
    entity = next((part for part in parts if re.search(r"\d", part)), parts[0])
    return closing in ("-".join(parts), entity)


def _proper_part(mention: list[_Word]) -> list[_Word]:
    """The name at a mention's head: `Ann Lee` of `young Ann Lee, who won`, and nothing of `she` or `the mayor`."""
    if all(word.fields.get("upos", "_") == "_" for word in mention):
        return mention
    mention = [word for word in mention if isinstance(word.fields["id"], int)]
    inside = {word.fields["id"] for word in mention}
    heads = [word for word in mention if word.fields.get("head") not in inside]
    head = next((word for word in heads if word.fields["upos"] == "PROPN"), None)
    for _, run in groupby(mention, _may_be_in_name):
        if head in (words := list(run)):
            capitals = [place for place, word in enumerate(words) if _is_proper(word)]
            return words[capitals[0] : capitals[-1] + 1]
    return []


def _is_proper(word: _Word) -> bool:
    upos, form = word.fields["upos"], word.fields["form"]
    return bool(upos == "PROPN" or (upos in ("ADJ", "NOUN") and form[:1].isupper() and word.fields["id"] > 1))


def _may_be_in_name(word: _Word) -> bool:
    return _is_proper(word) or word.fields["upos"] in _INSIDE_NAMES or word.fields["form"] in ("-", "&")
