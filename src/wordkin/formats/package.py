"""A wordnet as a folder that `wn` installs: WN-LMF with a README, a LICENSE and citation.bib."""

import re
import shutil
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import Path

from wordkin.formats.exports import credit_line
from wordkin.formats.files import read_lines
from wordkin.formats.records import Source

_BIBTEX = {mark: f"\\{mark}" for mark in "&%$#_"} | {
    mark: f"\\text{name}{{}}"
    for mark, name in zip("\\{}~^", ("backslash", "braceleft", "braceright", "asciitilde", "asciicircum"), strict=True)
}


def write_package(
    lmf: Path, about: Mapping[str, str], sources: Sequence[Mapping[str, str]], notices: Sequence[str], folder: Path
) -> None:
    """`notices` are texts that the sources' licences want in every copy."""
    folder.mkdir()
    shutil.copyfile(lmf, folder / f"{about['id']}.xml")
    title = f"{about['name']}, version {about['version']}"
    credits = "\n".join(dict.fromkeys(f"- {credit_line(source)}" for source in sources))
    facts = {"Contact": "email", "Home page": "url", "Licence": "licence", "Please cite": "citation"}
    listed = "\n".join(f"{label}: {about[key]}" for label, key in facts.items() if about[key])
    marks = 'What wordkin inferred has status="inferred" or a confidenceScore under 1.'
    files = {
        "README.txt": [title, listed, f"Made with wordkin from:\n{credits}", marks],
        "LICENSE": [f"{title}, is under the licence {about['licence']}", f"It draws on:\n{credits}", *notices],
        "citation.bib": [_bibtex(about)],
    }
    for name, paragraphs in files.items():
        (folder / name).write_text("\n\n".join(paragraphs) + "\n", "utf-8")


def database_notice(folder: Path) -> str:
    """The licence that heads the files of a database in Princeton's format, or nothing."""
    if not (path := folder / "data.noun").is_file():
        return ""
    lines = takewhile(lambda line: line.startswith(" "), (line for _, line in read_lines(Source(path))))
    return "\n".join(re.sub(r"^ +\d+ ?", "", line).rstrip() for line in lines)


def _bibtex(about: Mapping[str, str]) -> str:
    if about["citation"].lstrip().startswith("@"):
        return about["citation"].strip()
    fields = {"title": "name", "version": "version", "note": "citation", "howpublished": "url"}
    escaped = {field: about[key].translate(str.maketrans(_BIBTEX)) for field, key in fields.items() if about[key]}
    return "".join(
        [f"@misc{{{about['id']},\n", *(f"  {field} = {{{text}}},\n" for field, text in escaped.items()), "}"]
    )
