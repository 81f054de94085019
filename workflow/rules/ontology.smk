# A wordnet: dictionaries → graph → concepts → hypernyms → links → exports.
#
# The {scope} `full` has all the data, and gives the wordnet. The scope `holdout` lacks what the hold-out hides,
# and gives only scores.

ONTOLOGY = SETTINGS["ontology"]
HOLDOUT = ONTOLOGY["holdout"]
SCORED_SCOPE = "holdout" if HOLDOUT else "full"
SEEDS = list(range(SEED, SEED + ONTOLOGY["seeds"]))
LEXICONS = {
    "dictionary": {entry["name"]: entry for entry in ONTOLOGY["dictionaries"]},
    "hypernyms": {entry["name"]: entry for entry in ONTOLOGY["hypernyms"]},
    "gold": {entry["name"]: entry for entry in [ONTOLOGY["gold"]] if entry},
    "pivot": {entry["name"]: entry for entry in [ONTOLOGY["pivot"]] if entry},
    "translations": {entry["name"]: entry for entry in ONTOLOGY["translations"]},
    "pivot_gold": {entry["name"]: entry for entry in [ONTOLOGY["pivot_gold"]] if entry},
}
SOURCE_NAMES = [list(LEXICONS["dictionary"]), list(LEXICONS["hypernyms"])]


def in_scope(pattern, scope):
    return filled(pattern, scope=scope)


def scored(pattern):
    return in_scope(pattern, SCORED_SCOPE)


def lexicon_files(role, table):
    file = "synsets.tsv" if table == "synsets" else f"{table}.parquet"
    return [f"results/ontology/read/{role}/{name}/{file}" for name in LEXICONS[role]]


def read_files(*roles):
    """Each source's entries, then its links."""
    pairs = (zip(lexicon_files(role, "entries"), lexicon_files(role, "links")) for role in roles)
    return [file for role in pairs for pair in role for file in pair]


def holdout_of(wildcards):
    return HOLDOUT if wildcards.scope == "holdout" else None


def spelling_dictionaries(wildcards):
    """For RuWordNet, the dictionaries from which its lemmatised phrases take their spelling."""
    entry = LEXICONS[wildcards.role][wildcards.name]
    may_be_ruwordnet = wildcards.role == "gold" and not HOLDOUT and "format" not in entry and entry["language"] == "ru"
    if entry.get("format") != "ruwordnet" and not may_be_ruwordnet:
        return []
    files = zip(LEXICONS["dictionary"].values(), lexicon_files("dictionary", "entries"))
    return [file for dictionary, file in files if dictionary.get("format") != "ruwordnet"]


def reading_role(role):
    """What two words in one row of a table mean."""
    return role if role == "hypernyms" or (role == "gold" and not HOLDOUT) else "dictionary"


def languages(wildcards):
    """What `load_translations` needs to know of the files in TRANSLATED."""
    return {
        "language": ONTOLOGY["language"],
        "pivot": [PIVOT["name"], PIVOT["language"]] if PIVOT else None,
        "lists": [[entry["name"], entry["language"]] for entry in ONTOLOGY["translations"]],
        "translated_into": {entry["name"]: entry.get("translated_into") for entry in ONTOLOGY["dictionaries"]},
    }


include: "ontology_inputs.smk"
include: "ontology_paper.smk"
include: "ontology_recommended.smk"
include: "ontology_links.smk"
include: "ontology_pivot.smk"
include: "ontology_exports.smk"
include: "ontology_package.smk"
include: "ontology_scores.smk"


ONTOLOGY_SOURCES = (
    [*WORDNET_SOURCES, *LEXICONS["gold"].values(), *LEXICONS["pivot_gold"].values()] if LEXICONS["dictionary"] else []
)
ONTOLOGY_RESULTS = (
    [*rules.export.output, *rules.review.output, *rules.evaluate.output, *PIVOT_SCORES]
    if LEXICONS["dictionary"]
    else []
)
