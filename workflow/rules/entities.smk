# Classes of names: text → mentions → vectors → clusters → scores.

ENTITIES = SETTINGS["entities"]
CORPORA = {entry["name"]: entry for entry in ENTITIES["corpora"]}


include: "entities_text.smk"
include: "entities_methods.smk"
include: "entities_scores.smk"


ENTITY_DOWNLOADS = [rules.obtain_encoder.output.folder] if CORPORA and ENTITIES["encoder"] else []
ENTITY_RESULTS = (
    [
        *rules.score_names.output,
        *rules.judge_entity_findings.output,
        *expand(rules.describe_clusters.output, corpus=CORPORA),
    ]
    if CORPORA
    else []
)
