"""Usage labels, and the register that they stand for, as dictionaries of several languages write them."""

import re
from functools import lru_cache

from wordkin.formats.records import Register

# A label's word must match whole; `*` stands for any ending.
_LABELS = {
    Register.FIGURATIVE: """
        fig figur* образно metaph* metonym* übertr* przen* přen* pren* overført bildl* перен* п ритор""",
    Register.RESTRICTED: """
        fachspr* fagudtryk specjalist* strokovno term terminologisk
        archai* obsolete obsol obs dated fashioned rare rarely uncommon dialect* dial regional* region literary
        poetic* poet formal nonstandard misspelling neolog* euphem* veralt* selten geh gehoben* dichter* altertüm*
        landsch* mundart* bildungssprach* amtsdeutsch papierdeutsch österr* schweiz* norddeutsch süddt* bair*
        vieilli vieux désuet archaï* littéraire soutenu poéti* régional* anticuado antiguo desus* arcai* raro
        poétic* lett letterario verouderd ålderd* forældet gammeldags przest* daw dawn* książk* poetyck* rzad* gw
        gwar* podniosł* zast zastar* kniž* básn* nář* zried* régies választékos înv* livr reg rar nespráv* archaiz*
        starinsk* narečn* neknjižn* fornt sjaldan skáldamál cultism* norae euf поез рідше устар* уст старин* арх
        книжн* поэт* высок торж редк* обл диал* рег местн неол эвф* эррат искаж неправ застар* рідк* заст остар*""",
    Register.COLLOQUIAL: """
        colloq* coloq* informal* familiar* fam humorous* jocular* ironi* iron childish ugs umgangsspr* daglig
        muntlig talmál óformleg* ekspresiv* šaljiv* otrošk* ljubkov* шуточн* простор salopp scherzh* kinderspr*
        familier familière populaire pop popolare popular scherz informeel spreektaal vard* uformel* pot potoczn*
        żart* hovor* expr pogov* biz bizalmas разг* прост простореч* сниж фам шутл* ирон* детск экспр уменьш умласк
        розм* жарт*""",
    Register.SLANG: """
        slang* jargon* cant argot* verlan jugendspr* gaunerspr* jerga jergal gerg* gíria calão żarg* młodz* środ*
        sleng szleng argou žarg* жарг* сленг* арго крим угол мол""",
    Register.OFFENSIVE: """
        vulg* obscen* obscèn* offensi* derog* pejor* péjor* peyor* pej slur taboo tabu coarse disparag* derb
        abwertend abw obszön* beleidig* diskriminier* verächtl* injuri* grossier insult* despect* malsonante volg*
        spreg* chulo depreciativ* scheldwoord nedsætt* nedsätt* nedsett* wulg* obraź* obel* pogard* lekcew*
        ondsindet nizko despectiu знев hanl* zhrub* slabš* durva peior* мат обсц* табу вульг* груб* бран бранн*
        оскорб* презр* пренебр* уничиж* унич неодобр* лайл* зневажл*""",
}
_PATTERNS = {register: re.compile("|".join(names.split()).replace("*", r"\w*")) for register, names in _LABELS.items()}
# `мат` is obscene and `мат.` mathematics; `п.` alone is figurative, and after a case's name it is the word for case.
_SUBJECT_OR_GRAMMAR = re.compile(r"\bмат\.|(?<=\.) ?п\.")
# A reflexive pronoun in brackets belongs to its verb, and is no label.
REFLEXIVES = frozenset(("sich", "zich", "sig", "seg", "se", "si", "sa", "się", "s'", "oneself"))
_LEADING = re.compile(r"(?:\s*(?:\([^()]{1,120}\)|\[[^\[\]]{1,120}\])[,:]?)+\s*(?=\S)")
_BETWEEN_LABELS = re.compile(r"[()\[\],;:]")


@lru_cache(4096)
def register_of(labels: tuple[str, ...]) -> Register:
    """The strongest register that any of the labels names.

    >>> register_of(("bot.",)).name, register_of(("перен.", "комп.жарг.")).name
    ('PLAIN', 'SLANG')
    """
    words = re.findall(r"\w+", _SUBJECT_OR_GRAMMAR.sub("", ", ".join(labels).lower()))
    found = (register for register, pattern in _PATTERNS.items() if any(map(pattern.fullmatch, words)))
    return max(found, default=Register.PLAIN)


def split_labels(definition: str) -> tuple[tuple[str, ...], str]:
    """The labels in brackets with which a definition starts, and the rest of it.

    >>> split_labels("(Familier) (Droit, Marine) Un contrat")
    (('Familier', 'Droit', 'Marine'), 'Un contrat')
    """
    leading = _LEADING.match(definition)
    return (listed_labels(leading[0]), definition[leading.end() :]) if leading else ((), definition)


def listed_labels(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _BETWEEN_LABELS.split(text))))
