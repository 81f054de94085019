"""A lexicographer's corrections, checked against each other and against the vocabulary."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from wordkin.errors import InputError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Correction:
    """`action` is same, different, isa, not-isa or drop. Each of `others` stands in that relation to `word`."""

    path: Path
    line: int
    action: str
    word: str
    others: tuple[str, ...]

    @property
    def words(self) -> tuple[str, ...]:
        return (self.word, *self.others)

    def conflict(self, lines: Iterable[int], cause: str) -> InputError:
        other_lines = ", ".join(map(str, sorted(set(lines) - {self.line}))) or f"{self.line} itself"
        return InputError(self.path, self.line, f"conflicts with line {other_lines}: {cause}")


def applicable(corrections: Sequence[Correction], vocabulary: Collection[str]) -> list[Correction]:
    """The corrections whose words are all known. The others are named; contradictions are refused."""
    _check_conflicts(corrections)
    kept = []
    for correction in corrections:
        if unknown := [word for word in correction.words if word not in vocabulary]:
            log.warning("%s:%d: does not apply: no source has %r", correction.path, correction.line, unknown[0])
        else:
            kept.append(correction)
    return kept


def pairs_kept_apart(corrections: Sequence[Correction]) -> dict[frozenset[str], int]:
    """Pairs that may share no concept, each with its line. A word is no synonym of its hypernym."""
    rows = (row for row in corrections if row.action in ("different", "isa"))
    return {frozenset((row.word, other)): row.line for row in rows for other in row.others}


def _check_conflicts(corrections: Sequence[Correction]) -> None:
    dropped = {word: row.line for row in corrections if row.action == "drop" for word in row.words}
    denied = {(row.word, other): row.line for row in corrections if row.action == "not-isa" for other in row.others}
    apart = pairs_kept_apart(corrections)
    for row in corrections:
        if row.action in ("same", "isa") and (gone := [word for word in row.words if word in dropped]):
            raise row.conflict([dropped[gone[0]]], f"{gone[0]!r} is dropped there")
        for one, other in combinations(row.words, 2):
            if row.action == "same" and (line := apart.get(frozenset((one, other)))):
                raise row.conflict([line], f"{one!r} and {other!r} are not synonyms there")
            if row.action == "isa" and one == row.word and (line := denied.get((one, other))):
                raise row.conflict([line], f"{one!r} is not a kind of {other!r} there")
