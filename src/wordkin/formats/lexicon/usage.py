"""Usage labels, and the register that they stand for, as dictionaries of several languages write them."""

import re
from functools import lru_cache

from wordkin.formats.records import Register

# A label's word must match whole; `*` stands for any ending.
_LABELS = {
    Register.FIGURATIVE: """
        fig figurat* figuré* figurad* образно metaph* metonym* übertr* przen przenoś* přen* pren prenes* overført
        bildl* перен* п ритор kuvaannolli* kuv mecaz átv bildlig* figuurlijk μτφ μεταφορικά""",
    Register.RESTRICTED: """
        fachspr* fagudtryk specjalist* strokovno term terminologisk archai* obsolete obsol obs dated fashioned rare
        rarely uncommon dialect dialectal* dialektal* dial regional* region literary poetic* poet formal nonstandard
        misspelling neolog* euphem* veralt* selten geh gehoben* dichter* altertüm* landsch* mundart* bildungssprach*
        amtsdeutsch papierdeutsch österr* schweiz* norddeutsch süddt* bair* vieilli vieux désuet archaï* littéraire
        soutenu poéti* régional* anticuado antiguo desus* arcai* raro poétic* lett letterario verouderd ålderd*
        forældet gammeldags przest przestarz* daw dawn dawny dawne dawniej książk* poetyck* rzad* gw gwar* podniosł*
        zast zastar* kniž* básn* nář* zried* régies választékos înv* livr reg rar nespráv* archaiz* starinsk*
        narečn* neknjižn* fornt sjaldan skáldamál cultism* norae euf поез рідше устар* уст старин* арх книжн* поэт*
        высок торж редк* обл диал* рег местн неол эвф* эррат искаж неправ застар* рідк* заст остар* vanhentun*
        vanhah* murteelli* runolli* harvinai* eskimiş föråldr* högtidl* foreldet verheven dichterlijk gewestelijk
        obsolet* antiquado arcaic* desuet* παρωχημένο σπάνιο λόγιο tájnyelvi elavult""",
    Register.COLLOQUIAL: """
        colloq* coloq* informal* familiar* fam humorous* jocular* ironi* iron childish ugs umgangsspr* daglig
        muntlig talmál óformleg* ekspresiv* šaljiv* otrošk* ljubkov* шуточн* простор salopp scherzh* kinderspr*
        familier familière populaire pop popolare popular scherz informeel spreektaal vard vardag* uformel* pot
        potoczn* żart* hovor* expr pogov* biz bizalmas разг* прост простореч* сниж фам шутл* ирон* детск экспр
        уменьш умласк розм* жарт* arkikiel* puhekiel* leikilli* skämts* schertsend teklifsiz οικείο προφορικό
        λαϊκότροπο tréf*""",
    Register.SLANG: """
        slang* jargon* cant argot* verlan jugendspr* gaunerspr* jerga jergal gerg* gíria calão żarg* młodz* środ
        środowiskow* sleng szleng argou žarg* жарг* сленг* арго крим угол мол bargoens straattaal lunfardo αργκό""",
    Register.OFFENSIVE: """
        vulg vulgar vulgär* vulgair* vulgær* vulgarism* vulgarizm* vulgarno vulgár* vulgarmente obscen* obscèn*
        offensi* derog* pejor* péjor* peyor* pej slur taboo tabu coarse disparag* derb abwertend abw obszön*
        beleidig* diskriminier* verächtl* injuri* grossier insult* despect* malsonante volg* spreg* chulo
        depreciativ* scheldwoord nedsætt* nedsätt* nedsett* wulg* obraź* obel* pogard* lekcew* ondsindet nizko
        despectiu знев hanl* zhrub* slabš* durva peior* мат обсц* табу вульг* груб* бран бранн* оскорб* презр*
        пренебр* уничиж* унич неодобр* лайл* зневажл* alatyyli* halventa* kaba hakaret beledigend stötande grovt
        ordinär* ofensiv* soez χυδαίο υβριστικό μειωτικό gúnyos""",
}
_PATTERNS = {register: re.compile("|".join(names.split()).replace("*", r"\w*")) for register, names in _LABELS.items()}
# `мат` is obscene and `мат.` mathematics; `п.` alone is figurative, and after a case's name it is the word for case.
_SUBJECT_OR_GRAMMAR = re.compile(r"\bмат\.|(?<=\.) ?п\.")
# A reflexive pronoun in brackets belongs to its verb, and is no label.
REFLEXIVES = frozenset(("sich", "zich", "sig", "seg", "se", "si", "sa", "się", "s'", "oneself"))
_LEADING = re.compile(r"(?:\s*(?:\([^()]{1,120}\)|\[[^\[\]]{1,120}\])[,:]?)+\s*(?=\S)")
_BEFORE_COLON = re.compile(r"([^:;()]{1,60}): +(?=\S)")
_ABBREVIATIONS = re.compile(r"(?:[\w-]+\.,? +)+(?=\S)")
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
    """The labels with which a definition starts, in brackets, before a colon or abbreviated, and the rest of it.

    >>> split_labels("(Familier) (Droit, Marine) Un contrat")
    (('Familier', 'Droit', 'Marine'), 'Un contrat')
    """
    labels: tuple[str, ...] = ()
    if bracketed := _LEADING.match(definition):
        labels, definition = listed_labels(bracketed[0]), definition[bracketed.end() :]
    # Unless they are single words before a colon, only a known label shows that these are labels.
    if found := _BEFORE_COLON.match(definition):
        more = listed_labels(found[1])
        if register_of(more) or not any(" " in label for label in more):
            return labels + more, definition[found.end() :]
    elif (found := _ABBREVIATIONS.match(definition)) and register_of((found[0],)):
        return labels + tuple(found[0].replace(",", " ").split()), definition[found.end() :]
    return labels, definition


def listed_labels(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, _BETWEEN_LABELS.split(text))))
