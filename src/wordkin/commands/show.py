"""`wordkin show`: a word's senses and their places in the hierarchy, or a name's cluster."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import polars as pl

from wordkin.commands.runs import latest_settings, results_of
from wordkin.errors import InputError, WordkinError
from wordkin.formats.tsv import read_tsv
from wordkin.ontology.editing.published import LIST_SEPARATOR, PARTS_OF_SPEECH, PublishedTables
from wordkin.ontology.words.folding import folded
from wordkin.report.finding import Finder
from wordkin.report.plain import counted, printable
from wordkin.spelling import fold

_MOST_WORDS, _MOST_LINKS = 30, 5
_MARGIN = " " * 15
_MOST_FORGIVING = "ru"  # the language to assume where a run did not get as far as recording its settings

# Words to look in, and how to describe one of them, in full or not.
Vocabulary = tuple[Finder, Callable[[str, bool], Iterator[str]]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD", help="a word, phrase or name, as you would type it")
    parser.add_argument("--run", type=Path, default=Path(), help="a run's folder, or its results/ (default: here)")
    parser.add_argument("--all", action="store_true", help="do not shorten long lists")


def main(arguments: argparse.Namespace) -> None:
    typed, run = " ".join(arguments.word), arguments.run
    results = results_of(run)
    vocabularies = [*_corpora(results), *_wordnet(results)]
    if not vocabularies:
        raise InputError(run.resolve(), None, "has no clusters and no wordnet; make them with `wordkin run`")
    found = [describe(word, arguments.all) for finder, describe in vocabularies for word in finder.find(typed)]
    if not found:
        near = dict.fromkeys(word for finder, _ in vocabularies for word in finder.near(typed))
        hint = f"; did you mean {', '.join(near)}?" if near else ""
        raise WordkinError(printable(f"there is no {typed!r}{hint}"))
    print("\n\n".join("\n".join(map(printable, lines)) for lines in found))


def _corpora(results: Path) -> Iterator[Vocabulary]:
    """A file that is older than settings which do not name its corpus is left from other settings."""
    settings, time = latest_settings(results, "entities")
    languages = {corpus["name"]: corpus["language"] for corpus in settings.get("corpora", [])}
    for clusters in sorted(results.glob("entities/*/clusters.tsv")):
        corpus, typical, made = clusters.parent.name, clusters.with_name("names.tsv"), clusters.stat().st_mtime
        if corpus in languages or made >= time:
            names = read_tsv(clusters)
            # names.tsv puts the most typical names first, but a run for the scores alone leaves it behind.
            if typical.exists() and typical.stat().st_mtime >= made:
                names = read_tsv(typical).select("name").join(names, "name", maintain_order="left")
            yield Finder(names["name"], languages.get(corpus, _MOST_FORGIVING)), partial(_name, corpus, names)


def _wordnet(results: Path) -> Iterator[Vocabulary]:
    settings, time = latest_settings(results, "ontology")
    senses = results / "ontology/senses.tsv"
    if senses.exists() and (settings.get("dictionaries") or senses.stat().st_mtime >= time):
        language, concepts = settings.get("language", _MOST_FORGIVING), read_tsv(senses.with_name("concepts.tsv"))
        yield Finder(concepts["word"], language), partial(_word, senses.parent, concepts, language)


def _name(corpus: str, names: pl.DataFrame, name: str, in_full: bool) -> Iterator[str]:
    own = names.filter(pl.col("name") == name).row(0, named=True)
    members = names.filter(cluster=own["cluster"])["name"].to_list()
    yield f"{name}: cluster {own['cluster']} of {corpus}, {counted(len(members), 'name')}"
    yield from _field("class", own.get("class") or "")
    yield from _field("entity", "" if own.get("entity") in (None, name) else own["entity"])
    yield from _field("names", _listed(members, in_full))


def _word(folder: Path, words: pl.DataFrame, language: str, word: str, in_full: bool) -> Iterator[str]:
    tables = PublishedTables.read_for(word, words, folder)
    own = tables.senses.filter(folded(tables.senses["word"], language) == fold(word, language))
    concepts = own.partition_by("concept", maintain_order=True)
    yield f"{word}: {counted(len(concepts), 'sense')}"
    for place, sources in enumerate(concepts, 1):
        yield ""
        yield from _sense(tables, place, sources, in_full)


def _sense(tables: PublishedTables, place: int, sources: pl.DataFrame, in_full: bool) -> Iterator[str]:
    """`sources` has what each says of the word in one concept."""
    concept = sources["concept"][0]
    head = tables.heads.filter(concept=concept).row(0, named=True)
    given = sources.drop_nulls("definition")
    definition = head["definition"] if given.is_empty() or head["corrected"] else given["definition"][0]
    labels = ", ".join(dict.fromkeys(_items(sources["labels"])))
    parts = (PARTS_OF_SPEECH.get(head["pos"], head["pos"]), labels and f"[{labels}]", definition)
    yield from _field(f"{place}.", " ".join(filter(None, parts)) or "(no definition)", indent="")
    for second in given.filter(pl.col("definition").ne_missing(definition)).iter_rows(named=True):
        yield from _field("or", f"{second['definition']}  [{second['source']}]")
    for example in _items(sources["examples"])[: None if in_full else 1]:
        yield from _field("example", example)
    yield from _field("sources", ", ".join(sources["source"].unique(maintain_order=True)))
    yield from _field("defined by", head.get("definition_source") or "")
    yield from _field("concept", ", ".join(filter(None, [concept, head["ili"], head["corrected"] and "corrected"])))
    words = tables.words_of(concept)
    yield from _field("words", _listed(words, in_full) if len(words) > 1 else "")
    path = tables.path_down_to(concept).select("hypernym", "inferred").iter_rows()
    steps = (f"{tables.words_of(above)[0]} {'›?' if inferred else '›'}" for above, inferred in path)
    yield from _field("under", " ".join(steps))
    for own, other in (("hyponym", "hypernym"), ("hypernym", "hyponym")):
        links = tables.links_of(own, concept)
        shown = links if in_full else links.head(_MOST_LINKS)
        ends = tables.concepts.filter(pl.col("concept").is_in(shown[other].implode()))
        named = dict(ends.group_by("concept").agg(pl.col("word").head(3).str.join(", ")).iter_rows())
        for row, link in enumerate(shown.iter_rows(named=True)):
            evidence = f"  [{link['evidence']}]" if link["evidence"] and other == "hypernym" else ""
            yield from _field("" if row else f"{other}s", f"{link['score']:.2f}  {named[link[other]]}{evidence}", 6)
        yield from _field("", _rest(len(links) - len(shown)))


def _items(lists: pl.Series) -> list[str]:
    return [item for listed in lists.drop_nulls() for item in listed.split(LIST_SEPARATOR)]


def _listed(words: Sequence[str], in_full: bool) -> str:
    shown = words if in_full else words[:_MOST_WORDS]
    return f"{', '.join(shown)} {_rest(len(words) - len(shown))}"


def _rest(count: int) -> str:
    return f"and {count:,} more (--all)" if count else ""


def _field(label: str, text: str, hanging: int = 0, indent: str = "   ") -> list[str]:
    """No lines for no text. A pipe gets each field on one line, for grep."""
    margin = _MARGIN if indent else "   "
    return textwrap.wrap(
        text,
        shutil.get_terminal_size((sys.maxsize, 0)).columns,
        initial_indent=f"{indent}{label} ".ljust(len(margin)),
        subsequent_indent=margin + " " * hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
