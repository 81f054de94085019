"""What the exports share."""

import re
from collections import defaultdict
from collections.abc import Mapping

from wordkin.formats.records import Link, Wordnet

FORMAT_VERSION = 1

# XML 1.0 cannot hold these, even escaped.
_UNWRITABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", text)


def credit_line(source: Mapping[str, str]) -> str:
    licence = f" ({source['licence']})" if source.get("licence") else ""
    return f"{source.get('citation') or source['name']}{licence}"


def links_by_concept(wordnet: Wordnet) -> tuple[defaultdict[str, list[Link]], defaultdict[str, list[Link]]]:
    """Each concept's links upwards, and its links downwards."""
    upwards: defaultdict[str, list[Link]] = defaultdict(list)
    downwards: defaultdict[str, list[Link]] = defaultdict(list)
    for link in wordnet.links:
        upwards[link.hyponym].append(link)
        downwards[link.hypernym].append(link)
    return upwards, downwards
