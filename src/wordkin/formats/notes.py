"""The one line in which a reader says what it read, merged and skipped."""

from collections import Counter


class Notes:
    """What a reader did besides reading, counted by kind, with the first example of each."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._examples: dict[str, str] = {}

    def add(self, kind: str, example: str = "", count: int = 1) -> None:
        if count:
            self._counts[kind] += count
            self._examples.setdefault(kind, example)

    def after(self, summary: str) -> str:
        """The summary, then the notes.

        >>> notes = Notes()
        >>> notes.add("titles skipped", "Synonyms")
        >>> notes.after("12 pairs")
        "12 pairs; titles skipped: 1 ('Synonyms')"
        """
        parts = [summary]
        for kind, count in self._counts.items():
            example = self._examples[kind]
            parts.append(f"{kind}: {count:,}" + (f" ({quoted(example)})" if example else ""))
        return "; ".join(parts)


def quoted(value: str) -> str:
    """A user's value, short enough for a message."""
    return repr(value if len(value) <= 40 else f"{value[:39]}…")
