"""Wiktextract's JSON Lines, as kaikki.org has them: an object for each word and part of speech of any Wiktionary."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.glosses import short_glosses
from wordkin.formats.lexicon.pos import is_proper, part_of_speech
from wordkin.formats.lexicon.usage import register_of
from wordkin.formats.records import Sense, Source
from wordkin.spelling import tidy

MAX_LINE = 20_000_000  # characters; a common word's line holds all its translations and forms
MAX_LINES = 100_000_000
MOST_EXAMPLES = 2  # of a sense

_Object = dict[str, Any]
_LISTS = ("synonyms", "hypernyms", "translations")
_PARTIAL = {"частичн."}  # the Russian edition's label for a word that is merely akin
_ABBREVIATIONS = re.compile(r"(?:\w[\w-]*\.,? +(?:\([^()]*\) +)?)+")  # labels that an edition leaves in the text
_INDEX = re.compile(r"(\d+\.)?(\d{1,3})[a-z]?(?:\s*[-–]\s*(?:\d+\.)?(\d{1,3}))?")
_STEM = re.compile(r"(\w{3,5})\w*")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    quoted_language = "" if source.language == "und" else f'"{source.language}"'
    others = 0
    for number, line in read_lines(source, MAX_LINE, MAX_LINES):
        if line.isspace():
            continue
        # Most lines of a whole Wiktionary are in other languages, and need no parsing.
        if quoted_language not in line and '"lang_code"' in line and line.rstrip().endswith("}"):
            others += 1
            continue
        try:
            entry = json.loads(line)
            if "redirect" in entry or "redirects" in entry:
                lexicon.notes.add("redirects skipped")
            elif quoted_language and entry.get("lang_code", source.language) != source.language:
                others += 1
            else:
                _add(entry, number, lexicon)
        except json.JSONDecodeError as error:
            lexicon.notes.skip_broken(source, number, f"is not one JSON object ({error.msg})")
        except (AttributeError, KeyError, TypeError, RecursionError) as error:
            lexicon.notes.skip_broken(source, number, f"is not an entry of Wiktextract ({error!r})")
    lexicon.notes.add(f"entries in other languages than {source.language} skipped", count=others)


def _add(entry: _Object, line: int, lexicon: LexiconBuilder) -> None:
    word, pos = entry["word"].strip(), part_of_speech(entry.get("pos"))
    senses = entry.get("senses") or [{}]
    kept = [place for place, sense in enumerate(senses) if not _is_inflected(sense)]
    if not kept:
        lexicon.notes.add("inflected forms skipped", word)
        return
    related: defaultdict[tuple[str, int | None], list[str]] = defaultdict(list)
    for kind in _LISTS:
        for place, sense in enumerate(senses):
            related[kind, place] += (other for other, _ in _listed(sense, kind, lexicon))
        for other, item in _listed(entry, kind, lexicon):
            for meant in _senses_meant(item, senses) or (kept if len(kept) == 1 else [None]):
                related[kind, meant].append(other)
    for place in kept:
        sense = _sense(word, senses[place])
        translations = related["translations", place]
        if _glossed_in_english(entry, senses[place]) and lexicon.keeps_translations("en"):
            translations += short_glosses(sense.definition)
        lexicon.add_sense(
            sense._replace(
                synonyms=(*related["synonyms", place], *(form["word"] for form in senses[place].get("alt_of", ()))),
                hypernyms=tuple(related["hypernyms", place]),
                translations=tuple(dict.fromkeys(translations)),
                proper=is_proper(entry.get("pos")),
            ),
            pos,
            line=line,
        )
    # What the entry ties to none of its senses is said of the word.
    if related["synonyms", None] or related["translations", None]:
        head = Sense(word, translations=tuple(dict.fromkeys(related["translations", None])))
        lexicon.add([head, *related["synonyms", None]], pos, line=line, headed=True)
    for hypernym in related["hypernyms", None]:
        lexicon.link_words(word, hypernym, pos, line)
    for holder in (entry, *senses):
        for hyponym, _ in _listed(holder, "hyponyms", lexicon):
            lexicon.link_words(hyponym, word, pos, line)


def _is_inflected(sense: _Object) -> bool:
    return "form_of" in sense or "form-of" in sense.get("tags", ())


def _glossed_in_english(entry: _Object, sense: _Object) -> bool:
    """Only the English edition has these fields."""
    return entry.get("lang_code") != "en" and ("head_templates" in entry or "links" in sense)


def _sense(word: str, sense: _Object) -> Sense:
    definition = tidy((sense.get("glosses") or [""])[-1])  # those before the last are of the senses above it
    labels = [label for kind in ("tags", "raw_tags", "topics") for label in sense.get(kind, ()) if label != "no-gloss"]
    if leading := _ABBREVIATIONS.match(definition):
        labels += (label for label in leading[0].replace(",", " ").split() if register_of((label,)))
    examples = [tidy(example["text"]) for example in sense.get("examples", ()) if example.get("text")]
    return Sense(word, definition, tuple(examples[:MOST_EXAMPLES]), tuple(labels), id=str(sense.get("id", "")))


def _listed(holder: _Object, kind: str, lexicon: LexiconBuilder) -> Iterator[tuple[str, _Object]]:
    for item in holder.get(kind, ()):
        if kind == "translations" and not lexicon.keeps_translations(item.get("lang_code") or item.get("code") or "?"):
            continue
        if (word := tidy(item.get("word", ""))) and _PARTIAL.isdisjoint(item.get("raw_tags", ())):
            leading = _ABBREVIATIONS.match(word)
            labelled = leading and register_of((leading[0],))
            yield lexicon.bare(word[leading.end() :] if leading and labelled else word), item


def _senses_meant(item: _Object, senses: list[_Object]) -> list[int | None]:
    """By their numbers, such as `1, 3–5` or `1.2`; else the one whose gloss has most of the item's own."""
    if index := item.get("sense_index"):
        numbers = {
            f"{group}{number}"
            for group, first, last in _INDEX.findall(str(index))
            for number in range(int(first), int(last or first) + 1)
        }
        own = (str(sense.get("sense_index", place)).rstrip("abcdefgh") for place, sense in enumerate(senses, 1))
        return [place for place, number in enumerate(own) if number in numbers]
    stems = set(_STEM.findall(item.get("sense", "").lower()))
    shared = [len(stems.intersection(_STEM.findall(" ".join(sense.get("glosses", ())).lower()))) for sense in senses]
    return [shared.index(max(shared))] if 2 * max(shared) >= len(stems) > 0 else []
