"""Parts of speech under the names that dictionaries give them."""

import re
from functools import lru_cache

MAIN_POS = ("n", "v", "a", "r")

_PROPER = "pn propn np npr nprop name proper propre propio proprio eigenname własna собственное"
_NAMES = {
    "n": f"""n nn noun nouns subst substantiv substantive substantif sustantivo substantivo sostantivo sost nom nombre
        nome nomen nomina nm nf sm sf sb navneord naamwoord rzeczownik rz podst podstatné samostalnik főnév nafnorð
        sam lietv lietvārds اسم مصدر ना същ сущ существительное іменник съществително ουσιαστικό {_PROPER}""",
    "v": """v vb verb verbs verbe verbo verba vt vi vtr modal udsagnsord werkwoord czasownik sloveso glagol ige
        sagnorð slov gl فعل क्रिया अक्रि सक्रि कक्रि гл глаг глагол дієслово ρήμα""",
    "a": """a jj adj adjective adjectives adjectif adjektiv adjetivo adjectivo adjectiv adjektiva aggettivo agg
        tillægsord bijvoeglijk przymiotnik příd přídavné príd prídavné prid pridevnik adxectivo वि melléknév lýsingarorð
        прил прилагательное прикметник прилагателно επίθετο""",
    "r": """r rb adv adverb adverbs adverbe adverbio advérbio adverbia avverbio avv biord bijwoord przysłówek přísl
        příslovce prísl príslovka prisl prislov क्रियो határozószó atviksorð нар нареч наречие прислівник επίρρημα""",
    "pronoun": """pron pronoun pronom pronombre pronome pronomen pronume zaimek zájmeno zámeno zaim stedord
        мест местоимение""",
    "determiner": "det determiner determinant déterminant art article artikel artículo articolo artigo",
    "numeral": "num numeral number numéral numerale zahlwort liczebnik číslovka talord числ числительное",
    "adposition": """adp adposition prep preposition postp postposition prép préposition präposition preposición
        preposizione preposição prepoziție przyimek předložka predložka predl forholdsord предл предлог""",
    "conjunction": """conj cconj sconj conjunction connective conjonction konj konjunktion conjunción cong congiunzione
        conjunção conjuncție spójnik spojka vez bindeord съюз союз""",
    "particle": "particle particule partikel partícula partykuła částice častica частица",
    "interjection": """intj interj interjection interjektion interjección inter interiezione interjeição interjecție
        excl exclamation wykrzyknik citoslovce udråbsord विबो межд междометие""",
    "prefix": "prefix préfixe präfix prefijo prefisso prefixo przedrostek приставка префикс",
    "suffix": "suffix suffixe sufijo suffisso sufixo przyrostek суффикс",
    "affix": "affix infix interfix circumfix",
    "symbol": "sym symbol character letter punct",
    "proverb": "proverb proverbe sprichwort przysłowie пословица",
}
_BY_NAME = {name: pos for pos, names in _NAMES.items() for name in names.split()}
# These tell the part of speech only where no name of one stands.
_HINTS = {
    "n": re.compile(r"[smf]|masc\w*|f[eé]m(?:[ie]nin\w*)?|neut\w*"),
    "v": re.compile(r"(?:in)?tr(?:ans\w*)?|prnl|refl\w*"),
}
_FURTHER_GRAMMAR = re.compile(
    r"pl|plural|sg|inv|jm|jméno|pronominal|particip\w*|personal|ред|бр|словосъч|idiom|phrase|acronym|abbrev\w*"
)
_BETWEEN_WORDS = re.compile(r"[\s.,;:/()\[\]<>_-]+|(?<=[a-z])(?=[A-Z])")


def _words(name: str | None) -> list[str]:
    return [word.lower() for word in _BETWEEN_WORDS.split(name or "") if word]


def _hinted(word: str) -> str | None:
    return next((pos for pos, hint in _HINTS.items() if hint.fullmatch(word)), None)


@lru_cache(1024)
def is_grammar(label: str) -> bool:
    """Whether a label says nothing but grammar, unlike a gloss that happens to hold `name` or `a`."""
    words = _words(label)
    return bool(words) and all(word in _BY_NAME or _hinted(word) or _FURTHER_GRAMMAR.fullmatch(word) for word in words)


@lru_cache(1024)
def part_of_speech(name: str | None) -> str | None:
    """n, v, a, r, or the English name of a minor one; None if it is not known, or is several as in `(Adjectif Nom)`.

    >>> [part_of_speech(name) for name in ("s.m.", "transitive verb", "indefinitePronoun", "idiom")]
    ['n', 'v', 'pronoun', None]
    """
    words = _words(name)
    found = {_BY_NAME[word] for word in words if word in _BY_NAME}
    if not found and name and is_grammar(name):
        found = set(filter(None, map(_hinted, words)))
    found = found & set(MAIN_POS) or found  # `v. pron.` is a verb
    return found.pop() if len(found) == 1 else None


@lru_cache(1024)
def is_proper(name: str | None) -> bool:
    return not set(_PROPER.split()).isdisjoint(_words(name))


def wordnet_pos(letter: str | None) -> str | None:
    """Wordnets call some adjectives satellites. In a dictionary, `s` may be a substantive."""
    return {"s": "a", "c": "conjunction", "p": "adposition", "x": "other"}.get(letter or "") or part_of_speech(letter)
