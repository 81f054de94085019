"""Finds names in raw text with a spaCy model, which stands in for the paper's TreeTagger."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, Token

from wordkin.errors import WordkinError
from wordkin.formats.records import Span

_ELIDED_CAPITAL = re.compile(r"\w['’]")


def load_tagger(language: str, model: str | None, lemmas: bool) -> Language:
    """The named model, or else spaCy's medium one for the language."""
    model = model or f"{language}_core_{'web' if language in ('en', 'zh') else 'news'}_md"
    if not (spacy.util.is_package(model) or Path(model).is_dir()):
        raise WordkinError(
            f"finding names in unmarked text, and lemmas, need the spaCy model {model}: run "
            f"`python -m spacy download {model}`, or name another model as the corpus's `tagger`"
        )
    return spacy.load(model, exclude=["parser"] if lemmas else ["parser", "lemmatizer"])


def tagged_names(lines: Sequence[Doc]) -> list[list[Span]]:
    """The names in each tagged line of one document. The model's own classes of entity are not used."""
    found = [list(_proper_noun_runs(line)) for line in lines]
    names = {span.name for spans in found for span in spans}
    return [[part for span in spans for part in _unpaired(span, names)] for spans in found]


def _proper_noun_runs(line: Doc) -> Iterator[Span]:
    for is_name, group in groupby(line, lambda token: token.pos_ == "PROPN" or bool(token.ent_type_)):
        run = list(group) if is_name else []
        while run and not _opens_name(run[0]):
            del run[0]
        while run and (run[-1].is_punct or run[-1].is_space or (run[-1].is_lower and run[-2].whitespace_)):
            del run[-1]
        if run:
            name = line[run[0].i - _follows_prefix(run[0]) : run[-1].i + 1]
            yield Span(name.start_char, name.end_char, name.text, None)


def _opens_name(token: Token) -> bool:
    """A capital tells nothing at the start of a sentence, nor does that of a person's title."""
    if not token.text[0].isalpha() or token.is_lower:
        return False
    is_title = token.pos_ == "NOUN" and (token.text.endswith(".") or token.ent_type_.startswith("PER"))
    return token.pos_ == "PROPN" or not (token.is_sent_start or is_title)


def _follows_prefix(token: Token) -> bool:
    """As in N'Guettia, which the tokenizer takes for an elision."""
    if token.i == 0:
        return False
    before = token.nbor(-1)
    is_elision = before.is_lower or (before.is_sent_start and before.pos_ in ("DET", "ADP"))
    return bool(_ELIDED_CAPITAL.fullmatch(before.text)) and not is_elision


def _unpaired(span: Span, names: set[str]) -> list[Span]:
    """Nantes-Lens is two names if the document also has each on its own."""
    first, hyphen, second = span.name.partition("-")
    first, second = first.rstrip(), second.lstrip()
    if not hyphen or not (first and second) or not (" - " in span.name or {first, second} <= names):
        return [span]
    rest = Span(span.end - len(second), span.end, second, None)
    return [Span(span.start, span.start + len(first), first, None), *_unpaired(rest, names)]
