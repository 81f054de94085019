"""A definition of the Russian Wiktionary as plain text."""

import html
import re

_HIDDEN = re.compile(r"<!--.*?(?:-->|$)|<ref[^>]*/>|<ref.*?(?:</ref>|$)|</?\w[^<>]*>|'{2,}|\n[#*:].*", re.DOTALL)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_LEFTOVER = re.compile(r" ?(?:\[[\dIV ,–-]+\]|\(\)|\{\})")  # sense numbers, and brackets that held a label
_DEEPEST_NESTING = 5

# Templates that show their arguments, and those that define a word by the one that it is derived from.
_SHOWN = {"=", "выдел", "w", "t", "lang", "aslinks", "as ru"}
_DERIVED = {
    "действие", "свойство", "состояние", "соотн", "наречие", "нареч", "прич", "деепр", "страд", "возвр", "однокр",
    "многокр", "совершить", "женск", "уменьш", "умласк", "ласк", "увелич", "усилит", "сравн", "превосх", "аббр",
    "сокр", "вариант",
}  # fmt: skip
_SIGNS = {"-": " — ", "итп": "и т. п.", "итд": "и т. д."}


def plain_text(wikitext: str) -> str:
    """Without markup, labels and references.

    >>> plain_text("{{разг.|ru}} {{=|[[врач|лекарь]]}}")
    'лекарь'
    """
    text = _LINK.sub(r"\1", _HIDDEN.sub("", wikitext))
    for _ in range(_DEEPEST_NESTING):
        if "{{" not in text:
            break
        text = _TEMPLATE.sub(_expand, text)
    text = html.unescape(text.partition("{{")[0])
    return " ".join(_LEFTOVER.sub("", text).split()).strip(" ,;:")


def _expand(template: re.Match[str]) -> str:
    name, *arguments = (part.strip() for part in template[1].split("|"))
    if name not in _SHOWN and name.rstrip(".") not in _DERIVED:
        return _SIGNS.get(name, "")
    # Not shown: named arguments, language codes, and a derived word's grammar.
    shown = [argument for argument in arguments if "=" not in argument and not re.fullmatch("[a-z]{0,3}", argument)]
    return "; ".join(shown if name == "=" else shown[:1])
