"""Finds the names that a user's seeds stand for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wordkin.entities.text.listed import one_spelling
from wordkin.formats.seeds import Seed


def seeded_places(names: Sequence[str], entities: Sequence[str], seeds: Iterable[Seed]) -> dict[int, Seed]:
    """The seed of each name that has one: as it is written, or else in any case, or else as a canonical name."""
    exact, folded, canonical = defaultdict(list), defaultdict(list), defaultdict(list)
    for place, (name, entity) in enumerate(zip(names, entities, strict=True)):
        exact[one_spelling(name)].append(place)
        folded[one_spelling(name).casefold()].append(place)
        canonical[one_spelling(entity).casefold()].append(place)
    placed: dict[int, Seed] = {}
    for seed in sorted(seeds, key=lambda seed: one_spelling(seed.name) in exact):  # exact ones last, to prevail
        key = one_spelling(seed.name)
        placed |= dict.fromkeys(exact.get(key) or folded.get(key.casefold()) or canonical[key.casefold()], seed)
    return dict(sorted(placed.items()))
