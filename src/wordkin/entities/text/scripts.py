"""Where words start and end in each writing system, and which of its spellings count as one."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

# Han, kana, Thai, Lao, Tibetan, Burmese and Khmer put no spaces between words.
UNSPACED = (
    "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
)
_MARKS = "".join(mark for mark in map(chr, range(0x300, 0x10000)) if unicodedata.category(mark).startswith("M"))
_HANGUL = "가-힣"

# A unit is a word, or the least part of an unspaced word. Any other character, such as a hyphen, is a unit too.
UNIT = re.compile(
    "[ァ-ヺー]+"  # a run of katakana is one word
    f"|[เ-ไເ-ໄ]?[{UNSPACED}][{_MARKS}ะาำະາຳ]*"  # a letter with its vowel signs
    f"|[{_HANGUL}]+"
    rf"|(?:[^\W{UNSPACED}{_HANGUL}]|[{_MARKS}])+"
    r"|\S"
)
# Arabic and Hebrew write short prepositions and "and" on to the next word; Korean writes its particles on to the last.
_PROCLITICS = re.compile("[وف]?[بكل]?|ו?(?:כש|ש)?[בכלמ]?ה?")
_PARTICLES = re.compile(
    "(?:에게|에서|한테|께서|으로|부터|까지|처럼|보다|마저|조차|이랑|이나|이라|이다|입니다|이며|[은는이가을를의에와과도만로랑께나라서씨님]){1,3}"
)
_ONE_SPELLING = str.maketrans("’‘ʼ`´\u2010–−ёЁأإآیک", "'''''---еЕااايك")
# Invisible characters, the Arabic tatweel, and the accents that only some texts write: for stress, and Semitic vowels.
_OPTIONAL = re.compile("[\u00ad\u200b-\u200f\ufeff\u0640\u0300\u0301\u064b-\u0652\u05b0-\u05bc]")


@cache
def plain_character(character: str) -> str:
    """The character as it is compared, which may be none or several. Letter case is kept."""
    compatible = unicodedata.normalize("NFKC", character.translate(_ONE_SPELLING))
    return _OPTIONAL.sub("", compatible.translate(_ONE_SPELLING))


def word_starts(unit: re.Match[str]) -> Iterator[int]:
    """Where a word may start in a unit."""
    yield unit.start()
    if "\u0590" <= unit[0][0] <= "\u06ff":
        yield from (
            unit.start() + cut
            for cut in (1, 2, 3)
            if _PROCLITICS.fullmatch(unit[0][:-2], 0, cut) and cut < len(unit[0]) - 1
        )


def word_ends(unit: re.Match[str]) -> Iterator[int]:
    """Where a word may end in a unit."""
    yield unit.end()
    if "가" <= unit[0][0] <= "힣":
        yield from (unit.start() + cut for cut in range(1, len(unit[0])) if _PARTICLES.fullmatch(unit[0], cut))
