"""A sense of the Russian Wiktionary, from its wikitext."""

import html
import re
from collections import defaultdict

from wordkin.formats.lexicon.usage import listed_labels, register_of
from wordkin.formats.records import Sense

MOST_EXAMPLES = 2  # of a sense; the rest are long quotations, and most of the dictionary's size

_HIDDEN = re.compile(r"<!--.*?(?:-->|$)|<ref[^>]*/>|<ref.*?(?:</ref>|$)|</?\w[^<>]*>|'{2,}", re.DOTALL)
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]")
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_EXAMPLE = re.compile(r"\{\{ ?[пП]ример\s*(?:\|((?:[^{}]++|\{\{[^{}]*+\}\})*+))?\}\}")
_STRESSED = re.compile(r"\{\{выдел\|([^{}|]*)\}\}")
_LEFTOVER = re.compile(r" ?(?:\[[\dIV ,–-]+\]|\([ ,;]*\)|[{}]+|\[\[|\]\])| (?=[,;])")  # sense numbers, emptied brackets
_LANGUAGE_CODE = re.compile("[a-z]{0,3}")
_DEEPEST_NESTING = 5

# While templates are expanded, a label stands between two marks, and another mark ends the definition.
_OPEN, _CLOSE, _END = "\x01", "\x02", "\x03"
_LABEL = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")
_LEADING_LABELS = re.compile(rf"(?:(?:[\s,;:.#/-]|\b(?:также|или|и|часто|обычно|иногда)\b)*+{_LABEL.pattern})*")
_TRAILING_LABELS = re.compile(rf"(?:\((?:{_LABEL.pattern}[\s,]*)+\)[\s.]*|(?:{_LABEL.pattern}[\s,;.]*)+)$")
_BRACKETS = re.compile(rf"\([^()]*{_OPEN}[^()]*\)")
# Older pages type their labels and examples in italics, or with no markup at all.
_ITALIC_LABEL = re.compile(r"'{2,3}((?:[а-яё-]{1,12}\.,? ?)+(?:нет)?)'{2,3}")
_ITALIC_EXAMPLE = re.compile(r"(?:(?<=\.)\s*|\s*<br ?/?>\s*)+''([А-ЯЁ][^'{}]{10,})''")
_TYPED_LABEL = re.compile(r"[\s,]*\(?([а-яё-]+\.)\)?(?!-| к )", re.IGNORECASE)
_PIPED = re.compile(r"[^\[\]{}|,;=]*\{\{!\}\}")  # a link's target, before an escaped pipe
_UNDOTTED_LABELS = {"мат", "сленг", "табу", "мн", "ед", "жд", "сх", "кино", "авто", "фото", "радио", "метео"}

_SIGNS = {"-": " — ", "--": "— ", "итп": "и т. п.", "итд": "и т. д.", "втч": "в т. ч."}
_SHOWN = {"выдел", "w", "t", "lang", "aslinks", "as ru", "кавычки", "key"}
# Templates that define a word by another. Further arguments of those in `_GLOSSED` are a gloss, of the rest grammar.
_BY_ANOTHER = {
    "=": "то же, что", "действие": "действие по значению гл.", "результат": "результат действия по значению гл.",
    "свойство": "свойство по значению прил.", "состояние": "состояние по значению прил.",
    "соотн": "связанный по значению с сущ.", "наречие": "наречие к", "нареч": "наречие к", "прич": "прич. от",
    "деепр": "дееприч. от", "дееприч": "дееприч. от", "страд": "страд. к", "возвр": "возвр. к", "однокр": "однокр. к",
    "многокр": "многокр. к", "совершить": "совершить действие по значению гл.", "женск": "женск. к",
    "уменьш": "уменьш. к", "умласк": "уменьш.-ласк. к", "ласк": "ласк. к", "гипокор": "уменьш. к",
    "увелич": "увелич. к", "усилит": "усилит. к", "сравн": "сравн. ст. к", "превосх": "превосх. ст. к",
    "аббр": "сокр. от", "сокр": "сокр. от", "сокращ": "сокр. от", "вариант": "вариант слова",
    "уничиж": "уничиж. к", "унич": "уничиж. к", "экспр": "экспр. к", "отн": "относящийся к",
    "отчество": "отчество от имени", "фобия": "навязчивый страх, боязнь",
}  # fmt: skip
_GLOSSED = {"=", "действие", "свойство", "состояние", "наречие", "аббр", "сокр"}
_SYNONYMOUS = {"=", "аббр", "сокр", "сокращ", "вариант"}


def parse_sense(word: str, wikitext: str, rank: int = 0, id: str = "") -> Sense:
    """The definition as plain text, and what its templates say besides.

    >>> sense = parse_sense("доктор", "{{разг.|ru}} {{=|[[врач]]}} {{пример|Позвать {{выдел|доктора}}.|Чехов}}")
    >>> sense.definition, sense.labels, sense.synonyms, sense.examples
    ('то же, что врач', ('разг.',), ('врач',), ('Позвать доктора.',))
    """
    if "''" in wikitext:
        wikitext = _ITALIC_EXAMPLE.sub(r"{{пример|\1}}", _ITALIC_LABEL.sub(r"{{помета|\1}}", wikitext))
    pieces = _EXAMPLE.split(_PIPED.sub("", wikitext) if "{{!}}" in wikitext else wikitext)
    fields: defaultdict[str, list[str]] = defaultdict(list)
    text = _expand(_END.join(pieces[::2]), fields).partition(_END)[0].partition("\n#")[0]
    labels, definition = _part_labels(text)
    examples: list[str] = []
    for arguments in pieces[1::2]:
        if arguments and len(examples) < MOST_EXAMPLES and (example := _example(arguments)):
            examples.append(example)
    synonyms, hypernyms = (_listed(fields[name], word) for name in ("синонимы", "гиперонимы"))
    return Sense(word, definition, tuple(examples), labels, rank=rank, id=id, synonyms=synonyms, hypernyms=hypernyms)


def _expand(wikitext: str, fields: defaultdict[str, list[str]]) -> str:
    """The text with its templates expanded from the inside out. Their lists of related words go to `fields`."""
    text = _HIDDEN.sub("", wikitext) if "<" in wikitext or "''" in wikitext else wikitext
    text = _LINK.sub(_first_group, text)
    for _ in range(_DEEPEST_NESTING):
        if "{{" not in text:
            break
        text = _TEMPLATE.sub(lambda template: _template(template[1], fields), text)
    if "{{значение" in text:  # left open, where the database cut the sense short
        return _template(text.partition("{{")[2], fields)
    return text.partition("{{")[0]


def _first_group(match: re.Match[str]) -> str:
    return match[1]


def _template(body: str, fields: defaultdict[str, list[str]]) -> str:
    name, *arguments = map(str.strip, body.split("|"))
    named = {key.strip(): value.strip() for key, sign, value in (part.partition("=") for part in arguments) if sign}
    shown = [part for part in arguments if "=" not in part and not _LANGUAGE_CODE.fullmatch(part)]
    stem = name.rstrip(".")
    if stem in _BY_ANOTHER and shown:
        other = shown[0].partition("#")[0]
        if stem in _SYNONYMOUS:
            fields["синонимы"].append(other)
        label = _marked(name) if register_of((name,)) else ""
        return "; ".join([f"{label}{_BY_ANOTHER[stem]} {other}", *(shown[1:2] if stem in _GLOSSED else ()), ""])
    if name in ("значение", "семантика"):
        for relation in ("синонимы", "гиперонимы"):
            fields[relation].append(named.get(relation, ""))
        labels = listed_labels(_LABEL.sub(r",\1,", named.get("пометы", "")))
        return "".join(map(_marked, labels)) + named.get("определение", "") + _END
    if name == "хим-элем" and len(arguments) > 1:
        element = f"химический элемент с атомным номером {arguments[0]}, обозначается символом {arguments[1]}"
        return ", ".join([element, *(part for part in arguments[2:3] if part and "=" not in part)])
    if name == "морфема":
        return f"образует {named.get('образует') or 'слова'}" + (
            f" со значением: {named['знач']}" if named.get("знач") else ""
        )
    if stem == "помета":
        return "".join(_marked(_LABEL.sub(r"\1", part)) for part in shown[:1])
    if name in _SHOWN:
        return "".join(shown[:1])
    if name in _UNDOTTED_LABELS or (name.endswith(".") and name.count(" ") < 2):
        return _marked("перен." if name == "п." else name)
    return _SIGNS.get(name, "")


def _marked(label: str) -> str:
    return f"{_OPEN}{label}{_CLOSE}"


def _part_labels(text: str) -> tuple[tuple[str, ...], str]:
    """The labels of the whole sense, and its definition. A label in the middle holds for one shade of it only."""
    labels: list[str] = []
    if _OPEN in text:
        start = leading.end() if (leading := _LEADING_LABELS.match(text)) else 0
        end = trailing.start() if (trailing := _TRAILING_LABELS.search(text, start)) else len(text)
        labels = _LABEL.findall(text[:start] + text[end:])
        text = _BRACKETS.sub(lambda remark: _LABEL.sub(_first_group, remark[0]), text[start:end])
    while (typed := _TYPED_LABEL.match(text)) and register_of((typed[1],)):
        labels.append(typed[1])
        text = text[typed.end() :]
    distinct = dict.fromkeys(label.strip(" ():,") for label in labels)
    return tuple(label for label in distinct if label not in ("", "или", "и")), _plain(text).lstrip(".,·—# ")


def _plain(text: str) -> str:
    text = " ".join(html.unescape(_LABEL.sub("", text) if _OPEN in text else text).split())
    return re.sub(r";(?: ?[;,.:])+", ";", _LEFTOVER.sub("", text)).strip(" ,;:")


def _example(arguments: str) -> str:
    text = _STRESSED.sub(_first_group, arguments)
    if "{{" in text or "[[" in text or "<" in text or "''" in text:
        text = _expand(text, defaultdict(list))
    text = text.partition("|")[0].removeprefix("текст=").removeprefix("1=")
    return "" if "=" in text[:12] else " ".join(html.unescape(_LABEL.sub("", text)).split())


def _listed(lists: list[str], word: str) -> tuple[str, ...]:
    """The words of lists such as `алый, червонный; устар.: червлёный`. Those called partial synonyms are left out."""
    words = []
    for listed in lists:
        for group in re.sub(r"\([^()]*\)", "", _LABEL.sub(r"\1:", listed)).split(";"):
            items = group.partition("частич")[0].split(",")
            words += [_plain(item.rpartition(":")[2]).strip("[]?") for item in items]
    return tuple(other for other in words if other != word and re.match(r"\w", other) and not other.endswith("."))
