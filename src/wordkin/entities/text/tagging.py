"""From a tagger's entities and proper nouns to names: whole, apart from their neighbours, and no dates or titles."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from spacy.tokens import Doc, Token

from wordkin.formats.records import Span

# The types of dates and amounts, in the schemes of spaCy's models.
_NOT_NAMES = {
    *("CARDINAL", "DATE", "MONEY", "ORDINAL", "PERCENT", "QUANTITY", "TIME", "TITLE_AFFIX"),
    *("DATETIME", "NUMERIC_VALUE", "PERIOD", "DT", "QT", "TI", "TME", "MSR", "date", "time"),
}
_PERSON = re.compile("PER|PRS|PS|pers")
_ELIDED_CAPITAL = re.compile(r"\w['’]")
_POSSESSIVE = re.compile("['’]s?", re.IGNORECASE)
_IN_A_SCORE = re.compile(r"\b\d\d?[-–]\d\d?\b")
_ABBREVIATION = re.compile(r"[^\W\d]+\.")
_CLOSING = {"«": "»", "“": "”", "„": "“", '"': '"', "(": ")"}

Run = list[Token]


def tagged_names(lines: Sequence[Doc]) -> list[list[Span]]:
    """The names in each tagged line of one document, labelled with the tagger's types where it gives any."""
    votes = _votes(lines)
    runs = [[name for run in _runs(line) if _is_name(name := _trimmed(run, votes), votes)] for line in lines]
    types = {run[0].text: run[0].ent_type_ for line in runs for run in line if len(run) == 1 and run[0].ent_type_}
    found = [_with_repeats(line, own, types) for line, own in zip(lines, runs, strict=True)]
    names = {span.name for spans in found for span in spans}
    return [[part for span in spans for part in _unpaired(span, names)] for spans in found]


def names_of(doc: Doc) -> list[Span]:
    """The names in a caller's document. With no parts of speech to judge by, its entities stay as they are."""
    if doc.has_annotation("POS"):
        return tagged_names([doc])[0]
    entities = (entity for entity in doc.ents if entity.label_ not in _NOT_NAMES)
    return [Span(entity.start_char, entity.end_char, entity.text, entity.label_) for entity in entities]


def _votes(lines: Sequence[Doc]) -> Counter[str]:
    """For each word, its uses in entities, less those in lower case, in dates, and as a title before a person."""
    votes: Counter[str] = Counter()
    for line in lines:
        people = {entity.start for entity in line.ents if _PERSON.match(entity.label_)}
        for token in line:
            if token.is_lower or token.ent_type_ in _NOT_NAMES or (not token.ent_type_ and token.i + 1 in people):
                votes[token.lower_] -= 1
            elif token.is_sent_start and token.pos_ == "NOUN":
                continue
            elif token.ent_type_ or (token.pos_ == "PROPN" and not line.has_annotation("ENT_IOB")):
                votes[token.lower_] += 1
    return votes


def _runs(line: Doc) -> Iterator[Run]:
    """Each entity, with the untyped proper nouns that touch it; and each other run of proper nouns."""
    run: Run = []
    for token in line:
        is_tagged = token.pos_ == "PROPN" or bool(token.ent_type_)
        ends_clause = token.text in ("!", "?", ";") or (token.is_lower and token.pos_ in ("VERB", "AUX"))
        in_name = is_tagged and token.ent_type_ not in _NOT_NAMES and not ends_clause
        is_next = token.ent_iob_ == "B" and any(other.ent_type_ for other in run) and bool(run[-1].whitespace_)
        if run and (is_next or not in_name):
            yield run
            run = []
        if in_name:
            run.append(token)
    yield run


def _trimmed(run: Run, votes: Mapping[str, int]) -> Run:
    """Without the articles, titles and marks that a tagger takes in at either end."""
    run = run[next((place for place, token in enumerate(run) if _opens_name(token, votes)), len(run)) :]
    while run and _has_loose_end(run):
        del run[-1]
    return run


def _opens_name(token: Token, votes: Mapping[str, int]) -> bool:
    """A capital tells nothing at the start of a sentence, nor does that of a person's title."""
    if not token.text[0].isalpha() or token.is_lower:
        return False
    if token.pos_ in ("PROPN", ""):
        return True
    if token.pos_ == "NOUN":
        is_title = token.text.endswith(".") or _PERSON.match(token.ent_type_)
        return not is_title and (not token.is_sent_start or votes[token.lower_] > 0)
    return not token.is_sent_start or (token.pos_ in ("ADP", "DET") and bool(_PERSON.match(token.ent_type_)))


def _has_loose_end(run: Run) -> bool:
    last = run[-1]
    if last.is_punct:
        return not any(_CLOSING.get(token.text) == last.text for token in run[:-1])
    if last.is_lower and run[-2].whitespace_:  # Nations unies, but not Ebanda dos
        return last.pos_ not in ("NOUN", "ADJ", "") or any(_PERSON.match(token.ent_type_) for token in run)
    if last.text[0].isdigit():
        return bool(_IN_A_SCORE.search(last.doc[max(last.i - 2, 0) : last.i + 3].text))
    return last.is_space or bool(_POSSESSIVE.fullmatch(last.text))


def _is_name(run: Run, votes: Mapping[str, int]) -> bool:
    """One word must be a noun that the document mostly uses in entities, and more than an initial or a title."""
    if len(run) != 1:
        return any(token.ent_type_ or votes[token.lower_] >= 0 for token in run)
    word = run[0]
    is_short = _ABBREVIATION.fullmatch(word.text) or (len(word) == 1 and word.is_upper)
    return word.pos_ in ("PROPN", "NOUN", "X", "") and votes[word.lower_] > 0 and not is_short


def _with_repeats(line: Doc, runs: Sequence[Run], types: Mapping[str, str]) -> list[Span]:
    """The runs, and each word that the tagger missed here but that is a name elsewhere in the document."""
    spans = []
    for run in runs:
        name = line[run[0].i - _follows_prefix(run[0]) : run[-1].i + 1]
        label = next((token.ent_type_ for token in run if token.ent_type_), types.get(name.text))
        spans.append(Span(name.start_char, name.end_char, name.text, label))
    taken = {token.i for run in runs for token in run}
    missed = (token for token in line if token.text in types and token.i not in taken and len(token) > 2)
    spans += [Span(token.idx, token.idx + len(token), token.text, types[token.text]) for token in missed]
    return sorted(spans, key=lambda span: span.start)


def _follows_prefix(token: Token) -> bool:
    """As in N'Guettia, which the tokenizer takes for an elision, and in Le Havre within a sentence."""
    if token.i == 0:
        return False
    before = token.nbor(-1)
    if before.is_title and before.pos_ in ("ADP", "DET") and not before.ent_type_ and not before.is_sent_start:
        return before.nbor(-1).is_lower
    is_elision = before.is_lower or (before.is_sent_start and before.pos_ in ("DET", "ADP"))
    return bool(_ELIDED_CAPITAL.fullmatch(before.text)) and not is_elision


def _unpaired(span: Span, names: set[str]) -> list[Span]:
    """Nantes-Lens is two names if the document also has each on its own."""
    first, hyphen, second = span.name.partition("-")
    first, second = first.rstrip(), second.lstrip()
    if not hyphen or not (first and second) or not (" - " in span.name or {first, second} <= names):
        return [span]
    rest = Span(span.end - len(second), span.end, second, span.label)
    return [Span(span.start, span.start + len(first), first, span.label), *_unpaired(rest, names)]
