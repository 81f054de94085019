"""Parts of speech under the names that dictionaries give them."""

import re
from functools import lru_cache

MAIN_POS = ("n", "v", "a", "r")

_PROPER = "pn propn np npr nprop name proper propre propio proprio eigenname własna собственное"
_NAMES = {
    "n": f"""n nn noun nouns subst substantiv substantive substantif sustantivo substantivo sostantivo sost nom nombre
        nome nomen nomina nm nf sm sf sb navneord naamwoord rzeczownik rz podst podstatné samostalnik főnév nafnorð
        сущ существительное іменник съществително ουσιαστικό {_PROPER}""",
    "v": """v vb verb verbs verbe verbo verba vt vi vtr modal udsagnsord werkwoord czasownik sloveso glagol ige
        sagnorð гл глаг глагол дієслово ρήμα""",
    "a": """a jj adj adjective adjectives adjectif adjektiv adjetivo adjectivo adjectiv adjektiva aggettivo agg
        tillægsord bijvoeglijk przymiotnik příd přídavné príd prídavné pridevnik melléknév lýsingarorð
        прил прилагательное прикметник прилагателно επίθετο""",
    "r": """r rb adv adverb adverbs adverbe adverbio advérbio adverbia avverbio avv biord bijwoord przysłówek přísl
        příslovce prísl príslovka prislov határozószó atviksorð нар нареч наречие прислівник επίρρημα""",
    "pronoun": """pron pronoun pronom pronombre pronome pronomen pronume zaimek zájmeno zámeno stedord
        мест местоимение""",
    "determiner": "det determiner déterminant art article artikel artículo articolo artigo",
    "numeral": "num numeral number numéral numerale zahlwort liczebnik číslovka talord числ числительное",
    "adposition": """adp adposition prep preposition postp postposition prép préposition präposition preposición
        preposizione preposição prepoziție przyimek předložka predložka forholdsord предлог""",
    "conjunction": """conj cconj sconj conjunction connective conjonction konj konjunktion conjunción cong congiunzione
        conjunção conjuncție spójnik spojka bindeord союз""",
    "particle": "particle particule partikel partícula partykuła částice častica частица",
    "interjection": """intj interj interjection interjektion interjección inter interiezione interjeição interjecție
        excl exclamation wykrzyknik citoslovce udråbsord межд междометие""",
    "prefix": "prefix préfixe präfix prefijo prefisso prefixo przedrostek приставка префикс",
    "suffix": "suffix suffixe sufijo suffisso sufixo przyrostek суффикс",
    "affix": "affix infix interfix circumfix",
    "symbol": "sym symbol character letter punct",
    "proverb": "proverb proverbe sprichwort przysłowie пословица",
}
_BY_NAME = {name: pos for pos, names in _NAMES.items() for name in names.split()}
# Where no other name stands: a gender marks a noun.
_GENDERS = {"m", "f", "masc", "fem", "neut", "masculine", "feminine", "neuter"}
_CAMEL_CASE = re.compile("(?<=[a-z])(?=[A-Z])")


def _words(name: str | None) -> list[str]:
    return re.findall(r"\w+", _CAMEL_CASE.sub(" ", name or "").lower())


@lru_cache(1024)
def part_of_speech(name: str | None) -> str | None:
    """n, v, a, r, or the English name of a minor one; None if it is not known, or is several as in `(Adjectif Nom)`.

    >>> [part_of_speech(name) for name in ("s.m.", "transitive verb", "indefinitePronoun", "idiom")]
    ['n', 'v', 'pronoun', None]
    """
    words = _words(name)
    found = {_BY_NAME[word] for word in words if word in _BY_NAME}
    if not found and words and _GENDERS.issuperset(set(words) - {"s", "pl"}) and not _GENDERS.isdisjoint(words):
        return "n"
    found = found & set(MAIN_POS) or found  # `v. pron.` is a verb
    return found.pop() if len(found) == 1 else None


@lru_cache(1024)
def is_proper(name: str | None) -> bool:
    return not set(_PROPER.split()).isdisjoint(_words(name))


def wordnet_pos(letter: str | None) -> str | None:
    """Wordnets call some adjectives satellites. In a dictionary, `s` may be a substantive."""
    return {"s": "a", "c": "conjunction", "p": "adposition", "x": "other"}.get(letter or "") or part_of_speech(letter)
