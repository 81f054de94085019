"""Print a `senses` table of one of Debian's FreeDict dictionaries that come from a Wiktionary and keep its definitions.

python benchmarks/freedict_senses.py /usr/share/dictd/freedict-deu-fra.dict.dz > german.tsv
"""

import gzip
import re
import sys
from collections.abc import Iterator
from pathlib import Path

HEADING = re.compile(r"(.+?)(?: /.*/)? <(\w+)[^>]*>|(.+?) /.*/")
NUMBER = re.compile(r"^\d+\. | \d+\.$")


def entries(text: str) -> list[tuple[str, str, list[str]]]:
    found: list[tuple[str, str, list[str]]] = []
    for line in text.split("\n"):
        if heading := HEADING.fullmatch(line):
            found.append(((heading[1] or heading[3]).split(" /")[0], heading[2] or "", []))
        elif found and not re.fullmatch(r"\s*| \d+\.", line):
            found[-1][2].append(line)
    return found


def senses(lines: list[str], longest_translations: int) -> Iterator[tuple[str, str]]:
    """Each line of translations is followed by their definitions. If there are several, they are numbered."""
    groups: list[list[str]] = []
    for line in lines:
        is_next = lines[0].startswith("1. ") and line.startswith(f"{len(groups) + 1}. ")
        if not groups or (is_next and len(line) < longest_translations):
            groups.append([NUMBER.sub("", line).replace(", ", "|")])
        else:
            groups[-1].append("" if "}}" in line else re.sub(r"^\d+\. ", "", line))
    return ((definition, translations) for translations, *defined in groups for definition in defined or [""])


if __name__ == "__main__":
    path = Path(sys.argv[1])
    longest = 40 if "nld-" in path.name else sys.maxsize  # the Dutch definitions are numbered too
    print("word\tpos\tdefinition\ttranslations")
    for word, pos, lines in entries(gzip.decompress(path.read_bytes()).decode()):
        for sense in senses(lines, longest):
            print("\t".join(cell.replace("\t", " ").replace('"', "'") for cell in (word, pos, *sense)))
