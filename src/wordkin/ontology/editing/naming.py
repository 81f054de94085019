"""Which senses a cell of a correction names: `word`, `word (hint)`, or a concept's id.

A hint is an id, a synonym, a part of speech or words of the definition. After an id it may go on with another,
which serves once the id is gone. `source: hint` names only that source's sense of the word.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import polars as pl

from wordkin.formats.exports import EarlierConcept, EarlierConcepts
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.ontology.editing.draft import Draft
from wordkin.ontology.editing.identity import Meaning, likeness
from wordkin.ontology.model import Sense
from wordkin.spelling import fold, tidy

_HINTED = re.compile(r"(.+?) ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\])")
_HASH_ID = re.compile("c[0-9a-f]{12}")
_HINT_WORDS = 6


class Inapplicable(Exception):
    """A row cannot be applied to this wordnet. `choices` are cells that each name one of the senses that it fits."""

    def __init__(self, cause: str, choices: Sequence[str] = ()) -> None:
        super().__init__(cause)
        self.choices = tuple(choices)


@dataclass(frozen=True)
class Fit:
    """A word in one of its concepts."""

    concept: int
    senses: tuple[int, ...]
    word: str  # as spelled
    hinted: bool = False
    whole: bool = False  # the cell was an id, and names all the concept's words


def hinted(word: str, concept_id: str, about: str) -> str:
    """The cell that names a word in one concept. `about` is its definition, or else a synonym."""
    words = re.findall(r"\w+(?:[-'’]\w+)*", about)[:_HINT_WORDS]
    return f"{word} ({' '.join([concept_id, *words])})"


def split_hint(cell: str) -> tuple[str, str]:
    found = _HINTED.fullmatch(cell)
    return (found[1], tidy(found[2] or found[3])) if found else (cell, "")


class Naming:
    def __init__(self, draft: Draft, previous: EarlierConcepts, lexicon: str) -> None:
        self._draft, self._previous, self._prefix = draft, previous, f"{lexicon}-"
        self._language = draft.learned.language
        self._by_id: dict[str, int] = {}
        self.named: list[EarlierConcept] = []  # each id that a row named, with the concept as that row found it

    def each(self, cell: str) -> list[str]:
        """The cells of a list, unless the whole is a word that has a `|` in it."""
        whole = "|" not in cell or self._fits_of(cell) or self._fits_of(split_hint(cell)[0])
        return [cell] if whole and cell else [part for part in dict.fromkeys(map(tidy, cell.split("|"))) if part]

    def all(self, cell: str) -> list[Fit]:
        """Every concept of a bare word; the one that a hint or an id names."""
        if fits := self._fits_of(cell):
            return fits
        if (concept := self._with_id(cell)) is not None:
            senses = self._draft.concept(concept).senses
            return [Fit(concept, senses, self._draft.concept(concept).head, hinted=True, whole=True)]
        word, hint = split_hint(cell)
        if not (fits := self._fits_of(word)):
            raise Inapplicable(f"no source has {word!r}")
        if not (fitting := self._narrowed(fits, hint)):
            raise Inapplicable(f"no sense of {word!r} fits {hint!r}", self._choices(fits))
        return [replace(self.only(fitting, cell), hinted=True)]

    def one(self, cell: str) -> Fit:
        return self.only(self.all(cell), cell)

    def pair(self, cell: str, other_cell: str) -> tuple[Fit, Fit]:
        """One sense of each. A sense whose part of speech the other word does not have is not meant."""
        ones, others = self.all(cell), self.all(other_cell)
        return self.only(self._agreeing(ones, others), cell), self.only(self._agreeing(others, ones), other_cell)

    def only(self, fits: Sequence[Fit], cell: str) -> Fit:
        if len(fits) > 1:
            raise Inapplicable(f"{cell!r} fits {len(fits)} senses", self._choices(fits))
        return fits[0]

    def _fits_of(self, word: str) -> list[Fit]:
        """Where there are both `Weg` and `weg`, only the one that was written."""
        concepts = self._draft.concepts_of(fold(word, self._language)).items()
        alike = [item for item in concepts if any(sense.lemma.islower() == word.islower() for sense in item[1])]
        return [
            Fit(concept, tuple(sense.number for sense in senses), senses[0].lemma)
            for concept, senses in alike or concepts
        ]

    def _agreeing(self, fits: list[Fit], others: list[Fit]) -> list[Fit]:
        wanted = {self._draft.concept(other.concept).pos for other in others}
        agreeing = [fit for fit in fits if self._draft.concept(fit.concept).pos in {*wanted, None}]
        return fits if None in wanted or not agreeing else agreeing

    def _narrowed(self, fits: list[Fit], hint: str) -> list[Fit]:
        source, colon, rest = hint.partition(":")
        sourced = [
            replace(fit, senses=tuple(n for n in fit.senses if self._draft.sense(n).source == source)) for fit in fits
        ]
        if colon and any(fit.senses for fit in sourced):
            fits, hint = [fit for fit in sourced if fit.senses], rest.strip()
        first, _, rest = hint.partition(" ")
        concept = self._with_id(first)
        if own := [fit for fit in fits if fit.concept == concept]:
            return own
        if concept is not None or _HASH_ID.fullmatch(first):
            return self._described(fits, rest) if rest else []
        return self._described(fits, hint) if hint else fits

    def _described(self, fits: list[Fit], hint: str) -> list[Fit]:
        """Those that have the hint as a whole definition; or else in one, as a synonym or as their part of speech."""
        words, pos = self._tokens(hint), part_of_speech(hint) if " " not in hint and len(hint) > 2 else None
        exact, loose = [], []
        for fit in fits:
            concept, senses = self._draft.concept(fit.concept), self._draft.senses_in(fit.concept)
            texts = [self._tokens(text) for text in (concept.definition, *(s.definition for s in senses)) if text]
            synonyms = [self._tokens(sense.word) for sense in senses if sense.number not in fit.senses]
            if words and words in texts:
                exact.append(fit)
            elif (words and (words in synonyms or any(set(words) <= set(text) for text in texts))) or (
                pos and pos == concept.pos
            ):
                loose.append(fit)
        return exact or loose

    def _tokens(self, text: str) -> list[str]:
        return re.findall(r"\w+", fold(text, self._language))

    def _choices(self, fits: Sequence[Fit]) -> list[str]:
        choices = []
        for fit in fits:
            concept, senses = self._draft.concept(fit.concept), self._draft.senses_in(fit.concept)
            own = (sense.definition for sense in senses if sense.number in fit.senses and sense.definition)
            synonyms = (sense.lemma for sense in senses if sense.number not in fit.senses)
            about = next(own, None) or concept.definition or next(synonyms, "")
            choices.append(hinted(fit.word, self._public_id(fit.concept), about))
        return choices

    def _public_id(self, concept: int) -> str:
        """The id that the user knows from the earlier export, if it leads here."""
        words = list({sense.lemma for sense in self._draft.senses_in(concept)})
        earlier = self._earlier_words.filter(pl.col("words").is_in(words))["id"].unique(maintain_order=True)
        return next((own for own in earlier if self._find(own) == concept), self._draft.concept(concept).id or "")

    @cached_property
    def _previous_rows(self) -> dict[str, tuple[int, ...]]:
        rows: dict[str, tuple[int, ...]] = {}
        for row, own in enumerate(self._previous.frame["id"].to_list()):
            rows[own] = (*rows.get(own, ()), row)
        return rows

    @cached_property
    def _earlier_words(self) -> pl.DataFrame:
        return self._previous.frame.filter(status="current").select("id", "words").explode("words", empty_as_null=False)

    def _with_id(self, text: str) -> int | None:
        """Once a row has named an id, it stays with that concept, through merges too."""
        own = text.removeprefix(self._prefix)
        if own not in self._by_id and (concept := self._find(own)) is not None:
            self._by_id[own] = concept
            self.named.append(self._as_found(own, concept))
        return self._draft.heir(self._by_id.get(own))

    def _find(self, own: str) -> int | None:
        rows = [self._previous[row] for row in self._previous_rows.get(own, ())]
        # What the id meant to an earlier row counts first: the export shows the concept after that row has changed it.
        for earlier in sorted((row for row in rows if row.words), key=lambda row: row.status != "named"):
            best = sorted(self._most_like(Meaning.of(earlier, self._language)))
            if len(best) == 1:
                return best[0]
            # Concepts that nothing tells apart, such as a word's undefined senses, keep their order.
            if best and len(twins := self._twins(earlier)) == len(best) and own in twins:
                return best[twins.index(own)]
        return self._draft.heir(self._draft.with_id(own)) if _HASH_ID.fullmatch(own) else None

    def _twins(self, earlier: EarlierConcept) -> list[str]:
        ids = self._earlier_words.filter(words=earlier.words[0])["id"]
        rows = (self._previous[row] for own in ids for row in self._previous_rows[own])
        meaning = Meaning.of(earlier, self._language)
        return [row.id for row in rows if row.status == "current" and Meaning.of(row, self._language).equals(meaning)]

    def _most_like(self, meaning: Meaning) -> list[int]:
        def own(concept: int) -> Meaning:
            return Meaning.of(self._as_found("", concept), self._language)

        if equal := [
            concept for concept in self._draft.concepts_of(min(meaning.words)) if own(concept).equals(meaning)
        ]:
            return equal
        homes = {word: self._draft.concepts_of(word) for word in sorted(meaning.words)}
        monosemous = [word for word, concepts in homes.items() if len(concepts) == 1]
        scores = {concept: likeness(own(concept), meaning, monosemous) for found in homes.values() for concept in found}
        return [concept for concept, score in scores.items() if score and score == max(scores.values())]

    def _as_found(self, own: str, concept: int) -> EarlierConcept:
        senses: list[Sense] = self._draft.senses_in(concept)
        words = tuple(dict.fromkeys(sense.lemma for sense in senses))
        definitions = tuple(dict.fromkeys(" ".join(sense.definition.split()) for sense in senses if sense.definition))
        return EarlierConcept(own, self._draft.concept(concept).pos, words, definitions, status="named")
