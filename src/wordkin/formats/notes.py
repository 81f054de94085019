"""How a reader says what it read, what it tidied and what it lost."""

import logging
from collections import Counter
from pathlib import Path
from typing import Any

from wordkin.errors import InputError
from wordkin.formats.records import Source

WARNING_MARK = "wordkin: warning: "

log = logging.getLogger(__name__)


class Notes:
    """What a reader did besides reading, counted by kind, with the first example of each."""

    def __init__(self) -> None:
        self.kept = 0  # items of the input, in the unit in which `lose` counts
        self.inferred: dict[str, Any] = {}  # the settings that would state what the reader worked out by itself
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}
        self._fixes: dict[str, str] = {}  # of the kinds that get a warning
        self._lost: Counter[str] = Counter()

    def add(self, kind: str, example: str = "", count: int = 1) -> None:
        """Note what costs the user nothing, such as a title that is skipped."""
        if count:
            self._counts[kind] += count
            self._examples.setdefault(kind, example)

    def warn(self, kind: str, example: str = "", count: int = 1, fix: str = "") -> None:
        """Note what the user may want otherwise, such as a column that is not read."""
        if count:
            self.add(kind, example, count)
            self._fixes[kind] = fix

    def lose(self, kind: str, example: str = "", count: int = 1, fix: str = "") -> None:
        """Warn of items of the input that will not be in the result."""
        self.warn(kind, example, count, fix)
        self._lost[kind] += count

    def skip_broken(self, source: Source, line: int | None, cause: str) -> None:
        """Stop at a line that cannot be read, unless the source says to go on without it."""
        if not source.skip_broken:
            raise InputError(source.path, line, f"{cause}; mend it, or set `skip_broken: true` to skip and count it")
        self.lose("broken lines skipped", f"{source.path.name}:{line}")

    def report(self, path: str | Path, summary: str, kept: int | None = None) -> None:
        """Log the summary, and each warning on a line of its own. To lose more items than are `kept` is an error."""
        if kept is not None and self._lost.total() > kept:
            losses = "; ".join(self._warning(kind) for kind, count in self._lost.most_common() if count)
            raise InputError(path, None, f"most of it would be lost ({kept:,} kept); {losses}")
        routine = [self._line(kind) for kind in self._counts if kind not in self._fixes]
        log.info("%s: %s", path, "; ".join([summary, *routine]))
        for kind in self._fixes:
            warn(f"{path}: {self._warning(kind)}")

    def after(self, summary: str) -> str:
        """The summary, then all the notes.

        >>> notes = Notes()
        >>> notes.add("titles skipped", "Synonyms")
        >>> notes.after("12 pairs")
        "12 pairs; titles skipped: 1 ('Synonyms')"
        """
        return "; ".join([summary, *map(self._warning, self._counts)])

    def _line(self, kind: str) -> str:
        example = self._examples[kind]
        return f"{kind}: {self._counts[kind]:,}" + (f" ({quoted(example)})" if example else "")

    def _warning(self, kind: str) -> str:
        return "; ".join(filter(None, (self._line(kind), self._fixes.get(kind))))


def warn(message: str) -> None:
    """Say on the terminal what the user should know before trusting a result."""
    log.warning("%s%s", WARNING_MARK, message)


def quoted(value: str) -> str:
    """A user's value, short enough for a message."""
    return repr(value if len(value) <= 40 else f"{value[:39]}…")
