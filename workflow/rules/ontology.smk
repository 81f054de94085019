# A wordnet: dictionaries → graph → concepts → hypernyms → links → exports.
#
# The {scope} `full` has all the data, and gives the wordnet. The scope `holdout` lacks what the hold-out hides,
# and gives only scores.

ONTOLOGY = SETTINGS["ontology"]
HOLDOUT = ONTOLOGY["holdout"]
SCORED_SCOPE = "holdout" if HOLDOUT else "full"
SEEDS = list(range(SEED, SEED + ONTOLOGY["seeds"]))


def in_scope(pattern, scope):
    return pattern.replace("{scope}", scope)


def scored(pattern):
    return in_scope(pattern, SCORED_SCOPE)


include: "ontology_inputs.smk"
include: "ontology_paper.smk"
include: "ontology_recommended.smk"
include: "ontology_scores.smk"


ONTOLOGY_RESULTS = (
    [*rules.export.output, *rules.review.output, *rules.evaluate.output] if LEXICONS["dictionary"] else []
)
