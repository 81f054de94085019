"""`wordkin show`: a word's concepts and their place in the hierarchy, or a name's cluster."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl
import yaml

from wordkin.commands.runs import results_of
from wordkin.errors import InputError, WordkinError
from wordkin.formats.tsv import read_tsv
from wordkin.report.finding import Finder
from wordkin.report.plain import counted, printable
from wordkin.report.wordnet_tables import WordnetTables

_MOST_WORDS, _MOST_LINKS = 30, 5
_MARGIN = " " * 14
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
    vocabularies = [*_corpora(results / "entities"), *_wordnet(results / "ontology")]
    if not vocabularies:
        raise InputError(run.resolve(), None, "has no clusters and no wordnet; make them with `wordkin run`")
    found = [describe(word, arguments.all) for finder, describe in vocabularies for word in finder.find(typed)]
    if not found:
        near = dict.fromkeys(word for finder, _ in vocabularies for word in finder.near(typed))
        hint = f"; did you mean {', '.join(near)}?" if near else ""
        raise WordkinError(printable(f"there is no {typed!r}{hint}"))
    print("\n\n".join("\n".join(map(printable, lines)) for lines in found))


def _corpora(folder: Path) -> Iterator[Vocabulary]:
    languages = {corpus["name"]: corpus["language"] for corpus in _settings(folder).get("corpora", [])}
    for clusters in sorted(folder.glob("*/clusters.tsv")):
        # names.tsv puts the most typical names first, but a run for the scores alone leaves it behind.
        corpus, typical = clusters.parent.name, clusters.with_name("names.tsv")
        current = typical.exists() and typical.stat().st_mtime >= clusters.stat().st_mtime
        names = read_tsv(typical if current else clusters)
        yield Finder(names["name"], languages.get(corpus, _MOST_FORGIVING)), partial(_name, corpus, names)


def _wordnet(folder: Path) -> Iterator[Vocabulary]:
    if (folder / "concepts.tsv").exists():
        wordnet = WordnetTables.read(*(folder / f"{name}.tsv" for name in ("concepts", "heads", "relations")))
        words = wordnet.concepts["word"].unique(maintain_order=True).to_list()
        yield Finder(words, _settings(folder).get("language", _MOST_FORGIVING)), partial(_word, wordnet)


def _settings(folder: Path) -> dict[str, Any]:
    path = folder / "settings.yaml"
    return dict(yaml.safe_load(path.read_bytes())[folder.name]) if path.exists() else {}


def _name(corpus: str, names: pl.DataFrame, name: str, in_full: bool) -> Iterator[str]:
    cluster = names.filter(pl.col("name") == name)["cluster"][0]
    members = names.filter(cluster=cluster)["name"].to_list()
    yield f"{name}: cluster {cluster} of {corpus}, {counted(len(members), 'name')}"
    yield from _field("names", _listed(members, in_full))


def _word(wordnet: WordnetTables, word: str, in_full: bool) -> Iterator[str]:
    senses = wordnet.senses_of(word)
    yield f"{word}: {counted(len(senses), 'sense')}"
    for concept in senses:
        head = wordnet.heads.filter(concept=concept).row(0, named=True)
        yield ""
        yield from _field("concept", ", ".join(filter(None, [concept, head["pos"], head["corrected"] and "corrected"])))
        yield from _field("words", _listed(wordnet.words_of(concept), in_full))
        yield from _field("under", " › ".join(wordnet.words_of(above)[0] for above in wordnet.path_down_to(concept)))
        for own, other in (("hyponym", "hypernym"), ("hypernym", "hyponym")):
            links = wordnet.relations.filter(pl.col(own) == concept)
            shown = links if in_full else links.head(_MOST_LINKS)
            for place, link in enumerate(shown.iter_rows(named=True)):
                evidence = f"  [{link['evidence']}]" if link["evidence"] else ""
                text = f"{link['score']:.2f}  {', '.join(wordnet.words_of(link[other])[:3])}{evidence}"
                yield from _field("" if place else f"{other}s", text, hanging=6)
            yield from _field("", _rest(len(links) - len(shown)))


def _listed(words: Sequence[str], in_full: bool) -> str:
    shown = words if in_full else words[:_MOST_WORDS]
    return f"{', '.join(shown)} {_rest(len(words) - len(shown))}"


def _rest(count: int) -> str:
    return f"and {count:,} more (--all)" if count else ""


def _field(label: str, text: str, hanging: int = 0) -> list[str]:
    """No lines for no text. A pipe gets each field on one line, for grep."""
    return textwrap.wrap(
        text,
        shutil.get_terminal_size((sys.maxsize, 0)).columns,
        initial_indent=f"  {label}".ljust(len(_MARGIN)),
        subsequent_indent=_MARGIN + " " * hanging,
        break_long_words=False,
        break_on_hyphens=False,
    )
