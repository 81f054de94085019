"""Princeton WordNet's database files: data.noun and its like, and index.noun for the order of senses.

CILI's map, such as ili-map-pwn30.tab, gives the synsets their interlingual ids if it lies in the same folder.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from wordkin.errors import InputError
from wordkin.formats.files import read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.pos import wordnet_pos
from wordkin.formats.notes import quoted
from wordkin.formats.records import Sense, Source

ENDINGS = (".noun", ".verb", ".adj", ".adv")
MAP = "ili-map*.tab"

_POSITION = re.compile(r"\((?:a|p|ip)\)$")  # of an adjective, as in `galore(ip)`
_FIRST_EXAMPLE = re.compile(r'(?:^|[;:]) *(?=")')
_EXAMPLE = re.compile(r'"([^"]+)"?')
_MAP_LINE = re.compile(r"(i\d+)\s+(\d{8})-([nvasr])\s*")
_DOMAINS = (";u", ";c", ";r")  # of usage, topic and region; the target's first word is a label

_Key = tuple[str | None, str]  # part of speech, offset


class _Pointer(NamedTuple):
    symbol: str
    target: _Key
    word: int  # the one that it starts from, counted from 1; 0 for the whole synset


class _Synset(NamedTuple):
    id: str
    words: list[str]
    pointers: list[_Pointer]
    gloss: str


def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
    """Synsets are added in the order of their files' names and lines."""
    lexicon.links_name_senses = True
    synsets: dict[_Key, _Synset] = {}
    ranks: dict[tuple[str, _Key], int] = {}
    for source in sources:
        for number, line in read_lines(source):
            if line.isspace() or line.startswith(" "):  # the licence at the top is indented
                continue
            try:
                if source.path.name.lower().startswith("index"):
                    word, pos, count, *rest = line.split()
                    for rank, offset in enumerate(rest[-int(count) :], 1):
                        ranks[word, (wordnet_pos(pos), offset)] = rank
                else:
                    key, synset = _synset(line)
                    synsets[key] = synset
            except (ValueError, IndexError):
                lexicon.notes.skip_broken(source, number, f"{quoted(line.strip())} is not a line of WordNet's database")
    maps = sorted(lexicon.path.glob(MAP))
    mapped = _mapped_ids(maps[0], synsets, lexicon) if maps else {}
    for key, synset in synsets.items():
        definition, *quotations = _FIRST_EXAMPLE.split(synset.gloss, 1)
        examples = tuple(_EXAMPLE.findall("".join(quotations)))
        domains = [pointer for pointer in synset.pointers if pointer.symbol in _DOMAINS and pointer.target in synsets]
        senses = []
        for place, word in enumerate(synset.words, 1):
            labels = tuple(synsets[target].words[0].replace("_", " ") for _, target, at in domains if at in (0, place))
            senses.append(Sense(word, definition.strip("; "), examples, labels, rank=ranks.get((word.lower(), key), 0)))
        ili, own_id = mapped.get(key, ("", synset.id))
        lexicon.add(senses, key[0], key=key, kind="synset", id=own_id, ili=ili)
        for symbol, target, _ in synset.pointers:
            if symbol in ("@", "@i"):
                lexicon.link(key, target, instance=symbol == "@i")


def _mapped_ids(path: Path, keys: Collection[_Key], lexicon: LexiconBuilder) -> dict[_Key, tuple[str, str]]:
    """Each synset's interlingual id and Princeton's own. They go by order, because Debian's offsets differ."""
    source, listed = Source(path), {}
    for number, line in read_lines(source):
        if row := _MAP_LINE.fullmatch(line):
            listed[wordnet_pos(row[3]), row[2]] = row[1], f"{row[2]}-{row[3]}"
        elif line.strip():
            lexicon.notes.skip_broken(source, number, f"{quoted(line.strip())} is not an id and an offset")
    if listed.keys() >= set(keys):
        return listed
    if Counter(pos for pos, _ in listed) != Counter(pos for pos, _ in keys):
        cause = f"lists {len(listed):,} synsets, which are not the database's {len(keys):,}; is it for another version?"
        raise InputError(path, None, cause)
    return {key: listed[theirs] for key, theirs in zip(sorted(keys), sorted(listed), strict=True)}


def _synset(line: str) -> tuple[_Key, _Synset]:
    head, _, gloss = line.partition("|")
    offset, _, pos, count, *fields = head.split()
    end = 2 * int(count, 16)
    words = [_POSITION.sub("", word) for word in fields[:end:2]]
    pointers = [
        _Pointer(fields[start], (wordnet_pos(fields[start + 2]), fields[start + 1]), int(fields[start + 3][:2], 16))
        for start in range(end + 1, end + 1 + 4 * int(fields[end]), 4)
        if fields[start][0] in "@;"
    ]
    return (wordnet_pos(pos), offset), _Synset(f"{offset}-{pos}", words, pointers, gloss.strip())
