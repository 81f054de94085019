"""The pivot step's inputs, from the files that the workflow keeps."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wordkin.ontology.model import Wordnet
from wordkin.ontology.recommended.pivoting.synsets import Pivot
from wordkin.ontology.recommended.pivoting.translations import Translations
from wordkin.ontology.words.lexicon import Dictionary


def load_translations(
    files: Sequence[Path],
    language: str,
    pivot: tuple[str, str],
    lists: Sequence[tuple[str, str]],
    translated_into: Mapping[str, str | None],
) -> Translations:
    """The wordnet's three files, then two for the pivot and for each list. Those come as a name and a language."""
    target, *tables = (Dictionary.load(*files[start : start + 2]) for start in range(3, len(files), 2))
    named = {name: (its, table) for (name, its), table in zip(lists, tables, strict=True)}
    return Translations.of(Wordnet.load(language, files[:3]), Pivot(*pivot, target), named, translated_into)
