"""A bilingual dictionary for dictd: NAME.index, and the articles in NAME.dict or NAME.dict.dz.

The format leaves the articles' layout open. This reads senses numbered `1.` or `1)`, as Mueller's and FreeDict's are.
"""

import gzip
import re
import string
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from wordkin.errors import InputError
from wordkin.formats.files import MAX_LINE, ending, read_lines
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.glosses import short_glosses
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.notes import quoted
from wordkin.formats.records import Sense, Source
from wordkin.spelling import tidy

ENDINGS = (".index", ".dict", ".dz")

_DIGITS = {digit: value for value, digit in enumerate(f"{string.ascii_uppercase}{string.ascii_lowercase}0123456789+/")}
_INDEX_LINE = re.compile(r"([^\t]*)\t([\w+/]{1,9})\t([\w+/]{1,9})(?:\t.*)?\s*", re.ASCII)
_ABOUT = ("00-database", "00database", "_")  # the dictionary's own description, and Mueller's list of its labels
_NUMBER = re.compile(r"(?:^|(?<=\]))[ \t]*(?:_[IVX]+\b|\d{1,2}(?:\.(?=\s)|\)))", re.MULTILINE)
_ASIDE = re.compile(r"\[[^\]]*\]|\([^()]*\)")  # pronunciations and remarks
_LEADING_LABELS = re.compile(r"(?:[\s,]*(?:_\S+|<[^<>]*>))*")
_LABEL = re.compile(r"(?<=_)[^\s,]+|(?<=<)[^<>]*")
_FREEDICT_HEADING = re.compile(r"\s+/[^/]*/|\s+(?=<)")
_NOTE = re.compile(r'^\s+(?:"|[Ss]ee:|Synonyms?:|Note:).*', re.MULTILINE)
_LATIN = re.compile("[a-z]", re.IGNORECASE)
_OTHER_LETTER = re.compile(r"[^\W\d_\u0000-\u036f]")


def read(sources: Sequence[Source], lexicon: LexiconBuilder) -> None:
    indexes = [source for source in sources if ending(source.path) == ".index"]
    texts = [source.path for source in sources if source not in indexes]
    if len(indexes) != 1 or len(texts) != 1:
        raise InputError(lexicon.path, None, "name a folder that holds one .index file and its .dict or .dict.dz")
    for line, article in _articles(indexes[0], texts[0], lexicon):
        heading, _, body = article.strip().partition("\n")
        headword, *grammar = _FREEDICT_HEADING.split(heading)
        pos, found = None, False
        for part in _NUMBER.split(" ".join(grammar) + "\n" + _NOTE.sub("", body)):
            text = tidy(_ASIDE.sub("", _ASIDE.sub("", part.replace("-\n", "-\0")))).replace("\0 ", "").replace("\0", "")
            rest = _LEADING_LABELS.sub("", text, 1)
            labels = _LABEL.findall(text[: len(text) - len(rest)])
            pos = next(filter(None, map(part_of_speech, labels)), pos)
            if translations := _translations(rest):
                usage = tuple(label for label in labels if not part_of_speech(label))
                lexicon.add_sense(Sense(headword, labels=usage, translations=translations), pos, line=line)
                found = True
        if not found and not heading.endswith("."):  # the dictionary's own abbreviations have articles too
            lexicon.notes.lose("articles with no translation skipped", headword)


def _translations(text: str) -> tuple[str, ...]:
    """In a sense that has two alphabets, Latin letters start its phrases and cross-references."""
    parts = text.split(";")
    if _OTHER_LETTER.search(text):
        parts = [_LEADING_LABELS.sub("", part, 1) for part in parts]
        parts = parts[: next((place for place, part in enumerate(parts) if _LATIN.search(part)), None)]
    return () if text.lstrip().startswith("=") else short_glosses(";".join(parts))


def _articles(source: Source, path: Path, lexicon: LexiconBuilder) -> Iterator[tuple[int, str]]:
    """Each article once, in the file's order, with its line in the index."""
    places: dict[tuple[int, int], int] = {}
    for number, line in read_lines(source):
        if not (entry := _INDEX_LINE.fullmatch(line)) or _decoded(entry[3]) > MAX_LINE:
            if line.strip():
                lexicon.notes.skip_broken(source, number, f"{quoted(line.strip())} is not a line of a dictd index")
        elif not entry[1].startswith(_ABOUT):
            places.setdefault((_decoded(entry[2]), _decoded(entry[3])), number)
    try:
        with gzip.open(path) if path.suffix == ".dz" else path.open("rb") as file:
            for (start, length), number in sorted(places.items()):
                if start < file.tell():  # to go back, gzip would read the file again
                    lexicon.notes.lose("articles that overlap another skipped")
                    continue
                file.seek(start)
                if len(article := file.read(length)) < length:
                    raise EOFError("the index points past its end")
                yield number, article.decode(source.encoding or "utf-8")
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(path, None, f"is cut short or corrupted ({error})") from None
    except UnicodeError:
        raise InputError(path, None, f"is not {source.encoding or 'UTF-8'} text; set its `encoding`") from None


def _decoded(digits: str) -> int:
    return sum(_DIGITS.get(digit, 0) << 6 * place for place, digit in enumerate(reversed(digits)))
