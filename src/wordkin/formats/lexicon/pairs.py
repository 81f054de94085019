"""A table of pairs: synonyms, a hyponym and its hypernym, or a word and its translation."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from wordkin.errors import InputError
from wordkin.formats.header import columns_advice, heading_of, is_number
from wordkin.formats.lexicon import synsets, thesaurus
from wordkin.formats.lexicon.bilingual import two_languages
from wordkin.formats.lexicon.builder import LexiconBuilder
from wordkin.formats.lexicon.headings import (
    IS_A_COLUMNS,
    SYNONYM_COLUMNS,
    TRANSLATION_COLUMNS,
    VERDICT,
    WORD,
    relation_in,
)
from wordkin.formats.lexicon.lists import list_mark, split_list, with_labels
from wordkin.formats.lexicon.pos import part_of_speech
from wordkin.formats.notes import quoted, warn
from wordkin.formats.records import Source
from wordkin.formats.table import TRUTHS, Row, Table, find_columns, read_rows

_MOST_RELATIONS = 30
_FEWEST_LINKS = 6  # to tell from how words recur which column is the broader
_SAMPLE_PAIRS = 10_000
_RELATION = re.compile("s[iy]n|h[iy]p|anton|син|гип|антон")  # unlike `gen` or `spec`, these are no subject labels
_OTHER_SEPARATOR = re.compile(r"[\t,;|]|  ")


def read(source: Source, lexicon: LexiconBuilder) -> None:
    rows = read_rows(source)
    if lexicon.role == "hypernyms" and not source.columns and thesaurus.has_headword_marks(rows):
        raise InputError(
            source.path, rows[0].line, "is not a table of is-a pairs; part a word and a broader one by a tab"
        )
    if lexicon.role == "hypernyms":
        _add_links(source, _table(source, rows, lexicon), lexicon)
    elif source.translated_into:
        _add_translations(source, _table(source, rows, lexicon), lexicon)
    elif synsets.has_members(source, rows):
        synsets.add_members(source, rows, lexicon)
    elif not source.columns and thesaurus.has_entries(rows):
        lexicon.notes.inferred["format"] = "thesaurus"
        thesaurus.read(source, lexicon)
    else:
        _add_synonyms(source, _table(source, rows, lexicon), lexicon)


def _table(source: Source, rows: list[Row], lexicon: LexiconBuilder) -> Table:
    columns = TRANSLATION_COLUMNS if source.translated_into else SYNONYM_COLUMNS
    columns = IS_A_COLUMNS if lexicon.role == "hypernyms" else columns
    table = find_columns(source, synsets.without_comments(rows, lexicon), columns, lexicon.notes, _with_verdicts)
    if table.header is None and table.rows and not source.columns:
        table = _with_extras(table)
        table.describe(lexicon.notes)
    if table.header is None and table.rows and source.header is None:
        lexicon.notes.add("first rows read as words, not as a header", ", ".join(table.rows[0].cells))
    if table.rows and not any(table.cell(row, columns[1].name) for row in table.rows):
        cause = "has one column where a pair needs two; part them with tabs, commas or semicolons"
        raise InputError(table.path, table.rows[0].line, cause)
    table.check_widths()
    return table


def _add_synonyms(source: Source, table: Table, lexicon: LexiconBuilder) -> None:
    pairs = []
    for row, weight, words, others in _rows(source, table, ("word", "other"), lexicon):
        if (relation := table.cell(row, "relation")) and relation_in(relation) != "synonym":
            lexicon.notes.warn("rows of other relations skipped", relation)
            continue
        pos = _part_of_speech(table, row, lexicon)
        for word in words:
            lexicon.add(
                with_labels((word, *others), lexicon), pos, line=row.line, weight=weight, headed=len(others) > 1
            )
        pairs.append((words[0], others[0]))
    if pairs and two_languages(*zip(*pairs[:: 1 + len(pairs) // _SAMPLE_PAIRS], strict=True)):
        example = f"{', '.join(pairs[-1])}; if they are, set `translated_into`"
        warn(f"{source.path}: the two columns look like two languages, not like synonyms: {example}")


def _add_translations(source: Source, table: Table, lexicon: LexiconBuilder) -> None:
    """A word list does not tell senses apart, so all the rows of a word are one sense."""
    listed: dict[tuple[str, str | None], tuple[int, list[str]]] = {}
    for row, _, words, others in _rows(source, table, ("word", "other"), lexicon):
        pos = _part_of_speech(table, row, lexicon)
        for word in words:
            listed.setdefault((word, pos), (row.line, []))[1].extend(others)
    for (word, pos), (line, translations) in listed.items():
        sense = lexicon.labelled(word)._replace(translations=tuple(dict.fromkeys(translations)))
        lexicon.add_sense(sense, pos, line=line)


def _add_links(source: Source, table: Table, lexicon: LexiconBuilder) -> None:
    links = []
    for row, _, lower, upper in _rows(source, table, ("hyponym", "hypernym"), lexicon):
        relation = relation_in(table.cell(row, "relation") or "hypernym")
        if relation == "narrower":
            lower, upper = upper, lower
        elif relation != "broader":
            lexicon.notes.warn("rows of other relations skipped", table.cell(row, "relation"))
            continue
        pos = _part_of_speech(table, row, lexicon)
        for link in ((lexicon.bare(low), lexicon.bare(high)) for low in lower for high in upper):
            lexicon.link_words(*link, pos, row.line)
            links.append(link)
    if not source.columns:
        _check_direction(table, links)


def _rows(
    source: Source, table: Table, columns: tuple[str, str], lexicon: LexiconBuilder
) -> Iterator[tuple[Row, float, list[str], list[str]]]:
    """Each row that counts, with its weight and the words of its two cells."""
    marks = [list_mark(table, column, lexicon.notes) for column in columns]
    for row, weight in zip(table.rows, table.numbers("weight"), strict=True):
        left, right = (split_list(table.cell(row, column), mark) for column, mark in zip(columns, marks, strict=True))
        if weight is not None and not 0 <= weight < math.inf:
            cause = f"the weight {table.cell(row, 'weight')!r} must be finite and not negative"
            lexicon.notes.skip_broken(source, row.line, cause)
        elif weight == 0:
            lexicon.notes.add("pairs of weight 0 skipped", " ".join(left + right))
        elif len(row.cells) == 1 and _OTHER_SEPARATOR.search(row.cells[0]):
            lexicon.notes.lose("rows with another separator skipped", row.cells[0], fix="use one for the whole file")
        elif not right:
            lexicon.notes.warn("rows with one word skipped", " ".join(left))
        elif not left:
            lexicon.notes.lose(
                "rows with no first word skipped", right[0], fix="fill in cells that are merged, empty or in error"
            )
        else:
            yield row, weight or 1.0, left, right


def _part_of_speech(table: Table, row: Row, lexicon: LexiconBuilder) -> str | None:
    pos = part_of_speech(name := table.cell(row, "pos"))
    if name and not pos:
        lexicon.notes.warn("parts of speech not understood", name, fix="write noun, verb, adjective or adverb")
    return pos


def _with_verdicts(table: Table) -> Table:
    """A column under an unknown heading is still read if it says which of the pairs hold."""
    places = dict(table.places)
    for place in sorted(set(range(max((len(row.cells) for row in table.rows), default=0))) - set(places.values())):
        values = {row.at(place).lower() for row in table.rows[:_SAMPLE_PAIRS]} - {""}
        heading = heading_of(table.header.at(place)) if table.header else "label"
        if len(values) <= _MOST_RELATIONS and any(_RELATION.match(value) and relation_in(value) for value in values):
            places.setdefault("relation", place)
        elif values and values <= TRUTHS.keys() and VERDICT.fullmatch(heading):
            places.setdefault("weight", place)
    return replace(table, places=places)


def _with_extras(table: Table) -> Table:
    """With no header, a further column is known by what it holds."""
    places = dict(table.places)
    for place in range(min(places.values()), max(len(row.cells) for row in table.rows)):
        if place in places.values():
            continue
        filled = list(islice(((row.line, row.at(place)) for row in table.rows if row.at(place)), _SAMPLE_PAIRS))
        numbers = sum(is_number(cell) or bool(re.fullmatch("(?i)nan|-?inf", cell)) for _, cell in filled)
        if filled and 2 * numbers >= len(filled) and "weight" not in places:
            places["weight"] = place
        elif filled and 2 * sum(bool(part_of_speech(cell)) for _, cell in filled) >= len(filled):
            places["pos"] = place
        elif filled:
            line, cell = filled[0]
            fix = "set `columns`, or `format: synsets` if each line is a synset"
            raise InputError(table.path, line, f"{quoted(cell)} is neither a weight nor a part of speech; {fix}")
    return replace(table, places=places)


def _check_direction(table: Table, links: list[tuple[str, str]]) -> None:
    """Stop where the headings leave open which words are the broader, and the usual order does not fit the words."""
    advice = columns_advice(IS_A_COLUMNS)
    stated = [bool(re.fullmatch(column.telling, table.heading(column.name))) for column in IS_A_COLUMNS[:2]]
    if table.header and all(stated) and any(re.fullmatch(WORD, heading_of(cell)) for cell in table.header.cells):
        raise InputError(table.path, table.header.line, f"has words with both narrower and broader ones; {advice}")
    lower, upper = ({link[side] for link in links} for side in (0, 1))
    for place in set(range(len(table.header.cells) if table.header else 0)) - set(table.places.values()):
        if upper and upper.isdisjoint(lower) and upper <= {row.at(place) for row in table.rows}:
            raise InputError(table.path, None, f"its hypernyms are the ids of column {place + 1}; write the words out")
    is_stated = any(stated) and {"hyponym", "hypernym"} <= table.named
    if not is_stated and len(links) >= _FEWEST_LINKS and len(upper) >= 2 * len(lower):
        example = f"{quoted(links[0][0])} would be a kind of {quoted(links[0][1])}"
        raise InputError(table.path, None, f"the broader words seem to come first, but {example}; {advice}")
