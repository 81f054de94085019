"""Concept ids: they follow from the words, or are inherited from an earlier export."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import count

Words = frozenset[str]


def assign_ids(concepts: Sequence[Words], earlier: Mapping[str, Words], retired: Collection[str]) -> list[str]:
    """The best overlaps inherit first. No id of an earlier or a retired concept is given anew."""
    ids: dict[int, str] = {}
    inherited: set[str] = set()
    for concept, old in _overlaps(concepts, earlier):
        if concept not in ids and old not in inherited:
            ids[concept] = old
            inherited.add(old)
    taken = {*earlier, *retired}
    for concept, words in enumerate(concepts):
        if concept not in ids:
            ids[concept] = next(new for new in _ids_from(words) if new not in taken)
            taken.add(ids[concept])
    return [ids[concept] for concept in range(len(concepts))]


def changes(
    concepts: Sequence[Words], ids: Sequence[str], earlier: Mapping[str, Words]
) -> Iterator[tuple[str, str | None, str | None]]:
    """The kind of change, the concept now and the concept before."""
    overlaps = _overlaps(concepts, earlier)[::-1]  # so that each concept's best comes last, and stays
    origins, heirs = dict(overlaps), {old: concept for concept, old in overlaps}
    for concept, own in enumerate(ids):
        if own not in earlier:
            yield "split" if concept in origins else "new", own, origins.get(concept)
        elif earlier[own] != concepts[concept]:
            yield "changed", own, own
    for old in sorted(earlier.keys() - set(ids)):
        yield ("merged", ids[heirs[old]], old) if old in heirs else ("retired", None, old)


def _overlaps(concepts: Sequence[Words], earlier: Mapping[str, Words]) -> list[tuple[int, str]]:
    """Pairs that share at least half of the smaller one's words, by falling Jaccard index."""
    homes = defaultdict(list)
    for old, words in earlier.items():
        for word in words:
            homes[word].append(old)
    found = []
    for concept, words in enumerate(concepts):
        for old, shared in Counter(old for word in words for old in homes.get(word, ())).items():
            if 2 * shared >= min(len(words), len(earlier[old])):
                found.append((-shared / len(words | earlier[old]), concept, old))
    return [(concept, old) for _, concept, old in sorted(found)]


def _ids_from(words: Words) -> Iterator[str]:
    for attempt in count():
        yield "c" + sha256("\n".join([*sorted(words), str(attempt)]).encode()).hexdigest()[:12]
