# Classes of names: text → mentions → vectors → clusters → scores.

from wordkin.entities.text.shards import shard_files
from wordkin.formats.corpora import FORMATS, list_corpus
from wordkin.formats.records import Source
from wordkin.running.registry import checked_name

ENTITIES = SETTINGS["entities"]
CORPORA = {entry["name"]: entry for entry in ENTITIES["corpora"]}


def own_clusterings():
    return [
        f"results/entities/{corpus}/methods/{name}.tsv"
        for corpus in CORPORA
        for name, method in OWN_ENTITY_METHODS.items()
        if method.get("corpus", corpus) == corpus
    ]


SHARDS = ENTITIES["shards"]
ENCODER_FOLDER = Path(ENTITIES["encoder"] or "").expanduser()


def dealt_files(entry):
    """Each shard's files. A source that is yet to be obtained stands for all of its own."""
    if entry["path"].startswith("results/sources/"):
        return [[entry["path"]]] * SHARDS
    try:
        entry["format"], files, _ = list_corpus(Source.from_entry(entry))
        shards = shard_files(Source.from_entry(entry), SHARDS, files)
        return [[given(checked_name(file, "entities.corpora")) for file in files] for files in shards]
    except WordkinError as error:
        sys.exit(f"{ERROR_MARK}{error}")


SHARD_FILES = {name: dealt_files(entry) for name, entry in CORPORA.items()}
# The sweep is slow on a large corpus, and says nothing without classes.
SWEPT = [name for name, entry in CORPORA.items() if entry.get("labels") or FORMATS[entry["format"]].has_marks]


def corpus_setting(key):
    return lambda wildcards: CORPORA[wildcards.corpus].get(key)


def corpus_source(wildcards):
    entry = CORPORA[wildcards.corpus]
    return located({key: entry[key] for key in Source.__dataclass_fields__ if key in entry})


def corpus_labels(wildcards):
    return [given(labels)] if (labels := CORPORA[wildcards.corpus].get("labels")) else []


def corpus_seeds(wildcards):
    return given(CORPORA[wildcards.corpus].get("seeds"))


def previous_classes(wildcards):
    folder = CORPORA[wildcards.corpus].get("previous")
    return [given(Path(folder).expanduser() / file) for file in ("clusters.tsv", "tree.tsv")] if folder else []


for name, entry in CORPORA.items():
    if "previous" in entry and Path(entry["previous"]).resolve().is_relative_to(RESULTS.resolve()):
        sys.exit(f"{ERROR_MARK}the `previous` of {name} is among this run's own results; copy that folder elsewhere")


def all_shards(file):
    return lambda wildcards: [f"results/entities/{wildcards.corpus}/shards/{shard}/{file}" for shard in range(SHARDS)]


include: "entities_text.smk"
include: "entities_methods.smk"
include: "entities_exports.smk"
include: "entities_scores.smk"


ENTITY_DOWNLOADS = [rules.obtain_encoder.output.folder] if CORPORA and ENTITIES["encoder"] else []
ENTITY_RESULTS = (
    [
        *rules.score_names.output,
        *rules.judge_entity_findings.output,
        *expand(rules.cluster_names.output, corpus=CORPORA),
        *expand(rules.describe_clusters.output, corpus=CORPORA),
        *expand(rules.export_classes.output, corpus=CORPORA),
    ]
    if CORPORA
    else []
)
