"""Apply corrections to the learned wordnet, from the first row down. They always win. A method is an action."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from wordkin.errors import InputError
from wordkin.formats.corrections import Correction
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.ontology.editing.draft import Draft
from wordkin.ontology.editing.naming import Fit, Inapplicable, Naming, split_hint
from wordkin.ontology.editing.relinking import Claim, relink, without_words
from wordkin.ontology.model import Sense, Wordnet
from wordkin.spelling import fold

SOURCE = "correction"  # of the senses that rows add


@dataclass(frozen=True)
class Unapplied:
    row: Correction
    cause: str
    choices: tuple[str, ...]

    def __str__(self) -> str:
        choices = f"; write one of: {' | '.join(self.choices)}" if self.choices else ""
        return f"{self.row.path}:{self.row.line}: does not apply: {self.cause}{choices}"


class Editor:
    def __init__(self, draft: Draft, naming: Naming) -> None:
        self._draft, self._naming, self._language = draft, naming, draft.learned.language
        self._together: list[Claim] = []
        self._apart: list[Claim] = []
        self._asserted: list[Claim] = []
        self._denied: list[Claim] = []
        self._dropped: dict[int, Correction] = {}  # the senses of words that a row drops altogether
        self._dropped_words: dict[str, Correction] = {}
        self.respelled: dict[str, str] = {}  # folded words, and what they have become
        self.settled: dict[str, list[str]] = {
            "definition": [],
            "ili": [],
        }  # the ids of the concepts that rows set it in

    def correct(self, rows: Sequence[Correction]) -> tuple[Wordnet, list[Unapplied]]:
        """A row that names what only a later row adds has a second turn, at the end."""
        waiting = [row for row in rows if self._apply(row)]
        unapplied = [failure for row in waiting if (failure := self._apply(row))]
        self._keep_apart()
        self._check_drops(unapplied)
        links = relink(self._draft, self._asserted, self._denied)
        spellings = {self._draft.sense(sense).lemma for sense in self._dropped}
        return self._draft.finish(without_words(links, {*spellings, *self._dropped_words})), unapplied

    def _apply(self, row: Correction) -> Unapplied | None:
        """Each action looks up all its cells before it changes anything."""
        try:
            getattr(self, row.action.replace("-", "_"))(row)
        except Inapplicable as failure:
            return Unapplied(row, str(failure), failure.choices)
        return None

    def same(self, row: Correction) -> None:
        """A bare word that has synonyms of its own keeps them, and gains a sense."""
        pairs = [self._shared(row.word, cell) or self._naming.pair(row.word, cell) for cell in self._others(row)]
        target = self._naming.only(list({one.concept: one for one, _ in pairs}.values()), row.word)
        self._draft.move(target.senses, target.concept)
        for _, other in pairs:
            stays = other.concept != target.concept and not other.hinted and self._has_synonyms(other)
            senses = (self._new_sense(other.word),) if stays else other.senses
            self._draft.move(senses, target.concept)
            self._together.append(Claim(row, [target], [replace(other, concept=target.concept, senses=senses)]))

    def different(self, row: Correction) -> None:
        claims = self._claims(row)
        self._apart += claims
        for claim in claims:
            self._separate(claim)

    def isa(self, row: Correction) -> None:
        for lower, upper in [self._naming.pair(row.word, cell) for cell in self._others(row)]:
            claim = Claim(row, [lower], [upper])
            self._asserted.append(claim)
            self._apart.append(claim)  # a word is no synonym of its hypernym
            self._separate(claim)

    def not_isa(self, row: Correction) -> None:
        self._denied += self._claims(row)

    def drop(self, row: Correction) -> None:
        for fit in self._naming.all(row.word):
            self._draft.move(fit.senses, None)
            if not fit.hinted:
                self._dropped |= dict.fromkeys(fit.senses, row)
                self._dropped_words[fold(fit.word, self._language)] = row

    def add(self, row: Correction) -> None:
        word, hint = split_hint(row.word)
        word, pos = (word, pos) if (pos := part_of_speech(hint)) else (row.word, None)
        own = self._draft.concepts_of(fold(word, self._language))
        if any((sense.definition or "") == row.other or not row.other for senses in own.values() for sense in senses):
            raise Inapplicable(f"{word!r} is there already; to add a sense, give its definition under `other`")
        known = {self._draft.concept(concept).pos for concept in own}
        pos = pos or (known.pop() if len(known) == 1 else None)
        self._draft.add_concept([self._new_sense(word, pos, row.other or None)])

    def add_synonym(self, row: Correction) -> None:
        target = self._naming.one(row.word)
        for word in self._others(row):
            there = self._draft.concepts_of(fold(word, self._language)).get(target.concept, [])
            senses = tuple(sense.number for sense in there) or (self._new_sense(word),)
            self._draft.move(senses, target.concept)
            self._together.append(Claim(row, [target], [Fit(target.concept, senses, word)]))

    def merge(self, row: Correction) -> None:
        pairs = [self._naming.pair(row.word, cell) for cell in self._others(row)]
        target = self._naming.only(list({one.concept: one for one, _ in pairs}.values()), row.word)
        for _, other in pairs:
            kept, absorbed = (self._draft.concept(fit.concept) for fit in (target, other))
            if absorbed.ili and not kept.ili:
                self._draft.change_concept(kept.number, ili=absorbed.ili, ili_score=absorbed.ili_score)
            self._draft.move(absorbed.senses, target.concept)
            self._together.append(Claim(row, [target], [other]))

    def split(self, row: Correction) -> None:
        cells = self._naming.each(row.other)
        companions = [{fit.concept: fit for fit in self._naming.all(cell)} for cell in cells]
        fits = [fit for fit in self._naming.all(row.word) if all(fit.concept in own for own in companions)]
        if not fits:
            raise Inapplicable(f"{row.word!r} is in no concept with {row.other!r}")
        fit = self._naming.only(fits, row.word)
        leaving = list(
            dict.fromkeys([*fit.senses, *(sense for own in companions for sense in own[fit.concept].senses)])
        )
        if len(leaving) == len(self._draft.concept(fit.concept).senses):
            raise Inapplicable(f"nothing would be left of the concept of {row.word!r}")
        self._release(leaving)
        self._draft.add_concept(leaving)

    def move(self, row: Correction) -> None:
        moving, target = self._naming.pair(row.word, row.other)
        self._release(moving.senses)
        self._draft.move(moving.senses, target.concept)
        self._together.append(Claim(row, [target], [moving]))

    def set_definition(self, row: Correction) -> None:
        self._settle(row, "definition", row.other)

    def set_head(self, row: Correction) -> None:
        if not row.other:
            fit = self._naming.one(row.word)
        elif shared := self._shared(row.word, row.other):
            fit = shared[1]
        else:
            raise Inapplicable(f"{row.other!r} is in no concept with {row.word!r}")
        senses = tuple(dict.fromkeys([*fit.senses, *self._draft.concept(fit.concept).senses]))
        self._draft.change_concept(fit.concept, senses=senses, head=fit.word)

    def set_spelling(self, row: Correction) -> None:
        key = fold(row.other, self._language)
        for fit in self._naming.all(row.word):
            senses = self._draft.senses_in(fit.concept)
            old = self._draft.sense(fit.senses[0]).word
            self.respelled |= {} if fit.hinted else {old: key}
            for sense in senses:
                if sense.word == old:
                    self._draft.change_sense(sense.number, word=key, lemma=row.other)
            self._draft.change_concept(fit.concept, **({"head": row.other} if senses[0].word == old else {}))

    def set_pos(self, row: Correction) -> None:
        if (pos := part_of_speech(row.other)) is None:
            raise InputError(
                row.path, row.line, f"{row.other!r} is no part of speech; write noun, verb, adjective or adverb"
            )
        concept = self._draft.concept(self._naming.one(row.word).concept)
        self._draft.change_concept(concept.number, pos=pos)
        for sense in concept.senses:
            self._draft.change_sense(sense, pos=pos)

    def set_ili(self, row: Correction) -> None:
        if not (found := re.fullmatch(r"(i[0-9]+)|none", row.other.lower())):
            raise InputError(row.path, row.line, f"{row.other!r} is no interlingual id, such as i35545, nor `none`")
        self._settle(row, "ili", found[1], ili_score=1.0 if found[1] else None)

    def _settle(self, row: Correction, field: str, value: str | None, **more: float | None) -> None:
        concept = self._draft.concept(self._naming.one(row.word).concept)
        self._draft.change_concept(concept.number, **{field: value}, **more)
        self.settled[field].append(concept.id or "")

    def _others(self, row: Correction) -> list[str]:
        others = self._naming.each(row.other)
        if not others or row.word in others:
            raise InputError(row.path, row.line, f"`{row.action}` needs two different words, under `word` and `other`")
        return others

    def _claims(self, row: Correction) -> list[Claim]:
        """A denial holds for every sense of a bare word, so it is never a guess."""
        return [Claim(row, self._naming.all(row.word), self._naming.all(cell)) for cell in self._others(row)]

    def _shared(self, cell: str, other_cell: str) -> tuple[Fit, Fit] | None:
        """The two in the concept that they are both in, if there is one."""
        others = {fit.concept: fit for fit in self._naming.all(other_cell)}
        ones = [fit for fit in self._naming.all(cell) if fit.concept in others]
        return (one := self._naming.only(ones, cell), others[one.concept]) if ones else None

    def _has_synonyms(self, fit: Fit) -> bool:
        return len(self._draft.concept(fit.concept).senses) > len(fit.senses)

    def _new_sense(self, word: str, pos: str | None = None, definition: str | None = None) -> int:
        key = fold(word, self._language)
        added = [
            sense for senses in self._draft.concepts_of(key).values() for sense in senses if sense.source == SOURCE
        ]
        return self._draft.add_sense(Sense(0, key, word, SOURCE, pos, len(added) + 1, definition))

    def _release(self, senses: Sequence[int]) -> None:
        """A row that moves senses overrides the earlier rows that put them where they were."""
        self._together = [
            claim for claim in self._together if {claim.ones[0].senses[0], claim.others[0].senses[0]}.isdisjoint(senses)
        ]

    def _keep_apart(self) -> None:
        """Later rows may have brought together again what a row had parted."""
        for claim in self._apart:
            self._separate(claim)
        for row in dict.fromkeys(claim.row for claim in self._apart if claim.row.action == "different"):
            with suppress(Inapplicable):  # a bare word stands for the senses that it has gained since, too
                for claim in self._claims(row):
                    self._separate(claim)

    def _separate(self, claim: Claim) -> None:
        """In each concept that has both words, the one that fits the rest less leaves, unless a row put it there."""
        for concept in sorted({one for one, other in claim.pairs(self._draft) if one == other}):
            senses = self._draft.senses_in(concept)
            words = [self._draft.sense(fits[0].senses[0]).word for fits in (claim.others, claim.ones)]
            joined = [own for own in self._together if (concept, concept) in own.pairs(self._draft)]
            ties = [
                (own.row, {self._draft.sense(fit.senses[0]).word for fit in (*own.ones, *own.others)}) for own in joined
            ]
            for row in dict.fromkeys(row for row, _ in ties):
                if set(words) <= {word for own, tied in ties if own == row for word in tied}:
                    raise row.conflict([claim.row.line], claim.says("is no synonym of"))
            partners = {word: {other for _, tied in ties if word in tied for other in tied} - {word} for word in words}
            sides = [[sense for sense in senses if sense.word == word] for word in words]
            if words[0] == words[1] or not all(sides):
                continue
            leaving = min(sides, key=lambda side: (bool(partners[side[0].word]), max(sense.score for sense in side)))
            self._leave(leaving, [sense for sense in senses if sense.word in partners[leaving[0].word]])

    def _leave(self, senses: list[Sense], partners: list[Sense]) -> None:
        """A word that is only listed here, and has other senses, needs no new one. Its `partners` gain one with it."""
        numbers = [sense.number for sense in senses]
        stated = any(sense.rank or sense.definition for sense in senses)
        if stated or partners or len(self._draft.concepts_of(senses[0].word)) == 1:
            copies = [self._new_sense(word) for word in dict.fromkeys(sense.lemma for sense in partners)]
            self._draft.add_concept([*numbers, *copies])
        else:
            self._draft.move(numbers, None)

    def _check_drops(self, unapplied: list[Unapplied]) -> None:
        for claim in (*self._together, *self._asserted):
            for fit in (*claim.ones, *claim.others):
                if not fit.whole and (drop := self._dropped.get(fit.senses[0])):
                    raise claim.row.conflict([drop.line], f"{fit.word!r} is dropped there")
        for row in (failure.row for failure in unapplied if failure.row.action in ("same", "isa")):
            for word in (row.word, *self._naming.each(row.other)):
                if drop := self._dropped_words.get(fold(word, self._language)):
                    raise row.conflict([drop.line], f"{word!r} is dropped there")
