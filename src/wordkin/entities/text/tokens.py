"""Cuts documents into sentences and tokens, and makes each mention of a name one token."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise

import polars as pl
import spacy
from spacy.language import Language
from spacy.tokens import Doc

from wordkin.entities.text.corpus import TOKEN_COLUMNS
from wordkin.entities.text.listed import NameList
from wordkin.entities.text.scripts import UNIT, UNSPACED
from wordkin.entities.text.taggers import load_tagger, spacy_language
from wordkin.entities.text.tagging import tagged_names
from wordkin.errors import InputError, WordkinError
from wordkin.formats.records import Document, Span
from wordkin.progress import progress
from wordkin.spelling import tidy

LONGEST_LINE = 200_000  # characters with no end of a sentence
LONGEST_WORD = 2_000  # characters, which also holds for a name
LONGEST_SENTENCE = 20_000  # tokens

# A long line is taken in parts that end with a sentence, since the tagger needs memory for a whole part.
_LINE = re.compile(r"\S(?:.{10000,}?[^\W\d]{5}[.!?](?= )|.{10000,}?[。！？]|.*)")
_OVERLONG_WORD = re.compile(rf"(?<![^\s{UNSPACED}])[^\s{UNSPACED}]{{{LONGEST_WORD + 1}}}")

# spaCy cuts these only with a dictionary that is a package of its own, or not at all.
_CUT_BY_SCRIPT = {"ja", "km", "ko", "lo", "my", "th", "vi"}


class Tokenizer:
    """Names are a document's marks; else those of `names`; else the tagger's, which is loaded only if needed.

    With `adds_tagged`, the tagger's names are taken as well as those of `names`.
    """

    def __init__(
        self,
        language: str,
        names: Iterable[str] | None = None,
        tagger: str | None = None,
        lemmas: bool = False,
        adds_tagged: bool = False,
    ) -> None:
        self._language, self._model, self._lemmas = language, tagger, lemmas
        self._list = None if names is None else NameList(names)
        self._tags = names is None or adds_tagged

    def tokenize(self, documents: Iterable[Document]) -> pl.DataFrame:
        """The table that `Corpus` takes."""
        return pl.concat([_table([]), *map(self.tokens_of, progress(documents, "Tokenising"))])

    def tokens_of(self, document: Document) -> pl.DataFrame:
        return _table(self._rows(document))

    def words(self, name: str) -> list[tuple[int, int]]:
        """The start and the end of each token within a name."""
        return [(token.idx, token.idx + len(token)) for token in self._rules.make_doc(name) if not token.is_space]

    @cached_property
    def _rules(self) -> Language:
        if self._language in _CUT_BY_SCRIPT:
            pipeline = spacy.blank("xx")
            pipeline.tokenizer = partial(_units, pipeline)
            return _with_sentences(pipeline)
        try:
            return _with_sentences(spacy.blank(spacy_language(self._language)))
        except ImportError as error:
            raise WordkinError(f"spaCy cannot tokenise {self._language!r} (xx suits most languages): {error}") from None

    @cached_property
    def _tagger(self) -> Language:
        return _with_sentences(load_tagger(self._language, self._model, self._lemmas))

    def _rows(self, document: Document) -> Iterator[tuple[object, ...]]:
        _check_lengths(document)
        lines = list(_LINE.finditer(document.text))
        needs_tags = document.spans is None and self._tags
        pipeline = self._tagger if needs_tags or self._lemmas else self._rules
        docs = list(pipeline.pipe((_doc(pipeline, line, document) for line in lines), batch_size=64))
        names = tagged_names(docs) if needs_tags else _by_line(document.spans or (), lines)
        if document.spans is None and self._list:
            names = [_longest([*self._list.find(line[0]), *tagged]) for line, tagged in zip(lines, names, strict=True)]
        keeps_tags = (needs_tags and not self._list) or document.marks_are_tags

        sentence = length = 0
        for number, (line, doc, spans) in enumerate(zip(lines, docs, names, strict=True), 1):
            for place, (start, end, opens_sentence, lemma, span) in enumerate(_cut_at_names(doc, spans)):
                if opens_sentence or place == 0:
                    sentence, length = sentence + 1, 0
                if (length := length + 1) > LONGEST_SENTENCE:
                    raise _refusal(document, line.start(), f"a sentence has over {LONGEST_SENTENCE:,} tokens")
                text, space = tidy(line[0][start:end]), int(line[0][end : end + 1].isspace())
                name = span and tidy(span.name)
                tag = span.label if span and keeps_tags else None
                where = document.name, number, sentence, line.start() + start, line.start() + end
                yield *where, text, space, lemma if self._lemmas else None, name, tag


def _table(rows: Iterable[tuple[object, ...]]) -> pl.DataFrame:
    return pl.DataFrame(list(rows), TOKEN_COLUMNS, orient="row")


def _with_sentences(pipeline: Language) -> Language:
    pipeline.add_pipe("sentencizer", name="wordkin_sentences", first=True)
    return pipeline


def _units(pipeline: Language, text: str) -> Doc:
    words, spaces = spacy.util.get_words_and_spaces(UNIT.findall(text), text)
    return Doc(pipeline.vocab, words, spaces)


def _doc(pipeline: Language, line: re.Match[str], document: Document) -> Doc:
    if not document.tokenized:
        return pipeline.make_doc(line[0])
    joins = document.joins[bisect_left(document.joins, line.start() + 1) : bisect_left(document.joins, line.end())]
    runs = [document.text[start:end].split(" ") for start, end in pairwise([line.start(), *joins, line.end()])]
    words = [word or " " for run in runs for word in run]
    spaces = [bool(word) and place < len(run) for run in runs for place, word in enumerate(run, 1)]
    return Doc(pipeline.vocab, words, spaces, sent_starts=[place == 0 for place in range(len(words))])


def _by_line(spans: Sequence[Span], lines: Sequence[re.Match[str]]) -> list[list[Span]]:
    """The spans that start in each line, counted from its start and cut at its end."""
    ends = [line.end() for line in lines]
    by_line: list[list[Span]] = [[] for _ in lines]
    for span in spans:
        place = bisect_left(ends, span.start + 1)
        start, end = lines[place].span()
        by_line[place].append(Span(max(span.start - start, 0), min(span.end, end) - start, span.name, span.label))
    return by_line


def _longest(spans: Sequence[Span]) -> list[Span]:
    """Of spans that overlap, the longest."""
    kept: list[Span] = []
    for span in sorted(spans, key=lambda span: span.start):
        if not kept or span.start >= kept[-1].end:
            kept.append(span)
        elif span.end - span.start > kept[-1].end - kept[-1].start:
            kept[-1] = span
    return kept


def _cut_at_names(doc: Doc, spans: Sequence[Span]) -> Iterator[tuple[int, int, bool, str, Span | None]]:
    """Each token's start, end, whether it opens a sentence, lemma and span. What a name leaves of a token is one."""
    pending, done = list(reversed(spans)), 0
    for token in doc:
        end = token.idx + len(token)
        while not token.is_space and (start := max(done, token.idx)) < end:
            opens_sentence = start == token.idx and bool(token.is_sent_start)
            if pending and pending[-1].start <= start:
                span = pending.pop()
                done = span.end
                yield start, done, opens_sentence, tidy(span.name), span
            else:
                done = min(end, pending[-1].start) if pending else end
                is_whole = done - start == len(token)
                lemma = token.lemma_ if is_whole else ""
                yield start, done, opens_sentence, lemma or token.text[start - token.idx : done - token.idx], None


def _check_lengths(document: Document) -> None:
    for line in _LINE.finditer(document.text):
        if len(line[0]) > LONGEST_LINE:
            raise _refusal(document, line.start(), f"no sentence ends in {LONGEST_LINE:,} characters")
    if word := _OVERLONG_WORD.search(document.text):
        raise _refusal(document, word.start(), f"there is no space in over {LONGEST_WORD:,} characters")
    for span in document.spans or ():
        if len(span.name) > LONGEST_WORD:
            raise _refusal(document, span.start, f"a name has over {LONGEST_WORD:,} characters")


def _refusal(document: Document, offset: int, cause: str) -> InputError:
    line = document.text.count("\n", 0, offset) + 1
    return InputError(document.name, line, f"{cause}; is this running text? If so, break it into lines")
